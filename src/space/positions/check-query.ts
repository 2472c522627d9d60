import {
  checkChoice,
  checkFields,
  checkFunction,
  checkList,
  checkNumber,
  checkObject,
  checkText,
  checkUniqueNames,
} from "../../core/checks.js";
import { quote, within } from "../../core/input-error.js";
import { product } from "../../core/scoring.js";
import type { PositionQuery } from "./query.js";

/** The longest walk that a query may look over, in cells. */
export const FURTHEST = 256;

export function checkQuery(query: PositionQuery): void {
  checkObject("A position query", query);
  checkText("A position query's name", query.name);
  within(`Query ${quote(query.name)}`, () => {
    checkFields("field", query, [
      "name",
      "within",
      "around",
      "filters",
      "considerations",
      "combine",
      "needsTarget",
    ]);
    const { around = "from", filters = [], considerations, combine = product, needsTarget = true } = query;
    checkNumber("within", query.within, 0, FURTHEST);
    checkChoice("around", around, ["from", "post"]);
    checkChoice("needsTarget", needsTarget, [true, false]);
    checkFunction("combine", combine);
    checkList("filters", filters);
    filters.forEach((filter, i) => checkFunction(`filters[${i}].passes`, filter?.passes));
    checkUniqueNames("filter", filters);
    checkList("considerations", considerations);
    considerations.forEach((part, i) => {
      checkFunction(`considerations[${i}].measure`, part?.measure);
      checkFields(`field of considerations[${i}]`, part, ["name", "measure", "curve", "weight"]);
      if (part.curve !== undefined) checkFunction(`considerations[${i}].curve`, part.curve);
      if (part.weight !== undefined) checkNumber(`considerations[${i}].weight`, part.weight);
    });
    checkUniqueNames("consideration", considerations);
  });
}

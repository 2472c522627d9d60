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
import { checkConsiderations, product } from "../../core/scoring.js";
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
    const { around = "from", filters = [], combine = product, needsTarget = true } = query;
    checkNumber("within", query.within, 0, FURTHEST);
    checkChoice("around", around, ["from", "post"]);
    checkChoice("needsTarget", needsTarget, [true, false]);
    checkFunction("combine", combine);
    checkList("filters", filters);
    filters.forEach((filter, i) => checkFunction(`filters[${i}].passes`, filter?.passes));
    checkUniqueNames("filter", filters);
  });
  checkConsiderations(`query ${quote(query.name)}`, query.considerations);
}

// What the schemas of the editors' formats are made from. Each covers one level of nesting, so that
// whoever reads the next can say which layer or object is at fault.
import * as v from "valibot";
import { quote } from "../../core/input-error.js";
import { refuseAt } from "./place.js";
import { isDecimal } from "../markers/words.js";

/** Far beyond any real map, and small enough that sums of such numbers stay exact. */
const FARTHEST = 1e9;

export function numberFrom(
  min: number,
  max: number,
  kind: "number" | "whole number",
): v.GenericSchema<unknown, number> {
  const expected = `a ${kind} from ${min} to ${max}`;
  const isKind = kind === "number" ? Number.isFinite : Number.isInteger;
  return v.pipe(
    v.unknown(),
    v.transform((value) => (typeof value === "string" && isDecimal(value.trim()) ? Number(value) : value)),
    v.number(expected),
    v.check((value) => isKind(value) && value >= min && value <= max, expected),
  );
}

export const pixels = numberFrom(-FARTHEST, FARTHEST, "number");
export const coordinate = numberFrom(-FARTHEST, FARTHEST, "whole number");
export const count = numberFrom(0, FARTHEST, "whole number");
export const size = numberFrom(1, FARTHEST, "whole number");
export const text = v.string("text");
export const flag = v.boolean("true or false");
/** Neither copied nor looked into, since it may hold millions of cells. */
export const wholeList = v.custom<unknown[]>(Array.isArray, "a list");
export const list = v.optional(wholeList, () => []);
export const anything = v.optional(v.unknown());

export function object<Entries extends v.ObjectEntries>(entries: Entries): v.ObjectSchema<Entries, string> {
  return v.object(entries, "an object");
}

export function choice<const Choices extends string[]>(
  ...choices: Choices
): v.PicklistSchema<Choices, string> {
  return v.picklist(choices, choices.filter((name) => name !== "").join(" or "));
}

export function readAs<Schema extends v.GenericSchema>(
  schema: Schema,
  place: string,
  value: unknown,
): v.InferOutput<Schema> {
  const result = v.safeParse(schema, value, { abortEarly: true });
  if (result.success) return result.output;
  const [issue] = result.issues;
  const path = v.getDotPath(issue);
  const subject = path === null ? "It" : `"${path}"`;
  if (issue.input === undefined) refuseAt(place, `${subject} is missing.`);
  refuseAt(place, `${subject} must be ${issue.message}, but is ${quote(issue.input)}.`);
}

export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

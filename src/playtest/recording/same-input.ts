import { fromJson, isSameData, type Json } from "../../core/plain-data.js";

/** `isSameData(fromJson(json), input)`, but making nothing on the way, since it is asked on every tick. */
export function isSameInput(json: Json | undefined, input: unknown): boolean {
  if (typeof json !== "object" || json === null) return json !== undefined && Object.is(json, input);
  if ("$" in json) return isSameData(fromJson(json), input);
  if (Array.isArray(json))
    return (
      Array.isArray(input) &&
      input.length === json.length &&
      json.every((item, i) => isSameInput(item, input[i]))
    );
  if (typeof input !== "object" || input?.constructor !== Object) return false;

  let unmatched = 0;
  for (const key in input) {
    if (!Object.hasOwn(json, key) || !isSameInput(json[key], (input as Record<string, unknown>)[key]))
      return false;
    unmatched--;
  }
  for (const _ in json) unmatched++;
  return unmatched === 0;
}

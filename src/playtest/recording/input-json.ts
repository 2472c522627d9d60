// This runs on every tick. The general codec sees every shape in a game, so the engine cannot make it fast for an input's few.
import { fromJson, isSameData, type Json, toJson } from "../../core/plain-data.js";

/** Anything deeper may contain itself, which the general codec can explain. */
const DEEPEST = 4;

/** `toJson(input)`. If that is the same as `last`, it is `last` itself, since most ticks repeat the one before. */
export function inputJson(input: unknown, last: Json | undefined): Json {
  return isSameInput(last, input) ? last! : (copySimple(input, DEEPEST) ?? toJson(input, "The input"));
}

/** Undefined for all but objects of what JSON holds as it is. */
function copySimple(data: unknown, depth: number): Json | undefined {
  if (data === null || typeof data === "boolean" || typeof data === "string") return data;
  if (typeof data === "number") return Number.isFinite(data) && !Object.is(data, -0) ? data : undefined;
  if (typeof data !== "object" || data.constructor !== Object || "$" in data || depth === 0) return undefined;
  const copy = { ...data } as Record<string, Json>;
  for (const key in copy) {
    const part = copySimple(copy[key], depth - 1);
    if (part === undefined) return undefined;
    if (typeof part === "object") copy[key] = part;
  }
  return copy;
}

function isSameInput(json: Json | undefined, input: unknown): boolean {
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

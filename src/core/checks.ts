// Checks for what callers pass in. They run on every frame's input, so they build no schema.
import { InputError, nearestName, quote, refuse, refuseUnknown } from "./input-error.js";
import { checkNearMisses } from "./near-miss.js";
import type { Point } from "./point.js";

/** Throws an `InputError` that mentions `name`, unless the value is a finite number from `min` to `max`. */
export function checkNumber(name: string, value: number, min = -Infinity, max = Infinity): void {
  if (Number.isFinite(value) && value >= min && value <= max) return;
  const range = max < Infinity ? ` from ${min} to ${max}` : min > -Infinity ? `, ${min} or more` : "";
  refuse(name, `a finite number${range}`, value);
}

export function checkWholeNumber(name: string, value: number, min: number, max: number): void {
  if (Number.isInteger(value) && value >= min && value <= max) return;
  refuse(name, `a whole number from ${min} to ${max}`, value);
}

export function checkText(name: string, value: string): void {
  if (typeof value !== "string" || value === "") refuse(name, "a string that is not empty", value);
}

/** Throws an `InputError` that mentions `name` and lists the choices, unless the value is one of them. */
export function checkChoice(name: string, value: unknown, choices: readonly unknown[]): void {
  if (!choices.includes(value)) refuse(name, choices.map(quote).join(" or "), value);
}

export function checkFunction(name: string, value: unknown): void {
  if (typeof value !== "function") refuse(name, "a function", value);
}

export function checkObject(name: string, value: unknown): void {
  if (typeof value !== "object" || value === null || Array.isArray(value)) refuse(name, "an object", value);
}

export function checkList(name: string, value: readonly unknown[]): void {
  if (!Array.isArray(value)) refuse(name, "a list", value);
}

export function checkTexts(name: string, values: readonly string[]): void {
  checkList(name, values);
  values.forEach((value, i) => checkText(`${name}[${i}]`, value));
}

/** Runs on every point of every frame, so it builds no message. */
export function isPoint(point: Point): boolean {
  if (typeof point !== "object" || point === null) return false;
  return Number.isFinite(point.x) && Number.isFinite(point.y) && !(point as Vector).isVector3;
}

/** three.js marks its vectors so. A `z` is no sign, since a Phaser sprite has one too. */
type Vector = Point & { readonly isVector3?: boolean };

/** Throws an `InputError` that mentions `name`, unless the point has a finite `x` and `y`. */
export function checkPoint(name: string, point: Point): void {
  if (!isPoint(point)) refusePoint(name, point);
}

function refusePoint(name: string, point: Point): never {
  if (typeof point !== "object" || point === null) refuse(name, "a point { x, y }", point);
  checkNearMisses(name, point, ["x", "y"]);
  if (!Number.isFinite(point.x)) refuse(`${name}.x`, "a finite number", point.x);
  if (!Number.isFinite(point.y)) refuse(`${name}.y`, "a finite number", point.y);
  throw new InputError(
    `${name} must be a point on the floor, but is a Vector3, whose y is usually height. ` +
      "Give level.toCells(v) on a 3D level, or { x: v.x, y: v.z } on a flat one.",
  );
}

export function checkPoints(name: string, points: readonly Point[]): void {
  checkList(name, points);
  points.forEach((point, i) => checkPoint(`${name}[${i}]`, point));
}

/** Refuses a field that nothing would read, which is usually a misspelling. */
export function checkFields(what: string, value: object, known: readonly string[]): void {
  for (const key of Object.keys(value)) if (!known.includes(key)) refuseUnknown(what, key, known);
}

/** For things that may carry fields of the user's own: refuses only a near miss of a known field that is absent. */
export function checkSpelling(what: string, value: object, known: readonly string[]): void {
  for (const key of Object.keys(value)) {
    const meant = known.includes(key) ? undefined : nearestName(key, known);
    if (meant !== undefined && !(meant in value)) refuseUnknown(what, key, known);
  }
}

export function checkUniqueIds(what: string, items: readonly { readonly id: string }[]): void {
  checkUnique(
    `${what} id`,
    items.map(({ id }) => id),
  );
}

export function checkUniqueNames(what: string, items: readonly { readonly name: string }[]): void {
  checkUnique(
    `${what} name`,
    items.map(({ name }) => name),
  );
}

function checkUnique(what: string, texts: readonly string[]): void {
  const seen = new Set<string>();
  for (const text of texts) {
    checkText(`Each ${what}`, text);
    if (seen.has(text)) throw new InputError(`The ${what} ${quote(text)} is used twice. Give each its own.`);
    seen.add(text);
  }
}

export function findById<Item extends { readonly id: string }>(
  what: string,
  items: readonly Item[],
  id: string,
): Item {
  return (
    items.find((item) => item.id === id) ??
    refuseUnknown(
      what,
      id,
      items.map((item) => item.id),
    )
  );
}

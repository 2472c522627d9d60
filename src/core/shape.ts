// A save may have been edited, or written by an older build of the game, so its contents are checked against a shape.
// A shape is plain data. Declaring one therefore adds no code to a game that never restores a save.

/**
 * A schema for plain data. It is used by `readSave`, an action's `remembers` and a kind's `shapes`. An example is
 * `{ dogs: [{ name: "text", mood: "calm|cross", "bone?": "point" }, 12] }`.
 *
 * - `"number"` is a number within ±2⁵³, and `"time"` is any number but `NaN`.
 * - `"count"` is a whole number from 0, and `"share"` is a number from 0 to 1.
 * - `"text"` is a string, `"id"` is a string that is not empty, and `"flag"` is a boolean.
 * - `"point"` is `{ x, y }` with an optional `z`, and `"any"` is anything.
 * - `"open|closed"` is one of those strings.
 * - `[shape]` is a list of that shape. `[shape, 16]` has at most 16 items.
 * - An object gives a shape for each field, and allows other fields. A name that ends in "?" may be null or absent, and
 *   "*" stands for every field.
 * - A function returns whether a value fits, or the shape that it must fit. If it throws, the value does not fit.
 */
export type Shape =
  | string
  | readonly [item: Shape, most?: number]
  | { readonly [field: string]: Shape }
  | ((value: never) => boolean | Shape);

/** No coordinate, in cells, is further than this from the origin, and no other number than the second. */
const LARGEST = { coordinate: 1e9, number: Number.MAX_SAFE_INTEGER };

const WORDS: Readonly<Record<string, (value: unknown) => boolean>> = {
  number: (value) => isWithin(value, -LARGEST.number, LARGEST.number),
  time: (value) => isWithin(value, -Infinity, Infinity),
  count: (value) => Number.isInteger(value) && isWithin(value, 0, LARGEST.number),
  share: (value) => isWithin(value, 0, 1),
  text: (value) => typeof value === "string",
  id: (value) => typeof value === "string" && value !== "",
  flag: (value) => typeof value === "boolean",
  point: (value) => isRecord(value) && [value.x, value.y, value.z ?? 0].every(isCoordinate),
  any: () => true,
};

/** The path of the first part of a value that does not fit a shape, or null if all of it fits. */
export function misfitOf(value: unknown, shape: Shape, path = ""): string | null {
  if (typeof shape === "function") {
    try {
      const answer = shape(value as never);
      return answer === true ? null : answer ? misfitOf(value, answer, path) : path;
    } catch {
      return path;
    }
  }
  if (typeof shape === "string") {
    const fits = Object.hasOwn(WORDS, shape)
      ? WORDS[shape](value)
      : shape.split("|").includes(value as string);
    return fits ? null : path;
  }
  if (Array.isArray(shape)) {
    const [part, most = Infinity] = shape;
    if (!Array.isArray(value) || value.length > most) return path;
    return first(value, (item, i) => misfitOf(item, part, `${path}[${i}]`));
  }
  if (!isRecord(value)) return path;
  return first(Object.entries(shape as Record<string, Shape>), ([name, part]) => {
    const fields = name === "*" ? Object.keys(value) : [name.replace(/\?$/, "")];
    return first(fields, (field) =>
      name.endsWith("?") && (value[field] ?? null) === null
        ? null
        : misfitOf(value[field], part, `${path}.${field}`),
    );
  });
}

export function fitsShape(value: unknown, shape: Shape): boolean {
  return misfitOf(value, shape) === null;
}

/** A number in a range, which includes both ends. */
export function between(min: number, max: number): Shape {
  return (value) => isWithin(value, min, max);
}

/** Any finite number from 0, as the game may give for a range or a visibility. */
export function amount(): Shape {
  return between(0, Number.MAX_VALUE);
}

export function wholeBetween(min: number, max: number): Shape {
  return (value) => Number.isInteger(value) && isWithin(value, min, max);
}

/** Unlike a field whose name ends in "?", it may not be absent. */
export function orNull(shape: Shape): Shape {
  return (value) => value === null || shape;
}

/** Unlike a field whose name ends in "?", it may not be null. */
export function orAbsent(shape: Shape): Shape {
  return (value) => value === undefined || shape;
}

/** The shapes are tried in order, so a function among them can rely on those before it. */
export function allOf(...shapes: Shape[]): Shape {
  return (value) => shapes.find((shape) => !fitsShape(value, shape)) ?? true;
}

/** Whatever gets through a check that throws on bad input. */
export function passing(check: (value: never) => unknown): Shape {
  return (value) => (check(value), true);
}

export function isWithin(value: unknown, min: number, max: number): value is number {
  return typeof value === "number" && value >= min && value <= max;
}

function isCoordinate(value: unknown): boolean {
  return isWithin(value, -LARGEST.coordinate, LARGEST.coordinate);
}

export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && !Array.isArray(value) && !ArrayBuffer.isView(value);
}

function first<Item>(items: readonly Item[], find: (item: Item, i: number) => string | null): string | null {
  for (let i = 0; i < items.length; i++) {
    const found = find(items[i], i);
    if (found !== null) return found;
  }
  return null;
}

/** Something that a caller, a player or a file got wrong, as opposed to a fault in Earshot. */
export class InputError extends Error {
  override name = "InputError";
}

/** A point as an error message gives it. */
export function quotePoint({
  x,
  y,
  z,
}: {
  readonly x: number;
  readonly y: number;
  readonly z?: number;
}): string {
  return `(${[x, y, z ?? []].flat().join(", ")})`;
}

/** A value as an error message quotes it: short, and with NaN and undefined spelt out. */
export function quote(value: unknown): string {
  if (typeof value === "string") return JSON.stringify(value.length > 60 ? `${value.slice(0, 60)}…` : value);
  if (typeof value === "function") return "a function";
  if (Array.isArray(value)) return "a list";
  if (typeof value === "object" && value !== null) return "an object";
  return String(value);
}

export function refuse(name: string, expected: string, given: unknown): never {
  throw new InputError(`${name} must be ${expected}, but is ${quote(given)}.`);
}

/** Refuses a name that is not among the known ones, and offers the nearest or lists them. */
export function refuseUnknown(what: string, name: unknown, known: readonly string[]): never {
  const nearest = nearestName(String(name), known);
  const listed = known.slice(0, 40).join(", ") + (known.length > 40 ? ", …" : "");
  const choices = known.length > 0 ? `Choose from: ${listed}.` : "There are none.";
  const remedy = nearest === undefined ? choices : `Did you mean ${quote(nearest)}?`;
  throw new InputError(`Unknown ${what} ${quote(name)}. ${remedy}`);
}

/** The known name that is at most a slip of the fingers away, if there is one. */
export function nearestName(name: string, known: readonly string[]): string | undefined {
  let nearest: string | undefined;
  let fewest = Math.min(3, name.length / 2);
  for (const candidate of known) {
    if (Math.abs(candidate.length - name.length) >= fewest) continue;
    const edits = countEdits(name.toLowerCase(), candidate.toLowerCase());
    if (edits < fewest) [nearest, fewest] = [candidate, edits];
  }
  return nearest;
}

function countEdits(a: string, b: string): number {
  let row = Array.from({ length: b.length + 1 }, (_, j) => j);
  for (let i = 0; i < a.length; i++) {
    const next = [i + 1];
    for (let j = 0; j < b.length; j++) {
      next.push(Math.min(next[j] + 1, row[j + 1] + 1, row[j] + (a[i] === b[j] ? 0 : 1)));
    }
    row = next;
  }
  return row[b.length];
}

/** Adds the place to the message of any check that fails in `read`. */
export function within<Result>(place: string, read: () => Result): Result {
  try {
    return read();
  } catch (error) {
    throw error instanceof InputError ? new InputError(`${place}: ${error.message}`) : error;
  }
}

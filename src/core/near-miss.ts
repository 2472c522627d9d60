// A game passes its own objects, such as sprites, on every frame. So this is stricter than `checkSpelling` about what
// counts as a slip, and it compares names without building anything.
import { InputError, quote } from "./input-error.js";

/** Words that are one slip from a field's name, but that a game is likely to mean. */
const REAL_WORDS =
  /^(aces|actions|ants|auction|arts|cats|fa[dk]ing|hea[lrt]ing|wa(nt|i[lf]|ist)|wit|ta[bp]s|ki[dn]|king|rage|range[dr]|ti[dl]e|time[dr]|invisibility)$/;
/** A name of this many letters may have two slips in it. */
const LONG_NAME = 8;

/** Refuses a field whose name is a slip away from a known one that is absent. Other fields are the game's own. */
export function checkNearMisses(name: string, value: object, known: readonly string[]): void {
  const miss = nearMissIn(value, known);
  if (miss)
    throw new InputError(`Unknown field of ${name} ${quote(miss.key)}. Did you mean ${quote(miss.meant)}?`);
}

export function nearMissIn(value: object, known: readonly string[]): { key: string; meant: string } | null {
  for (const key of Object.keys(value)) {
    if (known.includes(key)) continue;
    for (const meant of known) {
      if (isNearMiss(key, meant) && !(meant in value) && typeof Reflect.get(value, key) !== "function")
        return { key, meant };
    }
  }
  return null;
}

/** A letter added, dropped or changed, or two neighbours swapped. */
export function isOneSlip(a: string, b: string): boolean {
  return isWithinEdits(a, 0, b, 0, 1);
}

function isNearMiss(key: string, meant: string): boolean {
  const edits = meant.length < LONG_NAME ? 1 : 2;
  if (Math.abs(key.length - meant.length) > edits) return false;
  // A new first letter makes another word, as "facts" is to "acts" and "_tags" to "tags".
  const startsAlike = isSameLetter(key, 0, meant, 0) || isSameLetter(key, 0, meant, 1);
  return startsAlike && isWithinEdits(key, 0, meant, 0, edits) && !REAL_WORDS.test(key);
}

/** Whether the rest of two names differ by so many letters added, dropped, changed or swapped, at most. */
function isWithinEdits(a: string, i: number, b: string, j: number, edits: number): boolean {
  if (edits < 0) return false;
  if (i >= a.length || j >= b.length) return Math.abs(a.length - i - (b.length - j)) <= edits;
  if (isSameLetter(a, i, b, j)) return isWithinEdits(a, i + 1, b, j + 1, edits);
  const swapped = isSameLetter(a, i + 1, b, j) && isSameLetter(a, i, b, j + 1) ? 2 : 1;
  return (
    isWithinEdits(a, i + 1, b, j, edits - 1) ||
    isWithinEdits(a, i, b, j + 1, edits - 1) ||
    isWithinEdits(a, i + swapped, b, j + swapped, edits - 1)
  );
}

/** A capital differs from its small letter only in the bit 32. */
function isSameLetter(a: string, i: number, b: string, j: number): boolean {
  return (a.charCodeAt(i) | 32) === (b.charCodeAt(j) | 32);
}

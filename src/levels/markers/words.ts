// What an author typed: how it is compared, and how it is quoted back.
import { quote } from "../../core/input-error.js";
import { isOneSlip } from "../../core/near-miss.js";

const MOST_LISTED = 40;
/** A slip in a shorter word usually makes another word, as "bear" is to "beer". */
const FEWEST_LETTERS = 5;

/** What is left of a word however it was typed: "Sight range", "sight_range" and "sightRange" are one. */
export function plainWord(word: string): string {
  return word
    .normalize("NFKC")
    .toLowerCase()
    .replace(/[\s_-]+/g, "");
}

/**
 * Whether one word is probably the other with a letter added, dropped or swapped. A changed letter, a new first letter or
 * another number usually makes a different word, as "horse" is to "house" and "zombieA" to "zombieB".
 */
export function isMistyped(typed: string, meant: string): boolean {
  const [a, b] = [plainWord(typed), plainWord(meant)];
  const differInLetters = a.replace(/\d/g, "") !== b.replace(/\d/g, "");
  const hasChangedLetter = a.length === b.length && a.split("").sort().join() !== b.split("").sort().join();
  return (
    differInLetters &&
    !hasChangedLetter &&
    a[0] === b[0] &&
    Math.max(a.length, b.length) >= FEWEST_LETTERS &&
    isOneSlip(a, b)
  );
}

export function isDecimal(text: string): boolean {
  return /^[-+]?(\d+(\.\d*)?|\.\d+)(e[-+]?\d+)?$/i.test(text);
}

export function isSameName(a: string, b: string): boolean {
  return a.trim().normalize() === b.trim().normalize();
}

export function listNames(names: readonly string[]): string {
  const distinct = [...new Set(names)];
  return distinct.slice(0, MOST_LISTED).map(quote).join(", ") + (distinct.length > MOST_LISTED ? ", …" : "");
}

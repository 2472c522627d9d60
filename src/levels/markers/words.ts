// What an author typed: how it is compared, and how it is quoted back.
import { quote } from "../../core/input-error.js";

const MOST_LISTED = 40;

/** What is left of a word however it was typed: "Sight range", "sight_range" and "sightRange" are one. */
export function plainWord(word: string): string {
  return word
    .normalize("NFKC")
    .toLowerCase()
    .replace(/[\s_-]+/g, "");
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

import { type Json, toJson } from "./plain-data.js";

/** Spreads every bit of a 32-bit word over all the others. */
export function scramble(word: number): number {
  word = Math.imul(word ^ (word >>> 16), 0x85ebca6b);
  word = Math.imul(word ^ (word >>> 13), 0xc2b2ae35);
  return word ^ (word >>> 16);
}

export function hashText(text: string, salt: number): number {
  let hash = scramble(salt + text.length);
  for (let i = 0; i < text.length; i++) hash = scramble(hash + text.charCodeAt(i));
  return hash;
}

/** Sixteen hex digits that differ when any bit of some plain data does. The order of keys is ignored. */
export function hashData(data: unknown): string {
  return hashJson(toJson(data));
}

export function hashJson(json: Json): string {
  const text = JSON.stringify(json, (_, value: Json) =>
    typeof value === "object" && value !== null && !Array.isArray(value)
      ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)))
      : value,
  );
  return [1, 2].map((salt) => (hashText(text, salt) >>> 0).toString(16).padStart(8, "0")).join("");
}

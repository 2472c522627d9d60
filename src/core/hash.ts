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
  const hasher = createHasher();
  feed(hasher, json);
  return [hasher.a, hasher.b].map((lane) => (scramble(lane) >>> 0).toString(16).padStart(8, "0")).join("");
}

/** Two lanes of 32 bits, and room to take a number apart. */
export interface Hasher {
  a: number;
  b: number;
  readonly bytes: DataView;
}

export function createHasher(): Hasher {
  return { a: 1, b: 2, bytes: new DataView(new ArrayBuffer(8)) };
}

/** Each value starts with a word that says what it is, and a string, list or object with its length too. */
export function feed(hasher: Hasher, json: Json): void {
  if (typeof json === "number") {
    hasher.bytes.setFloat64(0, json);
    stir(hasher, hasher.bytes.getInt32(0));
    stir(hasher, hasher.bytes.getInt32(4));
  } else if (typeof json === "string") {
    stir(hasher, json.length * 4 + 1);
    for (let i = 0; i < json.length; i += 2)
      stir(hasher, json.charCodeAt(i) | (i + 1 < json.length ? json.charCodeAt(i + 1) << 16 : 0));
  } else if (Array.isArray(json)) {
    stir(hasher, json.length * 4 + 2);
    for (const item of json) feed(hasher, item);
  } else if (typeof json === "object" && json !== null) {
    const keys = Object.keys(json).sort();
    stir(hasher, keys.length * 4 + 3);
    for (const key of keys) {
      feed(hasher, key);
      feed(hasher, json[key]);
    }
  } else stir(hasher, json === null ? -1 : json ? -2 : -3);
}

function stir(hasher: Hasher, word: number): void {
  const a = Math.imul(hasher.a ^ word, 0x9e3779b1);
  const b = Math.imul(hasher.b + word, 0x85ebca6b);
  hasher.a = (a << 13) | (a >>> 19);
  hasher.b = b ^ (b >>> 15);
}

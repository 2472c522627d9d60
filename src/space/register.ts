// A bitboard that also says who is in a cell: the first of those entered there.
import { type Bitboard, createBitboard, wordAt } from "./bitboard.js";
import type { Extent } from "./cells.js";

export interface Register extends Bitboard {
  /** For each word that has any bit set, the last entry made in it. */
  readonly heads: Int32Array;
  count: number;
}

/** By entry: its column, and the entry made before it in the same word. Registers with no entry in common may share one. */
export interface Entries {
  readonly x: Uint16Array;
  readonly next: Int32Array;
}

export function createRegister(extent: Extent): Register {
  const { stride, bits } = createBitboard(extent);
  return { stride, bits, heads: new Int32Array(bits.length), count: 0 };
}

export function clearRegister(register: Register): void {
  if (register.count > 0) register.bits.fill(0);
  register.count = 0;
}

/** Says whether it is the first in its cell. Only those are chained, so no chain is longer than a word. */
export function enter(register: Register, { x, next }: Entries, entry: number, y: number): boolean {
  const word = wordAt(register, x[entry], y);
  const bit = 1 << x[entry];
  register.count++;
  if (register.bits[word] & bit) return false;
  register.bits[word] |= bit;
  next[entry] = register.heads[word];
  register.heads[word] = entry;
  return true;
}

/** The cell must be marked. */
export function firstIn(register: Register, entries: Entries, x: number, y: number): number {
  let entry = register.heads[wordAt(register, x, y)];
  while (entries.x[entry] !== x) entry = entries.next[entry];
  return entry;
}

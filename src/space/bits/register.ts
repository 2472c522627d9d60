// A bitboard that also says who is in a cell: the first of those entered there.
import type { Extent } from "../grid/cells.js";
import { type Bitboard, createBitboard, wordAt } from "./bitboard.js";

export interface Register {
  readonly board: Bitboard;
  /** For each word that has any bit set, the last entry made in it. */
  readonly heads: Int32Array;
  /** Its entries are this stretch of a roll. */
  start: number;
  end: number;
}

/** Entries, in groups of which each has a register. */
export interface Roll {
  /** Group by group, and from the lowest within each. */
  readonly order: Int32Array;
  /** By entry: its cell, and the entry made before it in the same word. */
  readonly x: Uint16Array;
  readonly y: Uint16Array;
  readonly next: Int32Array;
}

export function createRegister(extent: Extent): Register {
  const board = createBitboard(extent);
  return { board, heads: new Int32Array(board.bits.length), start: 0, end: 0 };
}

export function createRoll(x: Uint16Array, y: Uint16Array): Roll {
  return { order: new Int32Array(x.length), x, y, next: new Int32Array(x.length) };
}

/** Gives each register the entries whose group is its index. Those of any other group are left out. */
export function sortRoll({ order }: Roll, groups: Uint8Array, registers: readonly Register[]): void {
  let end = 0;
  for (let group = 0; group < registers.length; group++) {
    registers[group].start = end;
    for (let entry = 0; entry < groups.length && end < order.length; entry++) {
      // Every entry is written, and only a member is kept, because a branch here would be a toss-up.
      order[end] = entry;
      end += ((groups[entry] ^ group) - 1) >>> 31;
    }
    registers[group].end = end;
  }
}

/** Marks where its entries are now. Only the first in each cell is chained, so no chain is longer than a word. */
export function fillRegister({ board, heads, start, end }: Register, { order, x, y, next }: Roll): void {
  const { bits, stride } = board;
  bits.fill(0);
  for (let i = start; i < end; i++) {
    const entry = order[i];
    const word = wordAt(stride, x[entry], y[entry]);
    const bit = 1 << x[entry];
    if (bits[word] & bit) continue;
    bits[word] |= bit;
    next[entry] = heads[word];
    heads[word] = entry;
  }
}

/** The cell must be marked. */
export function firstIn({ board, heads }: Register, roll: Roll, x: number, y: number): number {
  let entry = heads[wordAt(board.stride, x, y)];
  while (roll.x[entry] !== x) entry = roll.next[entry];
  return entry;
}

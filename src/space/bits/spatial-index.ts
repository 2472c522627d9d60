// A spatial index of actors by cell, which does the job of a spatial hash. A bitboard marks the occupied cells, and a
// short linked list for each of its words gives the first entry in a cell.
import type { Extent } from "../grid/cells.js";
import { type Bitboard, createBitboard, wordAt } from "./bitboard.js";

export interface SpatialIndex {
  readonly board: Bitboard;
  /** For each word that has any bit set, the head of its linked list: the entry that was added last. */
  readonly heads: Int32Array;
  /** Its entries are `order[start]` up to, but not including, `order[end]`. */
  start: number;
  end: number;
}

/** The entries that several indexes share. Each index covers one group of them. */
export interface IndexEntries {
  /** The entries, sorted by group and then by number. */
  readonly order: Int32Array;
  /** By entry: its cell, and the next entry in its linked list. */
  readonly x: Uint16Array;
  readonly y: Uint16Array;
  readonly next: Int32Array;
}

export function createSpatialIndex(extent: Extent): SpatialIndex {
  const board = createBitboard(extent);
  return { board, heads: new Int32Array(board.bits.length), start: 0, end: 0 };
}

export function createEntries(x: Uint16Array, y: Uint16Array): IndexEntries {
  return { order: new Int32Array(x.length), x, y, next: new Int32Array(x.length) };
}

/** Assigns the entries of group `i` to `indexes[i]`. Entries of any other group are left out. */
export function groupEntries(
  { order }: IndexEntries,
  groups: Uint8Array,
  indexes: readonly SpatialIndex[],
): void {
  let end = 0;
  for (let group = 0; group < indexes.length; group++) {
    indexes[group].start = end;
    for (let entry = 0; entry < groups.length && end < order.length; entry++) {
      // Every entry is written and only members are kept, which avoids a branch that the processor cannot predict.
      order[end] = entry;
      end += ((groups[entry] ^ group) - 1) >>> 31;
    }
    indexes[group].end = end;
  }
}

/** Indexes the entries at their current cells. Only the first in each cell is linked, so a list has at most 32 entries. */
export function rebuildIndex(
  { board, heads, start, end }: SpatialIndex,
  { order, x, y, next }: IndexEntries,
): void {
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

/** The lowest entry in a cell. The cell must be occupied. */
export function firstIn({ board, heads }: SpatialIndex, entries: IndexEntries, x: number, y: number): number {
  let entry = heads[wordAt(board.stride, x, y)];
  while (entries.x[entry] !== x) entry = entries.next[entry];
  return entry;
}

// A bitboard: one bit for each cell, set if the cell holds something. A search reads a whole row at a time, so its
// cost does not depend on how many actors are in range. The tests compare it with a loop over all actors.
import type { Extent } from "../grid/cells.js";
import { EAST, NORTH, SOUTH, WEST } from "./compass.js";
import type { Disc, Stencil } from "./disc.js";
import { NOWHERE, type Square, squareAt } from "./square.js";

/** An empty border, wider than the longest range, so that searches need no bounds checks. */
const MARGIN = 32;

/** The map is stored in vertical strips, one word wide, so that the rows of a search are adjacent in memory. */
export interface Bitboard {
  /** The words in a strip. */
  readonly stride: number;
  readonly bits: Int32Array;
}

export function createBitboard({ width, height }: Extent): Bitboard {
  const stride = height + 2 * MARGIN;
  return { stride, bits: new Int32Array(stride * Math.ceil((width + 2 * MARGIN) / 32)) };
}

export function wordAt(stride: number, x: number, y: number): number {
  return (Math.imul((x + MARGIN) >> 5, stride) + y + MARGIN) | 0;
}

export function isMarked({ bits, stride }: Bitboard, x: number, y: number): boolean {
  return (bits[wordAt(stride, x, y)] & (1 << x)) !== 0;
}

export function mark({ bits, stride }: Bitboard, x: number, y: number): void {
  bits[wordAt(stride, x, y)] |= 1 << x;
}

/** A bit for each way in which the next cell is marked. */
export function markedWays({ bits, stride }: Bitboard, x: number, y: number): number {
  const word = wordAt(stride, x, y);
  const row = windowOf(bits, wordAt(stride, x - 1, y), stride, x - 1);
  return (
    (((row >> 2) & 1) << EAST) |
    (((bits[word + 1] >> x) & 1) << SOUTH) |
    ((row & 1) << WEST) |
    (((bits[word - 1] >> x) & 1) << NORTH)
  );
}

/** Whether any cell is marked under a stencil that is laid at (x, y). */
export function isMarkUnder({ bits, stride }: Bitboard, x: number, y: number, stencil: Stencil): boolean {
  let found = 0;
  for (let piece: Stencil | null = stencil; piece !== null; piece = piece.rest) {
    const { rows } = piece;
    const left = x + piece.left;
    const word = wordAt(stride, left, y + piece.top);
    for (let i = 0; i < rows.length; i++) found |= windowOf(bits, word + i, stride, left) & rows[i];
  }
  return found !== 0;
}

/**
 * The nearest marked cell in the disc that a step one of these `ways` would come closer to. Of two as near,
 * it gives the one nearer its own row, and then the one to the south or east if `lean` is 1, or the other if -1.
 */
export function nearestMark(
  { bits, stride }: Bitboard,
  x: number,
  y: number,
  { range, right: rightHalf, left: leftHalf }: Disc,
  ways: number,
  lean: number,
): Square {
  const middle = wordAt(stride, x, y);
  const sideRight = allIfSet(ways, EAST) & ~1;
  const sideLeft = allIfSet(ways, WEST);
  const below = allIfSet(ways, SOUTH);
  const above = allIfSet(ways, NORTH);
  let nearest = NOWHERE;
  let least = range * range + 1;
  for (let turn = 0, away = 0; away * away < least; away = (++turn + 1) >> 1) {
    const dy = Math.imul(turn & 1 ? away : 0 - away, lean);
    const wholeRow = (below & ((0 - dy) >> 31)) | (above & (dy >> 31));
    const right = windowOf(bits, middle + dy, stride, x) & rightHalf[away] & (wholeRow | sideRight);
    const left = windowOf(bits, middle + dy - stride, stride, x) & leftHalf[away] & (wholeRow | sideLeft);
    if ((right | left) === 0) continue;
    // An empty side comes out as 32 or more cells off.
    const toRight = 32 - Math.clz32(~right & (right - 1));
    const toLeft = Math.clz32(left) + 1;
    const dx = 2 * (toLeft - toRight) + lean > 0 ? toRight : -toLeft;
    if (dx * dx + away * away >= least) continue;
    least = dx * dx + away * away;
    nearest = squareAt(x + dx, y + dy);
  }
  return nearest;
}

/** The 32 cells that start at column `x`, which is in this word. A shift counts modulo 32, hence the two steps. */
function windowOf(bits: Int32Array, word: number, stride: number, x: number): number {
  return (bits[word] >>> x) | ((bits[word + stride] << 1) << ~x);
}

function allIfSet(bits: number, bit: number): number {
  return (bits << ~bit) >> 31;
}

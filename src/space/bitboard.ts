// Which cells hold something, a bit to a cell. A search reads a row of its range at a time, so it costs the same
// however many stand in those cells. Its oracle in the tests is a plain loop over everybody.
import type { Extent } from "./cells.js";
import { EAST, NORTH, SOUTH, WEST } from "./compass.js";
import { NOWHERE, type Square, squareAt } from "./square.js";

/** One word to each side of a cell covers this many cells. */
export const LONGEST_RANGE = 31;

export interface Bitboard {
  /** In words. A margin of empty cells all round saves the searches from checking bounds. */
  readonly stride: number;
  readonly bits: Int32Array;
}

/** A disc of cells, as the bits of each row that lie from its middle rightwards, and left of it. */
export interface Disc {
  readonly range: number;
  readonly right: Int32Array;
  readonly left: Int32Array;
}

export function createBitboard({ width, height }: Extent): Bitboard {
  const stride = Math.ceil(width / 32) + 2;
  return { stride, bits: new Int32Array(stride * (height + 2 * LONGEST_RANGE)) };
}

export function createDisc(range: number): Disc {
  const halves = Array.from({ length: range + 1 }, (_, dy) => Math.floor(Math.sqrt(range * range - dy * dy)));
  return {
    range,
    right: Int32Array.from(halves, (half) => (2 << half) - 1),
    left: Int32Array.from(halves, (half) => ~(-1 >>> half)),
  };
}

export function wordAt({ stride }: Bitboard, x: number, y: number): number {
  return (y + LONGEST_RANGE) * stride + (x >> 5) + 1;
}

export function isMarked(board: Bitboard, x: number, y: number): boolean {
  return (board.bits[wordAt(board, x, y)] & (1 << x)) !== 0;
}

export function mark(board: Bitboard, x: number, y: number): void {
  board.bits[wordAt(board, x, y)] |= 1 << x;
}

/**
 * The nearest marked cell in the disc that a step one of these `ways` would come closer to. Of two as near,
 * it gives the one nearer its own row, and then the one to the south or east if `lean` is 1, or the other if -1.
 */
export function nearestMark(
  board: Bitboard,
  x: number,
  y: number,
  disc: Disc,
  ways: number,
  lean: number,
): Square {
  const { bits, stride } = board;
  const middle = wordAt(board, x, y);
  const sideRight = ways & (1 << EAST) ? ~1 : 0;
  const sideLeft = ways & (1 << WEST) ? -1 : 0;
  let nearest = NOWHERE;
  let least = 1 << 20;
  for (let turn = 0, away = 0; away <= disc.range && away * away < least; away = (++turn + 1) >> 1) {
    const dy = turn & 1 ? away * lean : 0 - away * lean;
    const word = middle + dy * stride;
    const wholeRow = away > 0 && ways & (1 << (dy > 0 ? SOUTH : NORTH)) ? -1 : 0;
    const right = windowOf(bits, word, x) & disc.right[away] & (wholeRow | sideRight);
    const left = windowOf(bits, word - 1, x) & disc.left[away] & (wholeRow | sideLeft);
    if ((right | left) === 0) continue;
    const toRight = right === 0 ? 64 : 31 - Math.clz32(right & -right);
    const toLeft = left === 0 ? 64 : Math.clz32(left) + 1;
    const dx = toRight < toLeft || (toRight === toLeft && lean > 0) ? toRight : -toLeft;
    if (dx * dx + away * away >= least) continue;
    least = dx * dx + away * away;
    nearest = squareAt(x + dx, y + dy);
  }
  return nearest;
}

/** Whether any cell is marked in the quarter of the disc that lies ahead, its diagonal edges included. */
export function isMarkAhead(board: Bitboard, x: number, y: number, disc: Disc, heading: number): boolean {
  const { bits, stride } = board;
  const middle = wordAt(board, x, y);
  if (heading === SOUTH || heading === NORTH) {
    const step = heading === SOUTH ? stride : -stride;
    for (let away = 1, word = middle + step; away <= disc.range; away++, word += step) {
      const right = windowOf(bits, word, x) & disc.right[away] & ((2 << away) - 1);
      const left = windowOf(bits, word - 1, x) & disc.left[away] & ~(-1 >>> away);
      if (right | left) return true;
    }
    return false;
  }
  const isEast = heading === EAST;
  const first = isEast ? middle : middle - 1;
  for (let away = 0; away <= disc.range; away++) {
    const near = Math.max(1, away);
    const wedge = isEast ? disc.right[away] & (-1 << near) : disc.left[away] & (-1 >>> (near - 1));
    if (wedge === 0) return false;
    if ((windowOf(bits, first + away * stride, x) | windowOf(bits, first - away * stride, x)) & wedge)
      return true;
  }
  return false;
}

/** The 32 bits that start at bit `x` of a word. A shift counts modulo 32, hence the two steps. */
function windowOf(bits: Int32Array, word: number, x: number): number {
  return (bits[word] >>> x) | ((bits[word + 1] << 1) << ~x);
}

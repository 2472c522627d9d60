// The cells within some range, as masks to lay over the rows of a bitboard.
import { COMPASS_X, COMPASS_Y, HEADINGS } from "./compass.js";

/** One word to each side of a cell covers this many cells. */
export const LONGEST_RANGE = 31;

export interface Disc {
  readonly range: number;
  /** By distance from the middle row: the cells from its middle rightwards, and those left of it. */
  readonly right: Int32Array;
  readonly left: Int32Array;
  /** By heading: the quarter that lies ahead, its diagonal edges included. */
  readonly quarters: readonly Stencil[];
}

/** A shape up to 32 cells wide, with its corner at an offset, and then whatever of it did not fit. */
export interface Stencil {
  readonly left: number;
  readonly top: number;
  readonly rows: Int32Array;
  readonly rest: Stencil | null;
}

type Offset = readonly [dx: number, dy: number];

export function createDisc(range: number): Disc {
  const halves = Array.from({ length: range + 1 }, (_, dy) => Math.floor(Math.sqrt(range * range - dy * dy)));
  return {
    range,
    right: Int32Array.from(halves, (half) => (2 << half) - 1),
    left: Int32Array.from(halves, (half) => ~(-1 >>> half)),
    quarters: HEADINGS.map((heading) => stencilOf(quarterOf(halves, COMPASS_X[heading], COMPASS_Y[heading]))),
  };
}

function quarterOf(halves: readonly number[], forwardX: number, forwardY: number): Offset[] {
  const cells: Offset[] = [];
  for (let ahead = 1; ahead < halves.length; ahead++) {
    const half = Math.min(ahead, halves[ahead]);
    for (let aside = -half; aside <= half; aside++)
      cells.push([ahead * forwardX + aside * forwardY, ahead * forwardY + aside * forwardX]);
  }
  return cells;
}

function stencilOf(cells: readonly Offset[]): Stencil {
  // Reaching no further right than the middle keeps every word that is read inside a board's margin.
  const left = Math.min(0, ...cells.map(([dx]) => dx)) | 0;
  const top = Math.min(0, ...cells.map(([, dy]) => dy)) | 0;
  const bottom = Math.max(-1, ...cells.map(([, dy]) => dy));
  const rows = new Int32Array(bottom - top + 1);
  for (const [dx, dy] of cells) if (dx - left < 32) rows[dy - top] |= 1 << (dx - left);
  const rest = cells.filter(([dx]) => dx - left >= 32);
  return { left, top, rows, rest: rest.length > 0 ? stencilOf(rest) : null };
}

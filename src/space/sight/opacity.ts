// Which cells stop sight, a bit to a cell, both by row and by column, so that a view finds its next wall 32 cells at a time.
import { OPAQUE } from "../grid/cells.js";
import type { Grid } from "../grid/grid.js";

export interface Opacity {
  readonly byRow: Lanes;
  readonly byColumn: Lanes;
}

/** The rows of a map, or its columns. */
export interface Lanes {
  readonly count: number;
  /** Of each, in cells and in words. */
  readonly length: number;
  readonly stride: number;
  readonly bits: Int32Array;
}

/** What `nextPlace` can look for. */
export const WALL = 0;
export const CLEAR = -1;

export function opacityOf(grid: Grid): Opacity {
  const { width, height, flags } = grid;
  return (grid.cache.opacity ??= {
    byRow: readLanes(flags, height, width, width, 1),
    byColumn: readLanes(flags, width, height, 1, width),
  });
}

export function noteOpacity({ width, flags, cache: { opacity } }: Grid, cell: number): void {
  if (!opacity) return;
  const y = (cell / width) | 0;
  const x = cell - y * width;
  const bit = flags[cell] & OPAQUE ? 1 : 0;
  put(opacity.byRow, y, x, bit);
  put(opacity.byColumn, x, y, bit);
}

export function isWall({ bits, stride }: Lanes, lane: number, place: number): boolean {
  return ((bits[lane * stride + (place >> 5)] >> place) & 1) === 1;
}

/** In the lane that starts at `firstWord`, the first place from `from` that is as `wanted`, or else `end`. */
export function nextPlace(
  bits: Int32Array,
  firstWord: number,
  from: number,
  end: number,
  wanted: number,
): number {
  for (; from < end; from = (from | 31) + 1) {
    const ahead = (bits[firstWord + (from >> 5)] ^ wanted) >> from;
    if (ahead !== 0) return Math.min(end, from + 31 - Math.clz32(ahead & -ahead));
  }
  return end;
}

function readLanes(
  flags: Uint8Array,
  count: number,
  length: number,
  laneStep: number,
  placeStep: number,
): Lanes {
  const stride = (length + 31) >> 5;
  const bits = new Int32Array(count * stride);
  for (let lane = 0; lane < count; lane++) {
    for (let place = 0, cell = lane * laneStep; place < length; place++, cell += placeStep)
      if (flags[cell] & OPAQUE) bits[lane * stride + (place >> 5)] |= 1 << place;
  }
  return { count, length, stride, bits };
}

function put({ stride, bits }: Lanes, lane: number, place: number, bit: number): void {
  const word = lane * stride + (place >> 5);
  bits[word] = (bits[word] & ~(1 << place)) | (bit << place);
}

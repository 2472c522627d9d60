// Where a straight run across even ground must stop, a bit to a cell for each of the four ways. Finding the next one
// takes a word of 32 cells at a time. A row or column is worked out when first run along, and again after it changes.
import { flagsAt, SHUT, SOLID, type Terrain } from "../cells.js";
import { COMPASS_X, COMPASS_Y, HEADINGS } from "../compass.js";
import type { Grid } from "../grid.js";

export interface Halts {
  /** By heading. */
  readonly tracks: readonly Track[];
  /** 1 for a cell in or beside a doorway, or at the end of a link. From there, any step may be the best. */
  readonly junctions: Uint8Array;
}

/** A lane is a row or a column, and its places count up in the direction of travel. */
export interface Track {
  readonly heading: number;
  readonly length: number;
  /** In words. There is always room for a last bit, past the edge of the map. */
  readonly stride: number;
  readonly bits: Int32Array;
  readonly isLaid: Uint8Array;
}

export function haltsOf(grid: Grid): Halts {
  return (grid.cache.halts ??= {
    tracks: HEADINGS.map((heading) => createTrack(grid, heading)),
    junctions: findJunctions(grid),
  });
}

/** A change to a cell matters only to its own row and column and those beside them. */
export function forgetHalts({ width, cache }: Grid, cell: number): void {
  for (const { heading, isLaid } of cache.halts?.tracks ?? []) {
    const lane = COMPASS_X[heading] === 0 ? cell % width : Math.floor(cell / width);
    isLaid.fill(0, Math.max(0, lane - 1), lane + 2);
  }
}

/** How many cells on from a place the next halt is. That may be a wall, or just off the map. */
export function runToHalt(grid: Grid, halts: Halts, track: Track, lane: number, place: number): number {
  if (track.isLaid[lane] === 0) layLane(grid, halts, track, lane);
  const { bits } = track;
  const first = lane * track.stride;
  let word = (place + 1) >> 5;
  let ahead = bits[first + word] & (-1 << (place + 1));
  while (ahead === 0) ahead = bits[first + ++word];
  return (word << 5) + 31 - Math.clz32(ahead & -ahead) - place;
}

export function isClear(terrain: Terrain, x: number, y: number): boolean {
  return (flagsAt(terrain, x, y) & (SOLID | SHUT)) === 0;
}

/** A wall beside the way has just ended, so the best path to what is round it passes here. */
export function isCorner(
  terrain: Terrain,
  x: number,
  y: number,
  dx: number,
  dy: number,
  side: number,
): boolean {
  const sideX = x + dy * side;
  const sideY = y + dx * side;
  return isClear(terrain, sideX, sideY) && !isClear(terrain, sideX - dx, sideY - dy);
}

function layLane(
  grid: Grid,
  { junctions }: Halts,
  { heading, length, stride, bits, isLaid }: Track,
  lane: number,
): void {
  const [dx, dy] = [COMPASS_X[heading], COMPASS_Y[heading]];
  const start = dx + dy > 0 ? 0 : length - 1;
  bits.fill(0, lane * stride, (lane + 1) * stride);
  for (let place = 0; place <= length; place++) {
    const x = dx === 0 ? lane : start + dx * place;
    const y = dy === 0 ? lane : start + dy * place;
    const isHalt =
      !isClear(grid, x, y) ||
      junctions[y * grid.width + x] === 1 ||
      isCorner(grid, x, y, dx, dy, 1) ||
      isCorner(grid, x, y, dx, dy, -1);
    if (isHalt) bits[lane * stride + (place >> 5)] |= 1 << place;
  }
  isLaid[lane] = 1;
}

function createTrack({ width, height }: Grid, heading: number): Track {
  const [length, lanes] = COMPASS_X[heading] === 0 ? [height, width] : [width, height];
  const stride = (length >> 5) + 1;
  return { heading, length, stride, bits: new Int32Array(stride * lanes), isLaid: new Uint8Array(lanes) };
}

function findJunctions({ width, height, doorIndex, exits }: Grid): Uint8Array {
  const junctions = new Uint8Array(width * height);
  for (const cell of exits.keys()) junctions[cell] = 1;
  for (const cell of doorIndex.keys()) {
    const [x, y] = [cell % width, Math.floor(cell / width)];
    for (let row = Math.max(0, y - 1); row <= Math.min(height - 1, y + 1); row++)
      junctions.fill(1, row * width + Math.max(0, x - 1), row * width + Math.min(width, x + 2));
  }
  return junctions;
}

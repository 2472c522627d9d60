// The jump-distance table of jump point search, as in JPS+. For each cell and each of the four directions, it holds
// the length of the straight run to the next jump point or wall. A run is computed when it is first needed, and again
// after a change in or beside its row or column.
import type { Point } from "../../../core/point.js";
import { COMPASS_X, COMPASS_Y, HEADINGS, opposite } from "../../bits/compass.js";
import { cellAt, centreOf, EDGED, flagsAt, SHUT, SOLID, type Terrain } from "../../grid/cells.js";
import type { Grid } from "../../grid/grid.js";
import { createSuccessorCache, invalidateEntries, type SuccessorCache } from "./successor-cache.js";

export interface JumpTable {
  /** The doorways that are not as they were when it was last used. */
  readonly swung: Set<number>;
  /** A `Run` for each heading of each cell, or 0 where it is not known. */
  readonly runs: Uint16Array;
  /** 1 for each cell that is a `JUNCTION`. */
  readonly junctions: Uint8Array;
  /** The successors that have been computed from these runs. */
  readonly successors: SuccessorCache;
}

/** The run's length in cells, times `ONE_CELL`, plus the bits below. */
export type Run = number;
/** The run ends at a jump point. Otherwise it ends at a wall, or just off the map. */
export const ENDS_AT_JUMP_POINT = 1;
/**
 * This bit and the later ones describe the run's first cell. A junction is in or beside a doorway, at the end of a
 * link, or beside a thin wall or a cell that needs other passes, so none of its neighbours can be pruned.
 */
export const JUNCTION = 2;
/** The cell has a forced neighbour: a wall has just ended on the side of the lower, or higher, coordinate. */
export const LOW_FORCED = 4;
export const HIGH_FORCED = 8;
/** A diagonal step can be taken, ahead and to that side. */
export const LOW_DIAGONAL = 16;
export const HIGH_DIAGONAL = 32;
const ONE_CELL = 64;
/** The longest length that a `Run` can hold. A longer run gets an extra jump point, which does no harm. */
const LONGEST_RUN = 1023;

export function jumpTableOf(grid: Grid): JumpTable {
  mendSwungJumps(grid);
  return (grid.cache.jumpTable ??= {
    swung: new Set(),
    runs: new Uint16Array(4 * grid.flags.length),
    junctions: findJunctions(grid),
    successors: createSuccessorCache(grid.flags.length),
  });
}

export function mendSwungJumps(grid: Grid): void {
  const swung = grid.cache.jumpTable?.swung;
  if (!swung?.size) return;
  for (const cell of swung) invalidateJumps(grid, cell);
  swung.clear();
}

export function lengthOf(run: Run): number {
  return run >> 6;
}

/** Clears what a changed cell can affect: the runs in its row and column and those beside them, up to the next wall. */
export function invalidateJumps(grid: Grid, cell: number): void {
  if (!grid.cache.jumpTable) return;
  const [x, y] = [cell % grid.width, Math.floor(cell / grid.width)];
  invalidateEntries(grid.cache.jumpTable.successors, { x, y });
  for (const heading of HEADINGS) {
    for (let side = -1; side <= 1; side++)
      invalidateLine(grid, x + side * COMPASS_Y[heading], y + side * COMPASS_X[heading], heading);
  }
}

function invalidateLine(grid: Grid, x: number, y: number, heading: number): void {
  const { runs } = grid.cache.jumpTable!;
  for (let steps = 0; x >= 0 && y >= 0 && x < grid.width && y < grid.height; steps++) {
    const cell = y * grid.width + x;
    runs[4 * cell + heading] = runs[4 * cell + opposite(heading)] = 0;
    if (steps > 0 && !isClear(grid, x, y)) return;
    x += COMPASS_X[heading];
    y += COMPASS_Y[heading];
  }
}

/** Walks to the end of the run, or to a cell whose run is known, and stores the run of each cell on the way back. */
export function computeRun(grid: Grid, start: number, heading: number): Run {
  const { width } = grid;
  const { runs } = jumpTableOf(grid);
  const dx = COMPASS_X[heading];
  const dy = COMPASS_Y[heading];
  const stride = dy * width + dx;
  let y = (start / width) | 0;
  let x = start - y * width;
  let cell = start;
  let run: Run = -1;
  while (run < 0) {
    const here = cellBits(grid, x, y, dx, dy);
    if (cell !== start && here & (JUNCTION | LOW_FORCED | HIGH_FORCED)) run = ENDS_AT_JUMP_POINT;
    else if (runs[4 * cell + heading]) run = runs[4 * cell + heading];
    else {
      runs[4 * cell + heading] = here;
      x += dx;
      y += dy;
      cell += stride;
      if (!isClear(grid, x, y)) run = 0;
    }
  }
  while (cell !== start) {
    cell -= stride;
    const onward = lengthOf(run) === LONGEST_RUN ? run | ENDS_AT_JUMP_POINT : run + ONE_CELL;
    run = runs[4 * cell + heading] |= onward & (ENDS_AT_JUMP_POINT | -ONE_CELL);
  }
  return run;
}

/** The bits of a `Run` that describe its first cell. */
function cellBits(grid: Grid, x: number, y: number, dx: number, dy: number): number {
  let bits = grid.cache.jumpTable!.junctions[y * grid.width + x] === 1 ? JUNCTION : 0;
  for (let side = -1; side <= 1; side += 2) {
    const sideX = dx === 0 ? x + side : x;
    const sideY = dy === 0 ? y + side : y;
    if (!isClear(grid, sideX, sideY)) continue;
    if (!isClear(grid, sideX - dx, sideY - dy)) bits |= side < 0 ? LOW_FORCED : HIGH_FORCED;
    if (isClear(grid, x + dx, y + dy) && isClear(grid, sideX + dx, sideY + dy))
      bits |= side < 0 ? LOW_DIAGONAL : HIGH_DIAGONAL;
  }
  return bits;
}

function isClear(terrain: Terrain, x: number, y: number): boolean {
  return (flagsAt(terrain, x, y) & (SOLID | SHUT)) === 0;
}

function findJunctions(grid: Grid): Uint8Array {
  const junctions = new Uint8Array(grid.flags.length);
  for (const cell of grid.exits.keys()) junctions[cell] = 1;
  for (const point of grid.doors.flatMap((door) => door.cells))
    for (const cell of cellsRound(grid, point)) junctions[cell] = 1;
  grid.restrictions?.byCell.forEach((needs, cell, byCell) => {
    if (needs === 0) return;
    for (const other of cellsRound(grid, centreOf(grid, cell)))
      if (byCell[other] !== needs) junctions[cell] = junctions[other] = 1;
  });
  if (grid.edges) grid.flags.forEach((flags, cell) => flags & EDGED && (junctions[cell] = 1));
  return junctions;
}

/** The cell under a point, and its eight neighbours. */
function cellsRound(grid: Grid, { x, y }: Point): number[] {
  const cells: number[] = [];
  for (let dy = -1; dy <= 1; dy++) {
    for (let dx = -1; dx <= 1; dx++) cells.push(cellAt(grid, { x: x + dx, y: y + dy }));
  }
  return cells;
}

// The jump-distance table of jump point search, as in JPS+. For each cell and each of the four directions, it holds
// the length of the straight run to the next jump point or wall. A run is computed when it is first needed, and again
// after a change in or beside its row or column.
import type { Point } from "../../../core/point.js";
import { COMPASS_X, COMPASS_Y, HEADINGS, opposite } from "../../bits/compass.js";
import { cellAt, centreOf, EDGED, flagsAt, SOLID, type Terrain } from "../../grid/cells.js";
import type { Grid } from "../../grid/grid.js";
import { createSuccessorCache, invalidateEntries, type SuccessorCache } from "./successor-cache.js";

export interface JumpTable {
  /** A `Run` for each heading of each cell, or 0 where it is not known. */
  readonly runs: Uint16Array;
  /** For each cell, the reasons why it is a `JUNCTION`, or 0. */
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
 * link, or beside a thin wall, a cell with a cost or a cell that needs other passes, so none of its neighbours can be pruned.
 */
export const JUNCTION = 2;
/** The cell has a forced neighbour: a wall has just ended on the side of the lower, or higher, coordinate. */
export const LOW_FORCED = 4;
export const HIGH_FORCED = 8;
/** A diagonal step can be taken, ahead and to that side. */
export const LOW_DIAGONAL = 16;
export const HIGH_DIAGONAL = 32;
const ONE_CELL = 64;
/** Why a cell is a junction: for a reason that never changes, or for a cost in or beside it. */
const FIXED = 1;
const BY_COST = 2;
/** The longest length that a `Run` can hold. A longer run gets an extra jump point, which does no harm. */
const LONGEST_RUN = 1023;

/** Every cell in or beside a doorway is a junction, so no jump depends on a door. A remembered grid uses the real one's table. */
export function jumpTableOf(given: Grid): JumpTable {
  const grid = given.cache.original ?? given;
  return (grid.cache.jumpTable ??= {
    runs: new Uint16Array(4 * grid.flags.length),
    junctions: findJunctions(grid),
    successors: createSuccessorCache(grid.flags.length),
  });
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

/** Call it when a cell has gained a cost, or lost it. */
export function mendCostJunctions(grid: Grid, cell: number): void {
  const junctions = grid.cache.jumpTable?.junctions;
  if (!junctions) return;
  for (const each of cellsRound(grid, centreOf(grid, cell))) {
    const isByCost = cellsRound(grid, centreOf(grid, each)).some((other) => grid.extraCost[other] > 0);
    junctions[each] = (junctions[each] & FIXED) | (isByCost ? BY_COST : 0);
    invalidateJumps(grid, each);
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
  const { width, height, flags } = grid;
  const { runs, junctions } = jumpTableOf(grid);
  const dx = COMPASS_X[heading];
  const dy = COMPASS_Y[heading];
  const y = (start / width) | 0;
  const x = start - y * width;
  const stride = dy * width + dx;
  const side = dx === 0 ? 1 : width;
  const onMap = sidesOnMap(dx === 0 ? x : y, dx === 0 ? width : height);
  const along = dx === 0 ? y : x;
  const toEnd = (dx === 0 ? height : width) - 1 - along;
  const last = start + stride * (dx + dy > 0 ? toEnd : along);

  let behind = (dx + dy > 0 ? along : toEnd) === 0 ? 0 : clearSides(flags, start - stride, side, onMap);
  let beside = clearSides(flags, start, side, onMap);
  let cell = start;
  let run: Run = -1;
  while (run < 0) {
    const isOpenAhead = cell !== last && (flags[cell + stride] & SOLID) === 0;
    const ahead = isOpenAhead ? clearSides(flags, cell + stride, side, onMap) : 0;
    const here =
      junctions[cell] !== 0 ? JUNCTION : (beside & ~behind) * LOW_FORCED + (beside & ahead) * LOW_DIAGONAL;
    if (cell !== start && here & (JUNCTION | LOW_FORCED | HIGH_FORCED)) run = ENDS_AT_JUMP_POINT;
    else if (runs[4 * cell + heading]) run = runs[4 * cell + heading];
    else {
      runs[4 * cell + heading] = here;
      cell += stride;
      behind = beside;
      beside = ahead;
      if (!isOpenAhead) run = 0;
    }
  }
  while (cell !== start) {
    cell -= stride;
    const onward = lengthOf(run) === LONGEST_RUN ? run | ENDS_AT_JUMP_POINT : run + ONE_CELL;
    run = runs[4 * cell + heading] |= onward & (ENDS_AT_JUMP_POINT | -ONE_CELL);
  }
  return run;
}

/** The two sides of a run are a bit each: 1 for that of the lower coordinate, and 2 for the higher. */
function sidesOnMap(place: number, size: number): number {
  return (place > 0 ? 1 : 0) | (place < size - 1 ? 2 : 0);
}

function clearSides(flags: Uint8Array, cell: number, side: number, onMap: number): number {
  const low = onMap & 1 ? ~flags[cell - side] & SOLID : 0;
  const high = onMap & 2 ? ~flags[cell + side] & SOLID : 0;
  return low | (high << 1);
}

function isClear(terrain: Terrain, x: number, y: number): boolean {
  return (flagsAt(terrain, x, y) & SOLID) === 0;
}

function findJunctions(grid: Grid): Uint8Array {
  const junctions = new Uint8Array(grid.flags.length);
  for (const cell of grid.exits.keys()) junctions[cell] = FIXED;
  for (const point of grid.doors.flatMap((door) => door.cells))
    for (const cell of cellsRound(grid, point)) junctions[cell] = FIXED;
  grid.restrictions?.byCell.forEach((needs, cell, byCell) => {
    if (needs === 0) return;
    for (const other of cellsRound(grid, centreOf(grid, cell)))
      if (byCell[other] !== needs) junctions[cell] = junctions[other] = FIXED;
  });
  if (grid.edges) grid.flags.forEach((flags, cell) => flags & EDGED && (junctions[cell] = FIXED));
  for (let cell = 0; grid.costlyCells > 0 && cell < junctions.length; cell++)
    if (grid.extraCost[cell] > 0)
      for (const other of cellsRound(grid, centreOf(grid, cell))) junctions[other] |= BY_COST;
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

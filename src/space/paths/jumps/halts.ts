// Where a straight run across even ground must stop, for each cell and each of the four ways. A run is worked out
// when it is first made, and again after something in or beside its row or column has changed.
import { COMPASS_X, COMPASS_Y, HEADINGS, opposite } from "../../bits/compass.js";
import { cellAt, flagsAt, SHUT, SOLID, type Terrain } from "../../grid/cells.js";
import type { Grid } from "../../grid/grid.js";
import { createNotebook, forgetNotes, type Notebook } from "./notebook.js";

export interface Halts {
  /** A `Run` for each heading of each cell, or 0 where it is not known. */
  readonly runs: Uint16Array;
  /** 1 for each cell that is a `JUNCTION`. */
  readonly junctions: Uint8Array;
  /** The jumps that have been made from these runs. */
  readonly notebook: Notebook;
}

/** How many cells on the next halt is, times `ONE_CELL`, plus the bits below. */
export type Run = number;
/** The halt can be stood on. Otherwise it is a wall, or just off the map. */
export const LEADS_ON = 1;
/** The rest tell of the run's first cell. It is in or beside a doorway, or at the end of a link, so any step may be the best. */
export const JUNCTION = 2;
/** A wall has just ended on the side of the lower, or higher, coordinate. The best path to what is round it passes here. */
export const LOW_CORNER = 4;
export const HIGH_CORNER = 8;
/** A diagonal step can be taken, ahead and to that side. */
export const LOW_DIAGONAL = 16;
export const HIGH_DIAGONAL = 32;
const ONE_CELL = 64;
/** The most that a `Run` can hold. A halt where none is needed does no harm. */
const LONGEST_RUN = 1023;

export function haltsOf(grid: Grid): Halts {
  return (grid.cache.halts ??= {
    runs: new Uint16Array(4 * grid.flags.length),
    junctions: findJunctions(grid),
    notebook: createNotebook(grid.flags.length),
  });
}

export function lengthOf(run: Run): number {
  return run >> 6;
}

/** Of the runs, a change to a cell matters only to those in its own row and column and those beside them, as far as the next wall. */
export function forgetHalts(grid: Grid, cell: number): void {
  if (!grid.cache.halts) return;
  const [x, y] = [cell % grid.width, Math.floor(cell / grid.width)];
  forgetNotes(grid.cache.halts.notebook, { x, y });
  for (const heading of HEADINGS) {
    for (let side = -1; side <= 1; side++)
      forgetLine(grid, x + side * COMPASS_Y[heading], y + side * COMPASS_X[heading], heading);
  }
}

function forgetLine(grid: Grid, x: number, y: number, heading: number): void {
  const { runs } = grid.cache.halts!;
  for (let steps = 0; x >= 0 && y >= 0 && x < grid.width && y < grid.height; steps++) {
    const cell = y * grid.width + x;
    runs[4 * cell + heading] = runs[4 * cell + opposite(heading)] = 0;
    if (steps > 0 && !isClear(grid, x, y)) return;
    x += COMPASS_X[heading];
    y += COMPASS_Y[heading];
  }
}

/** Walks to the halt, or to a cell whose run is known, and notes the run of each cell on the way back. */
export function survey(grid: Grid, start: number, heading: number): Run {
  const { width } = grid;
  const { runs } = haltsOf(grid);
  const dx = COMPASS_X[heading];
  const dy = COMPASS_Y[heading];
  const stride = dy * width + dx;
  let y = (start / width) | 0;
  let x = start - y * width;
  let cell = start;
  let run: Run = -1;
  while (run < 0) {
    const here = lieOfLand(grid, x, y, dx, dy);
    if (cell !== start && here & (JUNCTION | LOW_CORNER | HIGH_CORNER)) run = LEADS_ON;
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
    const onward = lengthOf(run) === LONGEST_RUN ? run | LEADS_ON : run + ONE_CELL;
    run = runs[4 * cell + heading] |= onward & (LEADS_ON | -ONE_CELL);
  }
  return run;
}

/** The bits of a `Run` that tell of its first cell. */
function lieOfLand(grid: Grid, x: number, y: number, dx: number, dy: number): number {
  let bits = grid.cache.halts!.junctions[y * grid.width + x] === 1 ? JUNCTION : 0;
  for (let side = -1; side <= 1; side += 2) {
    const sideX = dx === 0 ? x + side : x;
    const sideY = dy === 0 ? y + side : y;
    if (!isClear(grid, sideX, sideY)) continue;
    if (!isClear(grid, sideX - dx, sideY - dy)) bits |= side < 0 ? LOW_CORNER : HIGH_CORNER;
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
  for (const { x, y } of grid.doors.flatMap((door) => door.cells)) {
    for (let dy = -1; dy <= 1; dy++) {
      for (let dx = -1; dx <= 1; dx++) junctions[cellAt(grid, { x: x + dx, y: y + dy })] = 1;
    }
  }
  return junctions;
}

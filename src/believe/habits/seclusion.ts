// How hard a cell is to see into. A field of view for every cell of a flight would cost too much, so the area that
// sees it is estimated from eight rays.
import { EDGED, OPAQUE } from "../../space/grid/cells.js";
import { edgeAcross, THIN_WALL } from "../../space/grid/edges.js";
import type { Grid } from "../../space/grid/grid.js";
import { STEP_X, STEP_Y, STRAIGHT_STEPS } from "../../space/paths/walker.js";
import { OUTLOOK } from "../../space/sight/heights.js";

/** Spots that fewer cells than this see into are all about as good. */
const SMALLEST_AREA = 10;

/** It is 1 for a cell that is walled in, and falls with the fourth power of the area that sees it. */
export function seclusionOf(grid: Grid, cell: number): number {
  const radius = grid.space ? grid.space.outlookOf(cell) : flatOutlookOf(grid, cell);
  const cover = SMALLEST_AREA / (SMALLEST_AREA + Math.PI * radius * radius);
  return cover * cover * cover * cover;
}

/** The mean length of the rays. */
function flatOutlookOf(grid: Grid, cell: number): number {
  let lengths = 0;
  for (let ray = 0; ray < STEP_X.length; ray++) {
    const stride = ray < STRAIGHT_STEPS ? 1 : Math.SQRT2;
    lengths +=
      (0.5 + clearSteps(grid, cell, STEP_X[ray], STEP_Y[ray], Math.floor(OUTLOOK / stride))) * stride;
  }
  return lengths / STEP_X.length;
}

function clearSteps(grid: Grid, cell: number, dx: number, dy: number, longest: number): number {
  const { width, height, flags } = grid;
  const y = (cell / width) | 0;
  const most = Math.min(longest, roomFor(cell - y * width, dx, width), roomFor(y, dy, height));
  const stride = dy * width + dx;
  for (let steps = 0; steps < most; steps++, cell += stride) {
    if (flags[cell + stride] & OPAQUE) return steps;
    if (flags[cell] & EDGED && edgeAcross(grid, cell, dx, dy) === THIN_WALL) return steps;
  }
  return most;
}

/** How many steps along one axis stay on the map. */
function roomFor(place: number, step: number, size: number): number {
  return step > 0 ? size - 1 - place : step < 0 ? place : OUTLOOK;
}

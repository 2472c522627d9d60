// The diffusion kernels know only cells. The cells that have a thin wall on a side are computed again here, by the
// same code after either kernel, so the two still agree.
import { edgeOn } from "../../space/grid/edges.js";
import type { Grid } from "../../space/grid/grid.js";
import { STEP_X, STEP_Y, STRAIGHT_STEPS } from "../../space/paths/walker.js";
import { cellOf, NEGLIGIBLE, type OccupancyMap } from "./map.js";

const RECORD = 1 + STRAIGHT_STEPS;

/** For each open slot with a thin wall: the slot, then its four neighbours. One that is out of reach is the slot itself. */
export function edgedSlots(grid: Grid, map: OccupancyMap, open: Uint8Array): number[] {
  const { edges } = grid;
  const slots: number[] = [];
  for (let slot = 0; edges && slot < open.length; slot++) {
    const cell = cellOf(grid, map, slot);
    if (!open[slot] || !edges[cell]) continue;
    slots.push(slot);
    for (let step = 0; step < STRAIGHT_STEPS; step++) {
      const next = slot + STEP_Y[step] * map.width + STEP_X[step];
      slots.push(open[next] && !edgeOn(edges, cell, STEP_X[step], STEP_Y[step]) ? next : slot);
    }
  }
  return slots;
}

/** One step of diffusion for those slots. `from` and `to` are where two layers start in `floats`. */
export function diffuseAtEdges(
  floats: Float32Array,
  from: number,
  to: number,
  slots: readonly number[],
  rate: number,
): void {
  for (let i = 0; i < slots.length; i += RECORD) {
    const own = floats[from + slots[i]];
    let mass = own;
    for (let side = 1; side < RECORD; side++) mass += rate * (floats[from + slots[i + side]] - own);
    floats[to + slots[i]] = mass >= NEGLIGIBLE ? mass : 0;
  }
}

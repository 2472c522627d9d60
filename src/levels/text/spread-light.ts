import type { Extent } from "../../space/grid/cells.js";
import { neighboursOf } from "../grid/neighbours.js";

export const UNSET = -1;

/**
 * Gives each of `cells` the mean light of the floor beside it, so that a guard drawn in a dark room
 * does not stand in a lit square. A cluster of them is filled from its edge inwards.
 */
export function spreadLight(extent: Extent, light: Float32Array, cells: readonly number[]): void {
  const waiting = new Set(cells);
  for (let ring = cells; ring.length > 0;) {
    const reached = ring
      .map((cell) => ({ cell, around: neighboursOf(extent, cell).map((next) => light[next]) }))
      .map(({ cell, around }) => ({ cell, around: around.filter((value) => value !== UNSET) }))
      .filter(({ around }) => around.length > 0);
    for (const { cell, around } of reached) {
      light[cell] = around.reduce((sum, value) => sum + value) / around.length;
      waiting.delete(cell);
    }
    const beside = reached.flatMap(({ cell }) => neighboursOf(extent, cell));
    ring = [...new Set(beside.filter((cell) => waiting.has(cell)))];
  }
}

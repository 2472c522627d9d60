// Diffusion and upwind advection over an adjacency list, by the finite volume method: what crosses a border goes by its
// length, and by how dense the quantity is on each side.
import { type Point, riseBetween } from "../../core/point.js";
import type { Flow } from "../space.js";
import type { Bake } from "./bake.js";

/** Less than this is flushed to zero, which keeps slow denormal numbers out of the arrays. */
const NEGLIGIBLE = 1e-12;
/** The most of what it holds that a cell passes to one neighbour in a step of drift. */
const MOST_DRIFT = 0.5;

export function flowAmong(bake: Bake, cells: Int32Array, slotOf: (cell: number) => number): Flow {
  const { starts, ends, conductances } = bake.steps;
  const { areas, centres } = bake.cells;
  // For each border, its two slots, and the share of each one's quantity that crosses it at a rate of 1.
  const pairs: number[] = [];
  const shares: number[] = [];
  // Pairs of a slot and a neighbouring cell that has none.
  const rim: number[] = [];
  cells.forEach((cell, slot) => {
    for (let edge = starts[cell]; cell >= 0 && edge < starts[cell + 1]; edge++) {
      const other = slotOf(ends[edge]);
      if (other < 0) rim.push(slot, ends[edge]);
      else if (other > slot && cells[other] >= 0 && conductances[edge] > 0) {
        pairs.push(slot, other);
        shares.push(conductances[edge] / areas[cell], conductances[edge] / areas[ends[edge]]);
      }
    }
  });
  const aways = new Float32Array(cells.length);
  const urges = new Float32Array(cells.length);

  function diffuse(values: Float32Array, from: number, to: number, count: number, rate: number): void {
    values.copyWithin(to, from, from + count);
    for (let i = 0; i < pairs.length; i += 2) {
      const crossing =
        rate * (values[from + pairs[i]] * shares[i] - values[from + pairs[i + 1]] * shares[i + 1]);
      if (Math.abs(crossing) < NEGLIGIBLE) continue;
      values[to + pairs[i]] -= crossing;
      values[to + pairs[i + 1]] += crossing;
    }
  }

  function driftAway(values: Float32Array, points: readonly Point[], urge: (away: number) => number): void {
    aways.fill(Infinity);
    for (const { x, y, z = 0 } of points) {
      for (let slot = 0; slot < cells.length; slot++) {
        const at = 3 * cells[slot];
        if (at < 0) continue;
        const [dx, dy, rise] = [centres[at] - x, centres[at + 1] - y, riseBetween(z, centres[at + 2])];
        aways[slot] = Math.min(aways[slot], dx * dx + dy * dy + rise * rise);
      }
    }
    for (let slot = 0; slot < cells.length; slot++)
      urges[slot] = urge((aways[slot] = Math.sqrt(aways[slot])));
    for (let i = 0; i < pairs.length; i += 2) {
      const gain = aways[pairs[i + 1]] - aways[pairs[i]];
      const nearer = i + Number(gain < 0);
      const slot = pairs[nearer];
      const crossing = values[slot] * Math.min(MOST_DRIFT, urges[slot] * Math.abs(gain) * shares[nearer]);
      if (crossing < NEGLIGIBLE) continue;
      values[slot] -= crossing;
      values[pairs[nearer ^ 1]] += crossing;
    }
  }

  function spills(values: Float32Array, least: number): number[] {
    return rim.filter((_, i) => i % 2 === 1 && values[rim[i - 1]] > least);
  }
  return { diffuse, driftAway, spills };
}

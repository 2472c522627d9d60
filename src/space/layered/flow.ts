// Diffusion and upwind advection over an adjacency list, by the finite volume method: what crosses a border goes by its
// length, and by how dense the quantity is on each side.
import { type Point } from "../../core/point.js";
import type { Flow } from "../space.js";
import type { Bake } from "./bake.js";

/** Less than this is flushed to zero, which keeps slow denormal numbers out of the arrays. */
const NEGLIGIBLE = 1e-12;
/** The most of what it holds that a cell passes to one neighbour in a step of drift. */
const MOST_DRIFT = 0.5;

/** For each border between two cells: their slots, and the share of each one's quantity that crosses it at a rate of 1. */
interface Borders {
  readonly pairs: Int32Array;
  readonly shares: Float32Array;
}

export function flowAmong(bake: Bake, cells: Int32Array, slotOf: (cell: number) => number): Flow {
  const { starts, ends, conductances } = bake.steps;
  const { areas, centres } = bake.cells;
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
  const borders = { pairs: Int32Array.from(pairs), shares: Float32Array.from(shares) };
  const aways = new Float32Array(cells.length);
  return {
    diffuse: (values, from, to, count, rate) => diffuse(borders, values, from, to, count, rate),
    driftAway(values, points, rate, halfDistance) {
      measureAways(centres, cells, points, aways);
      drift(borders, values, aways, rate, halfDistance);
    },
    spills: (values, least) => rim.filter((_, i) => i % 2 === 1 && values[rim[i - 1]] > least),
  };
}

function diffuse(
  { pairs, shares }: Borders,
  values: Float32Array,
  from: number,
  to: number,
  count: number,
  rate: number,
): void {
  values.copyWithin(to, from, from + count);
  for (let i = 0; i < pairs.length; i += 2) {
    const crossing =
      rate * (values[from + pairs[i]] * shares[i] - values[from + pairs[i + 1]] * shares[i + 1]);
    if (Math.abs(crossing) < NEGLIGIBLE) continue;
    values[to + pairs[i]] -= crossing;
    values[to + pairs[i + 1]] += crossing;
  }
}

/** By slot, the straight distance to the nearest point. */
function measureAways(
  centres: Float32Array,
  cells: Int32Array,
  points: readonly Point[],
  aways: Float32Array,
): void {
  const places = Float64Array.from(points.flatMap(({ x, y, z = 0 }) => [x, y, z]));
  for (let slot = 0; slot < cells.length; slot++) {
    const at = 3 * cells[slot];
    let least = Infinity;
    for (let i = 0; at >= 0 && i < places.length; i += 3) {
      const dx = centres[at] - places[i];
      const dy = centres[at + 1] - places[i + 1];
      const dz = centres[at + 2] - places[i + 2];
      const squared = dx * dx + dy * dy + dz * dz;
      if (squared < least) least = squared;
    }
    aways[slot] = Math.sqrt(least);
  }
}

function drift(
  { pairs, shares }: Borders,
  values: Float32Array,
  aways: Float32Array,
  rate: number,
  halfDistance: number,
): void {
  for (let i = 0; i < pairs.length; i += 2) {
    const gain = aways[pairs[i + 1]] - aways[pairs[i]];
    const nearer = i + +(gain < 0);
    const slot = pairs[nearer];
    if (values[slot] < NEGLIGIBLE) continue;
    const share = (rate * halfDistance * Math.abs(gain) * shares[nearer]) / (halfDistance + aways[slot]);
    const crossing = values[slot] * (share < MOST_DRIFT ? share : MOST_DRIFT);
    values[slot] -= crossing;
    values[pairs[nearer ^ 1]] += crossing;
  }
}

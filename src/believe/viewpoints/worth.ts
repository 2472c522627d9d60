// The belief that is still worth seeing, laid out by the grid's own cells, which is how views list them.
import type { View } from "../../core/percept.js";
import type { Grid } from "../../space/grid/grid.js";
import type { OccupancyMap } from "../occupancy/map.js";
import type { OccupancyModel } from "../occupancy/model.js";

export interface Worth {
  /** By cell. It is 0 outside the belief's window. */
  readonly values: Float32Array;
  /** The cell that holds the most belief, or -1. */
  readonly likeliest: number;
}

/** A cell seen with this clarity counts as wholly seen. */
const CLEAR_ENOUGH = 0.25;

/** Lends the model's one sheet to `use`, and wipes it afterwards. */
export function withWorth<Result>(
  model: OccupancyModel,
  map: OccupancyMap,
  use: (worth: Worth) => Result,
): Result {
  const { grid } = model;
  const values = (model.sheet ??= new Float32Array(grid.flags.length));
  const { still, moving, fleeing } = map;
  let likeliest = -1;
  let most = 0;
  forEachRow(grid, map, (first, end, slot) => {
    for (let cell = first; cell < end; cell++, slot++) {
      const mass = (values[cell] = still[slot] + moving[slot] + fleeing[slot]);
      if (mass <= most) continue;
      most = mass;
      likeliest = cell;
    }
  });
  try {
    return use({ values, likeliest });
  } finally {
    forEachRow(grid, map, (first, end) => void values.fill(0, first, end));
  }
}

export function visibleWorth({ values }: Worth, { cells, clarity }: View): number {
  let sum = 0;
  for (let i = 0; i < cells.length; i++)
    sum += values[cells[i]] * (clarity[i] < CLEAR_ENOUGH ? clarity[i] / CLEAR_ENOUGH : 1);
  return sum;
}

/** Leaves only this share of the worth of what is in a view. */
export function discount({ values }: Worth, { cells }: View, share: number): void {
  for (let i = 0; i < cells.length; i++) values[cells[i]] *= share;
}

/** For each row inside the window's ring: its first cell, the cell after its last, and the slot of its first. */
export function forEachRow(
  grid: Grid,
  map: OccupancyMap,
  visit: (first: number, end: number, slot: number) => void,
): void {
  for (let row = 1; row < map.height - 1; row++) {
    const first = (map.top + row) * grid.width + map.left + 1;
    visit(first, first + map.width - 2, row * map.width + 1);
  }
}

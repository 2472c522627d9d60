// The information gain of seeing each cell: the belief in it that no team-mate has claimed. It is indexed by the
// grid's cells, as views are.
import type { View } from "../../core/percept.js";
import type { Grid } from "../../space/grid/grid.js";
import { forEachRow, type OccupancyMap } from "../occupancy/map.js";
import type { OccupancyModel } from "../occupancy/model.js";

export interface GainMap {
  /** By cell. It is 0 outside the belief's window. */
  readonly values: Float32Array;
  /** The cell that holds the most belief, or -1. */
  readonly likeliest: number;
}

/** A cell seen with this clarity counts as wholly seen. */
const CLEAR_ENOUGH = 0.25;

/** Fills the model's scratch array for `use`, and clears it afterwards. */
export function withGainMap<Result>(
  model: OccupancyModel,
  map: OccupancyMap,
  use: (gains: GainMap) => Result,
): Result {
  const { grid } = model;
  const values = (model.scratch ??= new Float32Array(grid.flags.length));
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

/** The gain in a cell and those next to it. It stands in for a view, and is only a guide. */
export function gainAround({ width, space }: Grid, { values }: GainMap, cell: number): number {
  let sum = 0;
  if (space) {
    for (const next of space.neighboursOf(cell)) sum += values[next];
    return sum + values[cell];
  }
  for (let middle = cell - width; middle <= cell + width; middle += width)
    for (let at = Math.max(0, middle - 1); at <= middle + 1 && at < values.length; at++) sum += values[at];
  return sum;
}

export function gainOfView({ values }: GainMap, { cells, clarity }: View): number {
  let sum = 0;
  for (let i = 0; i < cells.length; i++)
    sum += values[cells[i]] * (clarity[i] < CLEAR_ENOUGH ? clarity[i] / CLEAR_ENOUGH : 1);
  return sum;
}

/** Multiplies the gain of every cell in a view by `share`. */
export function discount({ values }: GainMap, { cells }: View, share: number): void {
  for (let i = 0; i < cells.length; i++) values[cells[i]] *= share;
}

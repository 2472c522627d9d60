// The information gain of seeing each cell: the belief in it that no team-mate has claimed. It is indexed by the
// grid's cells, as views are.
import type { View } from "../../core/percept.js";
import type { Grid } from "../../space/grid/grid.js";
import type { Window } from "../../space/space.js";
import { forEachRow, type OccupancyMap } from "../occupancy/map.js";
import type { OccupancyModel } from "../occupancy/model.js";
import { versionOf } from "../occupancy/sharing.js";

export interface GainMap {
  /** By cell. It is 0 outside the belief's window. Write to it with `setGain`. */
  readonly values: Float32Array;
  /** The cell that holds the most belief, or -1. */
  likeliest: number;
  /** The version of the belief that it holds, and that belief's window. */
  version: object | null;
  window: Window;
  /** Pairs: each cell that the present searcher has changed, and the value that it had. */
  readonly changes: number[];
}

/** A cell seen with this clarity counts as wholly seen. */
const CLEAR_ENOUGH = 0.25;

const gainMaps = new WeakMap<OccupancyModel, GainMap>();

/** Lends a belief's gains to one searcher, and then undoes its changes. They are worked out once for all who hold that belief. */
export function withGainMap<Result>(
  model: OccupancyModel,
  map: OccupancyMap,
  use: (gains: GainMap) => Result,
): Result {
  const gains = gainMaps.get(model) ?? emptyGainMap(model.grid);
  gainMaps.set(model, gains);
  if (gains.version !== versionOf(map)) fill(model.grid, gains, map);
  try {
    return use(gains);
  } finally {
    const { values, changes } = gains;
    for (let i = changes.length - 2; i >= 0; i -= 2) values[changes[i]] = changes[i + 1];
    changes.length = 0;
  }
}

function emptyGainMap({ flags }: Grid): GainMap {
  const window = { left: 0, top: 0, width: 0, height: 0 };
  return { values: new Float32Array(flags.length), likeliest: -1, version: null, window, changes: [] };
}

function fill(grid: Grid, gains: GainMap, map: OccupancyMap): void {
  const { values } = gains;
  const { left, top, width, height, still, moving, fleeing } = map;
  forEachRow(grid, gains.window, (first, end) => void values.fill(0, first, end));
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
  Object.assign(gains, { likeliest, version: versionOf(map), window: { left, top, width, height } });
}

export function setGain({ values, changes }: GainMap, cell: number, gain: number): void {
  if (values[cell] === gain) return;
  changes.push(cell, values[cell]);
  values[cell] = gain;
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
export function discount(gains: GainMap, { cells }: View, share: number): void {
  for (let i = 0; i < cells.length; i++) setGain(gains, cells[i], gains.values[cells[i]] * share);
}

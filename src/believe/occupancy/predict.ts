// The prediction step of the occupancy map's Bayes filter.
import { checkNumber, checkPoints } from "../../core/checks.js";
import type { Point } from "../../core/point.js";
import { centreOf } from "../../space/grid/cells.js";
import { flood } from "../../space/paths/flood.js";
import { canLeaveBy, isBarred } from "../../space/paths/passes.js";
import { type Habits, USUAL_HABITS } from "../habits/habits.js";
import { beliefAround } from "./beliefs.js";
import { diffuse } from "./diffusion.js";
import { driftAway } from "./drift.js";
import { advanceFlight } from "./flight.js";
import {
  cellOf,
  coverBox,
  coverCells,
  GROWTH,
  isNearWindow,
  massIn,
  normalise,
  type OccupancyMap,
  slotOf,
} from "./map.js";
import { type OccupancyModel, passabilityOf } from "./model.js";
import { beforeChange, isShared, sharedCopy } from "./sharing.js";

/** The window grows when a cell on its edge holds more belief than this. */
const WORTH_FOLLOWING = 1e-7;

/** How fast belief in an evader drifts away from a searcher close by, against the target's walking speed. */
const EVASION = 2.6;
/** While every searcher is more than this many cells from the belief's window, a target does not know where they are. */
const EVASION_RANGE = 12;
/** The share of hiders who count as being on the move, and so thin out the evaders in that layer. */
const RESTLESS_HIDERS = 0.1;

/** Agents take a step within a few ticks of each other, so only the latest few are kept. */
const MOST_PREDICTIONS = 32;
/** So many slots are predicted in the time that a flood takes over one cell. */
const SLOTS_A_CELL = 8;

/** What a target's motion depends on, besides the level. */
export interface Pursuit {
  /** By default, those that are expected at a first meeting. */
  readonly habits?: Habits;
  /** Where those whom it would keep away from are. */
  readonly searchers?: readonly Point[];
}

/**
 * Advances a belief by `dt` unobserved seconds, so that it spreads wherever the target could have gone.
 *
 * - The fleeing layer assumes that the target picked a goal, and carries each goal's share along the shortest path at
 *   `targetRunSpeed`. A goal is likelier if it is near, is a hiding place, or is a spot that few cells see into. If the
 *   target was moving, a goal that it would have reached sooner another way is unlikely, except that 40% of those who
 *   stay in the open only duck out of sight within 8 cells.
 * - The moving layer spreads to open neighbours and along links. It drifts away from searchers who are within 12 cells.
 * - The still layer exchanges with the moving layer at the rate `restlessness`.
 *
 * It uses a WebAssembly SIMD kernel of under 1 kB, which is embedded in the library. Without SIMD, or under a content
 * security policy that lacks `'wasm-unsafe-eval'`, it runs in JavaScript with the same results, bit for bit.
 */
export function predict(
  model: OccupancyModel,
  map: OccupancyMap,
  dt: number,
  { habits = USUAL_HABITS, searchers = [] }: Pursuit = {},
): void {
  checkNumber("dt", dt, 0);
  checkPoints("searchers", searchers);
  const evaded = areAnyNear(map, searchers) ? searchers : [];
  beforeChange(map);
  advanceFlight(model, map, model.options.targetRunSpeed * dt, habits);
  growWindow(model, map);
  const passability = passabilityOf(model, map);
  const blocked = Math.max(
    stopRunnersAtWalls(map, passability.counts),
    diffuse(model, map, passability, dt, habits),
  );
  const { hider, wanderer, evader } = habits.types;
  const evasion = (EVASION * evader) / (evader + wanderer + hider * RESTLESS_HIDERS);
  driftAway(model.grid, map, passability, evaded, evasion * model.options.targetWalkSpeed * dt);
  // If every cell with belief has become a wall, the target must have been pushed out to a cell nearby.
  if (blocked >= 0 && normalise(map) === 0) {
    const cell = wayOut(model, cellOf(model.grid, map, blocked));
    Object.assign(map, beliefAround(model, centreOf(model.grid, cell), 0));
  }
}

/**
 * `predict`, for a map that others may share. Those who take the same step from the same storage go on sharing, and
 * only the first of them does the work.
 */
export function predictShared(model: OccupancyModel, map: OccupancyMap, dt: number, pursuit: Pursuit): void {
  if (!isShared(map) || areAnyNear(map, pursuit.searchers ?? [])) return predict(model, map, dt, pursuit);
  const { grid, target, predictions, passability } = model;
  const key = JSON.stringify([dt, grid.revision, target.keys, pursuit.habits]);
  let known = predictions.get(map.still);
  if (known?.key !== key) {
    predictions.set(map.still, (known = { key, next: sharedCopy(map) }));
    if (predictions.size > MOST_PREDICTIONS) predictions.delete(predictions.keys().next().value!);
    passability.set(known.next, passabilityOf(model, map));
    predict(model, known.next, dt, pursuit);
  }
  Object.assign(map, sharedCopy(known.next));
  passability.set(map, passabilityOf(model, known.next));
}

/** About what the next `predict` costs, in cells of a flood. */
export function workToPredict({ options }: OccupancyModel, { still, flight }: OccupancyMap): number {
  const routing = flight && !flight.routes ? 2 * options.fleeDistance * options.fleeDistance : 0;
  return routing + still.length / SLOTS_A_CELL;
}

function areAnyNear(map: OccupancyMap, searchers: readonly Point[]): boolean {
  return searchers.some((searcher) => isNearWindow(map, searcher, EVASION_RANGE));
}

/** A target that was seen where it is not expected to have a pass is taken to leave by the shortest way. */
function wayOut({ grid, target, options }: OccupancyModel, cell: number): number {
  if (!isBarred(grid, cell, target)) return cell;
  const { cells } = flood(grid, [centreOf(grid, cell)], { maxCost: options.fleeDistance, ...target });
  return cells.find((other) => !isBarred(grid, other, target)) ?? cell;
}

function growWindow(model: OccupancyModel, map: OccupancyMap): void {
  const { grid, target } = model;
  const { left, top, width, height, moving } = map;
  const growth = (first: number, count: number, stride: number): number => {
    for (let i = 0; i < count; i++) if (moving[first + i * stride] > WORTH_FOLLOWING) return GROWTH;
    return 0;
  };
  if (grid.space) {
    coverCells(grid, map, passabilityOf(model, map).flow!.spills(moving, WORTH_FOLLOWING), GROWTH);
  } else {
    coverBox(
      grid,
      map,
      left - growth(1, height, width),
      top - growth(width, width, 1),
      left + width + growth(width - 2, height, width),
      top + height + growth((height - 2) * width, width, 1),
    );
  }
  for (const [end, exits] of grid.exits) {
    if (massIn(map, slotOf(grid, map, end)) <= WORTH_FOLLOWING) continue;
    coverCells(
      grid,
      map,
      exits.filter((exit) => canLeaveBy(exit, target)).map(({ cell }) => cell),
    );
  }
}

/** Like `diffuse`, it returns the slot of a cell that it had to empty, or -1. */
function stopRunnersAtWalls({ flight, fleeing }: OccupancyMap, passability: Uint8Array): number {
  let blocked = -1;
  for (let slot = 0; flight && slot < passability.length; slot++) {
    if (fleeing[slot] === 0 || passability[slot] > 0) continue;
    fleeing[slot] = 0;
    blocked = slot;
  }
  return blocked;
}

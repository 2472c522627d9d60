// The motion model for a target that is not fleeing: still targets set off, and moving ones stop, hide or diffuse to
// neighbouring cells. The work is done in scratch memory.
import { exp } from "../../core/maths.js";
import { cellAt } from "../../space/grid/cells.js";
import { canTake } from "../../space/paths/passes.js";
import { hidingFactorOf } from "../habits/favourites.js";
import type { Habits } from "../habits/habits.js";
import { scratchMemory } from "./kernels/scratch-memory.js";
import { massIn, NEGLIGIBLE, type OccupancyMap, slotOf } from "./map.js";
import type { OccupancyModel, Passability } from "./model.js";
import { diffuseAtEdges } from "./thin-walls.js";

/** How far a wanderer goes before turning, in cells. With its speed, this sets how fast belief spreads. */
const STRAIGHT_RUN = 4;
const HIGHEST_RATE = 0.2;
/** A kernel takes this many cells at a time, and so may run past the last. */
const LANES = 4;

/** Returns the slot of a cell that held belief although it has been walled up or locked, or -1. It holds none now. */
export function diffuse(
  model: OccupancyModel,
  map: OccupancyMap,
  { counts: passability, edged, flow }: Passability,
  dt: number,
  habits: Habits,
): number {
  const { grid, options, target } = model;
  const { width } = map;
  const count = passability.length;
  // In floats. Each layer has slack round it, into which a kernel may read a row and write a few cells.
  const span = LANES * Math.ceil((count + width + LANES) / LANES);
  const { kernels, floats, bytes } = scratchMemory(5 * span * 4);
  const [still, passabilityAt] = [span, 4 * span];
  let [moving, spare] = [2 * span, 3 * span];
  floats.fill(0, still + count, still + count + LANES).set(map.still, still);
  floats.fill(0, moving + count, moving + count + LANES).set(map.moving, moving);
  bytes.set(passability, passabilityAt * 4);

  const share = (1 - exp(-2 * options.restlessness * dt)) / 2;
  const isAnyBlocked = kernels.switchGaits(still * 4, moving * 4, passabilityAt * 4, count, share) === 1;
  const blocked = isAnyBlocked
    ? passability.findLastIndex((open, slot) => open === 0 && massIn(map, slot) > 0)
    : -1;
  grid.hidingPlaces.forEach(({ position }, i) => {
    const slot = slotOf(grid, map, cellAt(grid, position));
    if (slot < 0 || passability[slot] === 0) return;
    const appeal = options.hidingAppeal * hidingFactorOf(grid, habits, i);
    // Those who hide are patient: they come out at a tenth of the rate at which others set off.
    const hides = floats[moving + slot] * Math.min(1, share * appeal) - (map.hidden[i] * share) / 10;
    floats[moving + slot] -= hides;
    map.hidden[i] += hides;
  });

  const spread = (options.targetWalkSpeed * STRAIGHT_RUN * dt) / 2;
  const steps = Math.ceil(spread / HIGHEST_RATE);
  const links = grid.links
    .filter((link) => canTake(link, target))
    .map(({ from, to, oneWay }) => ({
      ends: [from, to].map((end) => slotOf(grid, map, cellAt(grid, end))),
      oneWay,
    }))
    .filter(({ ends }) => ends.every((slot) => passability[slot] > 0));
  for (let step = 0; step < steps; step++, [moving, spare] = [spare, moving]) {
    if (flow) flow.diffuse(floats, moving, spare, count, spread / steps);
    else kernels.diffuse(moving * 4, spare * 4, passabilityAt * 4, count, width, spread / steps, NEGLIGIBLE);
    diffuseAtEdges(floats, moving, spare, edged, spread / steps);
    for (const { ends, oneWay } of links) {
      const [a, b] = ends;
      const crossing = ((floats[spare + a] - (oneWay ? 0 : floats[spare + b])) * spread) / steps;
      floats[spare + a] -= crossing;
      floats[spare + b] += crossing;
    }
  }
  map.still.set(floats.subarray(still, still + count));
  map.moving.set(floats.subarray(moving, moving + count));
  return blocked;
}

import { checkNumber } from "../../core/checks.js";
import { exp } from "../../core/maths.js";
import { cellAt, centreOf } from "../../space/cells.js";
import { canEnter, canTake } from "../../space/walker.js";
import { beliefAround } from "./beliefs.js";
import { diffuse } from "./diffuse.js";
import { advanceFlight } from "./flight.js";
import { cellOf, coverBox, coverCells, massIn, normalise, type OccupancyMap, slotOf } from "./map.js";
import { type OccupancyModel, scratchArray } from "./model.js";

/** How far a wanderer goes before turning, in cells. With its speed, this sets how fast belief spreads. */
const STRAIGHT_RUN = 4;
const HIGHEST_RATE = 0.2;
/** The window grows by this many cells once this much belief is against its edge. */
const GROWTH = 8;
const WORTH_FOLLOWING = 1e-7;

/** Lets `dt` seconds pass unobserved: the belief goes wherever the target could have. */
export function predict(model: OccupancyModel, map: OccupancyMap, dt: number): void {
  checkNumber("dt", dt, 0);
  advanceFlight(model, map, model.options.targetRunSpeed * dt);
  makeRoom(model, map);
  const open = openCells(model, map);
  const buried = clearBlocked(map, open);
  switchGaits(model, map, dt);
  wander(model, map, open, dt);
  // All of it can have been walled in, and then the target must have been pushed out.
  if (buried >= 0 && normalise(map) === 0) {
    Object.assign(map, beliefAround(model, centreOf(model.grid, cellOf(model.grid, map, buried)), 0));
  }
}

function makeRoom({ grid, target }: OccupancyModel, map: OccupancyMap): void {
  const { left, top, width, height, moving } = map;
  const growth = (first: number, count: number, stride: number): number => {
    for (let i = 0; i < count; i++) if (moving[first + i * stride] > WORTH_FOLLOWING) return GROWTH;
    return 0;
  };
  coverBox(
    grid,
    map,
    left - growth(1, height, width),
    top - growth(width, width, 1),
    left + width + growth(width - 2, height, width),
    top + height + growth((height - 2) * width, width, 1),
  );
  for (const [end, exits] of grid.exits) {
    if (massIn(map, slotOf(grid, map, end)) <= WORTH_FOLLOWING) continue;
    coverCells(
      grid,
      map,
      exits.filter(({ link }) => canTake(link, target)).map(({ cell }) => cell),
    );
  }
}

function openCells(model: OccupancyModel, map: OccupancyMap): Float32Array {
  const { grid, target } = model;
  const open = scratchArray(model, 0, map.still.length).fill(0);
  for (let y = 1; y < map.height - 1; y++) {
    const row = (y + map.top) * grid.width + map.left;
    for (let x = 1; x < map.width - 1; x++) {
      if (grid.flags[row + x] === 0 || canEnter(grid, row + x, target)) open[y * map.width + x] = 1;
    }
  }
  return open;
}

/** Empties the cells that have been walled up or locked, and returns the slot of one that held belief, or -1. */
function clearBlocked(map: OccupancyMap, open: Float32Array): number {
  let buried = -1;
  for (let slot = 0; slot < open.length; slot++) {
    if (open[slot] === 1 || massIn(map, slot) === 0) continue;
    map.still[slot] = map.moving[slot] = map.fleeing[slot] = 0;
    buried = slot;
  }
  return buried;
}

function switchGaits({ grid, options, target }: OccupancyModel, map: OccupancyMap, dt: number): void {
  const { still, moving, hidden } = map;
  const share = (1 - exp(-2 * options.restlessness * dt)) / 2;
  for (let slot = 0; slot < still.length; slot++) {
    const setsOff = (still[slot] - moving[slot]) * share;
    still[slot] -= setsOff;
    moving[slot] += setsOff;
  }
  grid.hidingPlaces.forEach(({ position }, i) => {
    const cell = cellAt(grid, position);
    const slot = slotOf(grid, map, cell);
    if (slot < 0 || !canEnter(grid, cell, target)) return;
    // Those who hide are patient: they come out at a tenth of the rate at which others set off.
    const hides = moving[slot] * Math.min(1, share * options.hidingAppeal) - (hidden[i] * share) / 10;
    moving[slot] -= hides;
    hidden[i] += hides;
  });
}

function wander(model: OccupancyModel, map: OccupancyMap, open: Float32Array, dt: number): void {
  const { grid, options, target } = model;
  const spread = (options.targetWalkSpeed * STRAIGHT_RUN * dt) / 2;
  const steps = Math.ceil(spread / HIGHEST_RATE);
  const links = grid.links
    .filter((link) => canTake(link, target))
    .map(({ from, to }) => [from, to].map((end) => slotOf(grid, map, cellAt(grid, end))))
    .filter((ends) => ends.every((slot) => open[slot] === 1));

  let [from, to] = [map.moving, scratchArray(model, 1, open.length)];
  for (let step = 0; step < steps; step++, [from, to] = [to, from]) {
    diffuse(from, to, open, map.width, spread / steps);
    for (const [a, b] of links) {
      const flow = ((to[a] - to[b]) * spread) / steps;
      to[a] -= flow;
      to[b] += flow;
    }
  }
  if (from !== map.moving) map.moving.set(from);
}

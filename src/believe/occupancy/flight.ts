// Diffusion is too slow to follow a runner. So the fleeing layer supposes that the target picked a place
// to run to, and carries each place's share down the shortest path to it, at running speed.
import { cos } from "../../core/maths.js";
import { bearing } from "../../core/point.js";
import { centreOf, flagsAt, OPAQUE } from "../../space/grid/cells.js";
import { edgeAcross, THIN_WALL } from "../../space/grid/edges.js";
import { flood } from "../../space/paths/flood.js";
import { canEnter, STEP_X, STEP_Y } from "../../space/paths/walker.js";
import { coverCells, type Flight, type FlightRoutes, type OccupancyMap, slotOf } from "./map.js";
import type { OccupancyModel } from "./model.js";

/** A place this far off is half as likely a goal as one close by, in cells. */
const HALF_APPEAL_DISTANCE = 30;
/** What each wall beside a cell adds to its appeal. People stop in corners. */
const COVER_APPEAL = 0.75;
/** How much the way ahead is preferred to the way back, from 0 to 1, and over how many cells that is judged. */
const MOMENTUM = 0.6;
const MOMENTUM_DISTANCE = 4;
/** Of the runners who have got where they were going, the share who then keep still. */
const STAYS_PUT = 0.85;

/** Runs `distance` cells further. */
export function advanceFlight(model: OccupancyModel, map: OccupancyMap, distance: number): void {
  const { flight } = map;
  if (!flight) return;
  const { grid } = model;
  if (!flight.routes) {
    flight.routes = planRoutes(model, flight);
    coverCells(grid, map, flight.routes.cells);
  }
  flight.distance += distance;

  // A passed cell's runners stay in it until its last child has taken its share.
  const { routes } = flight;
  const { cells, parents, distances, shares } = routes;
  for (; routes.passed < cells.length && distances[routes.passed] <= flight.distance; routes.passed++) {
    const node = routes.passed;
    if (parents[node] < 0 || !canEnter(grid, cells[node], model.target)) continue;
    const from = slotOf(grid, map, cells[parents[node]]);
    const runners = map.fleeing[from] * shares[node];
    map.fleeing[from] -= runners;
    map.fleeing[slotOf(grid, map, cells[node])] += runners;
  }
  if (routes.passed === cells.length) map.flight = null;
  settle(model, map, routes);
}

/** Runners in a cell that has no child left to feed have arrived: they stop, walk on or hide. */
function settle({ grid, options, hidingIn }: OccupancyModel, map: OccupancyMap, routes: FlightRoutes): void {
  const { cells, parents, passed } = routes;
  const isFeeding = new Uint8Array(passed);
  for (let node = passed; node < cells.length; node++)
    if (parents[node] < passed) isFeeding[parents[node]] = 1;
  for (let node = 0; node < passed; node++) {
    const slot = slotOf(grid, map, cells[node]);
    if (isFeeding[node] || map.fleeing[slot] === 0) continue;
    const here = hidingIn.get(cells[node]) ?? [];
    const inTheOpen = map.fleeing[slot] / (1 + here.length * options.hidingAppeal);
    for (const i of here) map.hidden[i] += inTheOpen * options.hidingAppeal;
    map.still[slot] += inTheOpen * STAYS_PUT;
    map.moving[slot] += inTheOpen * (1 - STAYS_PUT);
    map.fleeing[slot] = 0;
  }
}

function planRoutes(model: OccupancyModel, { from, heading }: Flight): FlightRoutes {
  const { grid, options, hidingIn } = model;
  const { cells, costs, parents } = flood(grid, [from], { maxCost: options.fleeDistance, ...model.target });
  const momentum: number[] = [];
  const appeal = cells.map((cell, node) => {
    if (heading === null || node === 0) momentum[node] = 1;
    else if (costs[node] > MOMENTUM_DISTANCE) momentum[node] = momentum[parents[node]];
    else momentum[node] = 1 + MOMENTUM * cos(bearing(from, centreOf(grid, cell)) - heading);
    const hiding = (hidingIn.get(cell)?.length ?? 0) * options.hidingAppeal;
    return (
      ((1 + hiding + COVER_APPEAL * wallsBeside(model, cell)) * momentum[node]) /
      (1 + costs[node] / HALF_APPEAL_DISTANCE)
    );
  });

  // Backwards, each cell's appeal grows to that of all beyond it. Children are fed in the opposite order,
  // so each one's share is of what its parent will have left by then.
  const shares = new Float32Array(cells.length);
  for (let node = cells.length - 1; node > 0; node--) {
    appeal[parents[node]] += appeal[node];
    shares[node] = appeal[node] / appeal[parents[node]];
  }
  return {
    cells: Int32Array.from(cells),
    parents: Int32Array.from(parents),
    distances: Float32Array.from(costs),
    shares,
    passed: 0,
  };
}

function wallsBeside({ grid }: OccupancyModel, cell: number): number {
  const x = cell % grid.width;
  const y = (cell - x) / grid.width;
  let walls = 0;
  for (let side = 0; side < STEP_X.length; side++)
    if (
      flagsAt(grid, x + STEP_X[side], y + STEP_Y[side]) & OPAQUE ||
      edgeAcross(grid, cell, STEP_X[side], STEP_Y[side]) === THIN_WALL
    )
      walls++;
  return walls;
}

// Diffusion is too slow to follow a runner. So the fleeing layer supposes that the target picked a place
// to run to, and carries each place's share down the shortest path to it, at running speed.
import { flood } from "../../space/paths/flood.js";
import { canEnter } from "../../space/paths/walker.js";
import { hidingFactorOf } from "../habits/favourites.js";
import type { Habits } from "../habits/habits.js";
import { goalAppeal } from "./goals.js";
import { coverCells, type Flight, type FlightRoutes, type OccupancyMap, slotOf } from "./map.js";
import type { OccupancyModel } from "./model.js";

/** Runs `distance` cells further. */
export function advanceFlight(
  model: OccupancyModel,
  map: OccupancyMap,
  distance: number,
  habits: Habits,
): void {
  const { flight } = map;
  if (!flight) return;
  const { grid } = model;
  if (!flight.routes) {
    flight.routes = planRoutes(model, flight, habits);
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
  settle(model, map, routes, habits);
}

/** Runners in a cell that has no child left to feed have arrived: they stop, walk on or hide. */
function settle(
  { grid, options, hidingIn }: OccupancyModel,
  map: OccupancyMap,
  routes: FlightRoutes,
  habits: Habits,
): void {
  const { cells, parents, passed } = routes;
  const isFeeding = new Uint8Array(passed);
  for (let node = passed; node < cells.length; node++)
    if (parents[node] < passed) isFeeding[parents[node]] = 1;
  for (let node = 0; node < passed; node++) {
    const slot = slotOf(grid, map, cells[node]);
    if (isFeeding[node] || map.fleeing[slot] === 0) continue;
    const here = hidingIn.get(cells[node]) ?? [];
    const appeals = here.map((place) => options.hidingAppeal * hidingFactorOf(grid, habits, place));
    const inTheOpen = map.fleeing[slot] / appeals.reduce((sum, appeal) => sum + appeal, 1);
    here.forEach((place, i) => (map.hidden[place] += inTheOpen * appeals[i]));
    map.still[slot] += inTheOpen * habits.types.hider;
    map.moving[slot] += inTheOpen * (1 - habits.types.hider);
    map.fleeing[slot] = 0;
  }
}

function planRoutes(model: OccupancyModel, flight: Flight, habits: Habits): FlightRoutes {
  const reach = flood(model.grid, [flight.from], { maxCost: model.options.fleeDistance, ...model.target });
  const { cells, costs, parents } = reach;
  const appeal = goalAppeal(model, flight, reach, habits);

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

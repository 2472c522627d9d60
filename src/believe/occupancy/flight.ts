// Diffusion is too slow to follow a runner. So the fleeing layer supposes that the target picked a place
// to run to, and carries each place's share down the shortest path to it, at running speed.
import { flood } from "../../space/paths/flood.js";
import { canEnter } from "../../space/paths/walker.js";
import { hidingFactorOf } from "../habits/favourites.js";
import type { Habits } from "../habits/habits.js";
import { goalAppeal } from "./goals.js";
import { coverCells, type Flight, GROWTH, type OccupancyMap, type RouteTree, slotOf } from "./map.js";
import type { OccupancyModel } from "./model.js";

const MOST_KEPT = 16;
/** Only so many cells are goals, the nearest. That bounds the work of a long flight over open ground. */
const MOST_GOALS = 6000;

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
  flight.routes ??= { ...routesFor(model, flight, habits), passed: 0 };
  flight.distance += distance;

  // A passed cell's runners stay in it until its last child has taken its share.
  const { routes } = flight;
  const { cells, parents, distances, shares } = routes;
  const lastChildren = lastChildrenOf(routes);
  for (; routes.passed < cells.length && distances[routes.passed] <= flight.distance; routes.passed++) {
    const node = routes.passed;
    if (slotOf(grid, map, cells[node]) < 0) coverCells(grid, map, [cells[node]], GROWTH);
    const parent = parents[node];
    if (parent >= 0 && canEnter(grid, cells[node], model.target)) {
      const from = slotOf(grid, map, cells[parent]);
      const runners = map.fleeing[from] * shares[node];
      map.fleeing[from] -= runners;
      map.fleeing[slotOf(grid, map, cells[node])] += runners;
    }
    if (lastChildren[parent] === node) settle(model, map, cells[parent], habits);
    if (lastChildren[node] === 0) settle(model, map, cells[node], habits);
  }
  if (routes.passed === cells.length) map.flight = null;
}

const knownChildren = new WeakMap<Int32Array, Int32Array>();

/** By node, its furthest child, or 0 if it has none. */
function lastChildrenOf({ parents }: RouteTree): Int32Array {
  if (!knownChildren.has(parents)) {
    const children = new Int32Array(parents.length);
    for (let node = 1; node < parents.length; node++) children[parents[node]] = node;
    knownChildren.set(parents, children);
  }
  return knownChildren.get(parents)!;
}

/** The runners in a cell have arrived: they stop, walk on or hide. */
function settle(
  { grid, options, hidingIn }: OccupancyModel,
  map: OccupancyMap,
  cell: number,
  habits: Habits,
): void {
  const slot = slotOf(grid, map, cell);
  if (map.fleeing[slot] === 0) return;
  const here = hidingIn.get(cell) ?? [];
  const appeals = here.map((place) => options.hidingAppeal * hidingFactorOf(grid, habits, place));
  const inTheOpen = map.fleeing[slot] / appeals.reduce((sum, appeal) => sum + appeal, 1);
  here.forEach((place, i) => (map.hidden[place] += inTheOpen * appeals[i]));
  map.still[slot] += inTheOpen * habits.types.hider;
  map.moving[slot] += inTheOpen * (1 - habits.types.hider);
  map.fleeing[slot] = 0;
}

/** Agents who believe apart, but have had the same news, expect the same routes. So the last few are kept. */
function routesFor(model: OccupancyModel, flight: Flight, habits: Habits): RouteTree {
  const { grid, target, routeTrees } = model;
  const key = JSON.stringify([flight.from, flight.heading, grid.revision, target.keys, habits]);
  if (!routeTrees.has(key)) routeTrees.set(key, planRoutes(model, flight, habits));
  if (routeTrees.size > MOST_KEPT) routeTrees.delete(routeTrees.keys().next().value!);
  return routeTrees.get(key)!;
}

function planRoutes(model: OccupancyModel, flight: Flight, habits: Habits): RouteTree {
  const reach = flood(model.grid, [flight.from], {
    maxCost: model.options.fleeDistance,
    maxCells: MOST_GOALS,
    ...model.target,
  });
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
  };
}

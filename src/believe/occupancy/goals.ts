// Where a runner is making for: the appeal of each cell within its reach, by its habits and the way it was heading.
import { exp } from "../../core/maths.js";
import { type Point, pointAt } from "../../core/point.js";
import { areaOf, isBlocked } from "../../space/grid/cells.js";
import type { Grid } from "../../space/grid/grid.js";
import { flood, type Flood } from "../../space/paths/flood.js";
import { canSee } from "../../space/sight/line-of-sight.js";
import { zoningOf } from "../../space/zones/zones.js";
import { favourOf, hidingFactorOf } from "../habits/favourites.js";
import { type Habits } from "../habits/habits.js";
import { seclusionOf } from "../habits/seclusion.js";
import type { Flight } from "./map.js";
import type { OccupancyModel } from "./model.js";

/** A place this far off is half as likely a goal as one close by, in cells. */
const HALF_APPEAL_DISTANCE = 30;
/** The mean appeal of a cell of floor, against the `hidingAppeal` of a hiding place. */
const FLOOR_APPEAL = 1.5;
/** This share of the runners who stay in the open stop within so many cells. */
const SHORT_RUN = { share: 0.4, distance: 8 };
/** A runner is taken to have come this many cells along its heading, if no wall is in the way. */
const RUN_UP = 5;
/** A detour is free up to `slack` cells. Each `scale` cells more leave about a third of the appeal, down to `least`. */
const DETOUR = { slack: 1, scale: 1.5, least: 0.05 };

/** For each cell of a flood from where the flight began. The hiding places that open on a cell count with it. */
export function goalAppeal(model: OccupancyModel, flight: Flight, reach: Flood, habits: Habits): number[] {
  const { grid, options, hidingIn } = model;
  const { cells, costs } = reach;
  const seclusion = cells.map((cell) => seclusionOf(grid, cell));
  const mean = sumOf(seclusion) / cells.length;
  const floor = seclusion.map(
    (own, node) =>
      areaOf(grid, cells[node]) * FLOOR_APPEAL * (1 - habits.corners + (habits.corners * own) / mean),
  );
  const addPlace = (sum: number, place: number): number =>
    sum + options.hidingAppeal * hidingFactorOf(grid, habits, place);
  const hiding = cells.map((cell) => hidingIn.get(cell)?.reduce(addPlace, 0) ?? 0);
  const appeal = costs.map((cost, node) => (floor[node] + hiding[node]) / (1 + cost / HALF_APPEAL_DISTANCE));
  favourZones(grid, habits, cells, appeal);
  if (flight.heading === null) return appeal;
  discountDetours(model, cameFrom(grid, flight.from, flight.heading), reach, appeal);
  addShortRuns(costs, appeal, sumOf(floor) / (sumOf(floor) + sumOf(hiding)));
  return appeal;
}

/** Some of those who stay in the open, who are `inTheOpen` of all, only duck out of sight, whichever way that is. */
function addShortRuns(costs: readonly number[], appeal: number[], inTheOpen: number): void {
  const count = costs.findLastIndex((cost) => cost <= SHORT_RUN.distance) + 1;
  const each = (sumOf(appeal) * inTheOpen * SHORT_RUN.share) / (1 - SHORT_RUN.share) / count;
  for (let node = 0; node < count; node++) appeal[node] += each;
}

function favourZones(
  grid: Grid,
  { favouriteZones }: Habits,
  cells: readonly number[],
  appeal: number[],
): void {
  if (favouriteZones.length === 0) return;
  const { zones, labels } = zoningOf(grid);
  const sums = new Map<number, number>();
  cells.forEach((cell, node) => sums.set(labels[cell], (sums.get(labels[cell]) ?? 0) + appeal[node]));
  const whole = sumOf(appeal);
  const factors = new Map<number, number>();
  for (const [label, sum] of sums) {
    const favourite = favouriteZones.find(({ id }) => id === zones[label - 1]?.id);
    if (favourite) factors.set(label, favourOf("zone", favourite, sum / whole));
  }
  cells.forEach((cell, node) => (appeal[node] *= factors.get(labels[cell]) ?? 1));
}

/**
 * Goal recognition by cost difference. A runner takes short paths, so a goal is unlikely if it could have been reached
 * from `origin` sooner than by way of where the runner was last seen.
 */
function discountDetours(
  model: OccupancyModel,
  origin: Point,
  { cells, costs }: Flood,
  appeal: number[],
): void {
  const { grid, target } = model;
  const direct = flood(grid, [origin], { maxCost: (costs.at(-1) ?? 0) + 2 * RUN_UP, ...target });
  // By cell, one more than its index in that flood.
  const places = (model.scratch ??= new Float32Array(grid.flags.length));
  direct.cells.forEach((cell, node) => (places[cell] = node + 1));
  const costTo = (cell: number): number => (places[cell] > 0 ? direct.costs[places[cell] - 1] : Infinity);
  const runUp = costTo(cells[0]);
  for (let node = 0; node < cells.length && runUp < Infinity; node++) {
    const excess = runUp + costs[node] - costTo(cells[node]) - DETOUR.slack;
    if (excess > 0) appeal[node] *= Math.max(DETOUR.least, exp(-excess / DETOUR.scale));
  }
  for (const cell of direct.cells) places[cell] = 0;
}

function cameFrom(grid: Grid, place: Point, heading: number): Point {
  for (let back = RUN_UP; back > 0; back--) {
    const origin = pointAt(place, heading, -back);
    if (!isBlocked(grid, origin) && canSee(grid, place, origin)) return origin;
  }
  return place;
}

function sumOf(values: readonly number[]): number {
  return values.reduce((sum, value) => sum + value, 0);
}

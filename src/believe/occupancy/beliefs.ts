// The ways in which a belief starts, and how two become one.
import { checkNumber, checkPoint, findById } from "../../core/checks.js";
import type { Point } from "../../core/point.js";
import { nearestStandable } from "../../space/grid/areas.js";
import { areaOf, cellAt, centreOf } from "../../space/grid/cells.js";
import { flood } from "../../space/paths/flood.js";
import {
  cellOf,
  coverBox,
  coverCells,
  emptyMap,
  LAYERS,
  normalise,
  type OccupancyMap,
  scaleLayer,
  slotOf,
} from "./map.js";
import type { OccupancyModel } from "./model.js";
import { beforeChange, sharedCopy } from "./sharing.js";

/** What a target that was just seen is expected to do. One that was on the move seldom stops at once. */
const AFTER_SIGHTING = {
  standing: { still: 0.05, moving: 0.1, fleeing: 0.85 },
  underWay: { still: 0.01, moving: 0.02, fleeing: 0.97 },
};

/**
 * Creates a belief that the target is exactly here, and knows that it has been seen. `heading` is the way that it was
 * moving.
 */
export function beliefAt(
  model: OccupancyModel,
  position: Point,
  heading: number | null = null,
): OccupancyMap {
  const { grid } = model;
  const from = standingPlace(model, position);
  const map = emptyMap(grid);
  coverCells(grid, map, [cellAt(grid, from)]);
  const shares = heading === null ? AFTER_SIGHTING.standing : AFTER_SIGHTING.underWay;
  for (const layer of LAYERS) map[layer][slotOf(grid, map, cellAt(grid, from))] = shares[layer];
  map.flight = { from, heading, distance: 0, routes: null };
  return map;
}

/** Creates a belief that the target is inside the hiding place with this id. */
export function beliefInside({ grid }: OccupancyModel, hidingPlace: string): OccupancyMap {
  const place = findById("hiding place", grid.hidingPlaces, hidingPlace);
  const map = emptyMap(grid);
  coverCells(grid, map, [cellAt(grid, place.position)]);
  map.hidden[grid.hidingPlaces.indexOf(place)] = 1;
  return map;
}

/** Creates a belief that the target is within a walk of `radius` cells, and more likely the nearer it is. */
export function beliefAround(model: OccupancyModel, position: Point, radius: number): OccupancyMap {
  checkNumber("radius", radius, 0);
  const from = standingPlace(model, position);
  const { cells, costs } = flood(model.grid, [from], { maxCost: radius, ...model.target });
  if (cells.length === 0) return beliefAt(model, from);
  return beliefOver(
    model,
    cells,
    costs.map((cost) => 1 - cost / (radius + 1)),
  );
}

/**
 * Creates a belief that the target is in one of these cells, or in a hiding place that opens on one, in proportion to
 * the weights.
 */
export function beliefOver(
  { grid, options }: OccupancyModel,
  cells: readonly number[],
  weights: readonly number[],
): OccupancyMap {
  const map = emptyMap(grid);
  coverCells(grid, map, cells);
  cells.forEach((cell, i) => {
    const slot = slotOf(grid, map, cell);
    map.still[slot] = map.moving[slot] = weights[i] * areaOf(grid, cell);
  });
  // A few cells cannot stand for a whole hiding place's appeal, or it would swallow the belief.
  const appeal = Math.min(options.hidingAppeal, cells.length / 4);
  grid.hidingPlaces.forEach(({ position }, i) => {
    const slot = slotOf(grid, map, cellAt(grid, position));
    if (slot >= 0) map.hidden[i] = (appeal * map.still[slot]) / areaOf(grid, cellAt(grid, position));
  });
  normalise(map);
  return map;
}

/**
 * Mixes `other` into `map`, where `share` is the chance that `other` is right. Use it for a glimpse, a clue or a
 * report.
 */
export function blendBeliefs(
  model: OccupancyModel,
  map: OccupancyMap,
  other: OccupancyMap,
  share: number,
): void {
  checkNumber("share", share, 0, 1);
  if (share === 1) return void Object.assign(map, sharedCopy(other));
  beforeChange(map);
  const { grid } = model;
  // A map follows one flight, the likelier. The other's runners carry on at a walk.
  const takesFlight = other.flight !== null && (map.flight === null || share >= 0.5);
  if (takesFlight && other.flight) {
    map.fleeing.forEach((mass, slot) => (map.moving[slot] += mass));
    map.fleeing.fill(0);
    map.flight = { ...other.flight, routes: other.flight.routes && { ...other.flight.routes } };
  }
  coverBox(grid, map, other.left, other.top, other.left + other.width, other.top + other.height);
  for (const layer of LAYERS) scaleLayer(map[layer], 1 - share);
  for (const layer of LAYERS) {
    const into = layer === "fleeing" && !takesFlight ? map.moving : map[layer];
    other[layer].forEach((mass, slot) => {
      if (mass > 0) into[slotOf(grid, map, cellOf(grid, other, slot))] += mass * share;
    });
  }
  other.hidden.forEach((mass, i) => (map.hidden[i] += (mass - map.hidden[i]) * share));
  map.hope += (other.hope - map.hope) * share;
  normalise(map);
}

/** Somebody seen in a wall or off the map is taken to be in the nearest open cell. */
function standingPlace({ grid }: OccupancyModel, position: Point): Point {
  checkPoint("position", position);
  return centreOf(grid, cellAt(grid, nearestStandable(grid, position)));
}

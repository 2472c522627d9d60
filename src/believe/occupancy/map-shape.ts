// What a saved occupancy map must be. Its kernels trust the window and the lengths of its arrays.
import { allOf, orNull, type Shape, wholeBetween } from "../../core/shape.js";
import type { Terrain } from "../../space/grid/cells.js";
import { type FlightRoutes, type OccupancyMap, slotCountOf, slotOf } from "./map.js";

/** A chance is from 0 to 1 only within rounding. */
const ROUNDING = 1e-3;
/** One cell, and the empty ring round it. */
const LEAST_SIDE = 3;

/** `hidingPlaces` is how many the level had, if that is known. */
export function occupancyShape(grid: Terrain, hidingPlaces: number | undefined): Shape {
  return (map: OccupancyMap) => {
    const layer = (values: Float32Array): boolean =>
      areChances(values, slotCountOf(grid, map)) &&
      (Boolean(grid.space) || values.every((chance, slot) => chance === 0 || !isOnRing(map, slot)));
    return {
      left: wholeBetween(-1, grid.width),
      top: wholeBetween(-1, grid.height),
      width: wholeBetween(LEAST_SIDE, grid.width + 1 - map.left),
      height: wholeBetween(LEAST_SIDE, grid.height + 1 - map.top),
      still: layer,
      moving: layer,
      fleeing: layer,
      hidden: (values: Float32Array) => areChances(values, hidingPlaces ?? values.length),
      flight: orNull({
        from: "point",
        heading: orNull("number"),
        distance: "number",
        routes: orNull(routesShape(grid, map)),
      }),
      hope: "number",
    };
  };
}

/** Every cell that has been passed is in the window, and each comes after its parent. */
function routesShape(grid: Terrain, map: OccupancyMap): Shape {
  const cells = (values: unknown): boolean =>
    values instanceof Int32Array &&
    values.every(
      (cell, node) =>
        cell >= 0 &&
        cell < grid.flags.length &&
        (node >= map.flight!.routes!.passed || slotOf(grid, map, cell) >= 0),
    );
  return allOf({ cells }, ({ cells: { length } }: FlightRoutes) => ({
    parents: (values: unknown) =>
      values instanceof Int32Array &&
      values.length === length &&
      values.every((parent, node) => parent >= -1 && parent < node),
    distances: (values: unknown) => values instanceof Float32Array && values.length === length,
    shares: (values: unknown) => areChances(values, length),
    passed: wholeBetween(0, length),
  }));
}

function areChances(values: unknown, length: number): boolean {
  return (
    values instanceof Float32Array &&
    values.length === length &&
    values.every((chance) => chance >= 0 && chance <= 1 + ROUNDING)
  );
}

function isOnRing({ width, height }: OccupancyMap, slot: number): boolean {
  const [x, y] = [slot % width, Math.floor(slot / width)];
  return x === 0 || y === 0 || x === width - 1 || y === height - 1;
}

// What a game asks about zones. A level that gives none is split into rooms on the first question, which a world
// asks when it is made.
import { checkPoint, findById } from "../../core/checks.js";
import type { Point } from "../../core/point.js";
import { firstCellAt } from "../grid/cells.js";
import { checkGrid, type Grid } from "../grid/grid.js";
import { findRooms } from "./find-rooms.js";
import { floorPlanOf } from "./floor-plan.js";
import { type Zone, zoneIn, type Zoning } from "./zoning.js";

export function zoningOf(given: Grid): Zoning {
  checkGrid(given);
  const grid = given.cache.original ?? given;
  return grid.zoning ?? grid.space?.rooms ?? (grid.cache.rooms ??= findRooms(floorPlanOf(grid)));
}

/** The zones that explanations name. Null for a level that was split into only one room, where a cell says more. */
export function zoningToName(grid: Grid): Zoning | null {
  const zoning = zoningOf(grid);
  return grid.zoning || zoning.zones.length > 1 ? zoning : null;
}

/** The zones that the level gives, in their order, or else the rooms that it is split into. */
export function zonesOf(grid: Grid): readonly Zone[] {
  return zoningOf(grid).zones;
}

/** The id of the zone under a point, or null. Where zones overlap, it is the smaller. */
export function zoneAt(grid: Grid, point: Point): string | null {
  const zoning = zoningOf(grid);
  checkPoint("point", point);
  return zoneIn(grid, zoning, point)?.id ?? null;
}

/** The indices of the cells where `zoneAt` gives this id, in order. */
export function zoneCells(grid: Grid, id: string): number[] {
  const { zones, labels } = zoningOf(grid);
  const zone = findById("zone", zones, id);
  const label = zones.indexOf(zone) + 1;
  const { x, y, width, height } = zone.bounds;
  const cells: number[] = [];
  for (let row = y; row < y + height; row++) {
    const end = firstCellAt(grid, x + width, row);
    for (let cell = firstCellAt(grid, x, row); cell < end; cell++)
      if (labels[cell] === label) cells.push(cell);
  }
  return cells;
}

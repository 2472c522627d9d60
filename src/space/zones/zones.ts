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

/**
 * Returns the zones that the level gives, in their order. A level with none is split into rooms, `room-1`, `room-2` and
 * so on in reading order, by a watershed of the distance transform.
 *
 * - Rooms are parted by doors, by thin walls, and by openings at most two thirds as wide as the spaces on both sides.
 *   Pillars and tables part nothing, and a space of under 16 cells joins its neighbour. A corridor that is no wider
 *   than its openings joins the rooms beside it, and a maze of even width is one room.
 * - A room's name gives its place and shape, as in "the north-east room". North is up. A "corridor" is at most 3 cells
 *   wide and at least four times as long, a "room" has up to 1,000 cells and open floor on 85% of its rectangle, and any
 *   other space is an "area". Names that would be alike are numbered. An explanation also says where in a space of
 *   over 24 cells across a place is, as in "the east of the central area".
 * - The split uses the walls that the level was made with, and happens once for a grid. It takes about 15 ms for 256 ×
 *   256 cells. A world does it when it is created. Without a world, call this while the level loads.
 */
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

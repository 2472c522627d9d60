import { distance, type Point } from "../../core/point.js";
import { type SaveFormat, writeSave } from "../../core/save.js";
import { centreOf, pointOn } from "../../space/grid/cells.js";
import { insideCentre } from "../../space/grid/fittings.js";
import { putKey } from "../../space/grid/grid-changes.js";
import type { Grid } from "../../space/grid/grid.js";
import { stampLevel } from "../../space/grid/level-stamp.js";
import { flood } from "../../space/paths/flood.js";
import { LAYOUT } from "../layout.js";
import { openRegions, regionAt, roundTrips, unsealNearest } from "./access.js";
import { alterLevelDoor } from "./alterations.js";
import { findRegions, floorCellAt, playerWith } from "./regions.js";
import { catchUp, type LevelLayout, readLocks, settle } from "./site.js";
import type { LevelChange, LevelDirector, LevelItem, Site } from "./state.js";

export const LEVEL_DIRECTOR_FORMAT: SaveFormat = { name: "earshot-level-director", version: 1 };

/** Ties a director to its grid, and gives its key to the doors that it may lock. */
export function attachLayout(director: LevelDirector, grid: Grid): LevelLayout {
  const { locks, start } = director;
  const doorIndex = new Map(grid.doors.map(({ id }, index) => [id, index]));
  for (const id of locks.lockable) putKey(grid, doorIndex.get(id)!, director.keys[0]);
  const graph = findRegions(grid, director.passes);
  const site: Site = {
    director,
    grid,
    doorIndex,
    graph,
    isSettled: false,
    seen: { revision: -1, restores: -1 },
    open: null,
  };
  const layout: LevelLayout = {
    site,
    refresh(trace) {
      catchUp(site);
      settle(layout, trace);
    },
    openNext: () => unsealNearest(site),
    isOpen: ({ position }: LevelItem) => openRegions(site).has(regionAt(site, position)),
    canOpen: ({ position }: LevelItem) =>
      roundTrips(site, locks.altered, locks.byGame).has(regionAt(site, position)),
    distancesOf: (items: readonly LevelItem[]) => walksFromStart(site, items),
    readPlace: (position: Point) => ({ position: readPoint(grid, "The position", position) }),
    home: start,
    doors() {
      const open = new Set([...openRegions(site)].map((index) => site.graph.regions[index].door));
      return grid.doors.map(({ id }) => ({ id, isOpen: open.has(id) }));
    },
    alter: (door, earlier: readonly LevelChange[]) => alterLevelDoor(site, door, earlier),
    save() {
      const body = { ...director, locks: { ...locks, ...readLocks(site) }, level: stampLevel(grid) };
      return writeSave(LEVEL_DIRECTOR_FORMAT, body);
    },
  };
  Object.defineProperty(director, LAYOUT, { value: layout });
  return layout;
}

export function readPoint(grid: Grid, name: string, point: Point): Point {
  insideCentre(grid, name, point);
  return pointOn(grid, point);
}

/** Whatever is locked. Where the player has no way at all, it is the straight line. */
function walksFromStart({ grid, director }: Site, items: readonly LevelItem[]): number[] {
  if (items.length === 0) return [];
  const from = centreOf(grid, floorCellAt(grid, director.start));
  const { cells, costs } = flood(grid, [from], playerWith(director.passes));
  return items.map(
    ({ position }) => costs[cells.indexOf(floorCellAt(grid, position))] ?? distance(from, position),
  );
}

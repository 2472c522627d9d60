// The ways out of a zone, through the walls as they are now. Whether a door is open or locked makes no difference.
import { copyPoint, distance, type Point } from "../../core/point.js";
import { centreOf, SOLID } from "../grid/cells.js";
import { checkGrid, type Grid } from "../grid/grid.js";
import { beside } from "./floor-plan.js";
import { zoneCells, zoningOf } from "./zones.js";
import type { Zoning } from "./zoning.js";

/** A door, an opening or a link that leads out of a zone. */
export interface ZoneExit {
  /** The id of the zone that it leads to, or null if it leads to floor that is in none. */
  readonly to: string | null;
  /** The centre of the zone's own cell at the middle of the opening, or at the link's end. */
  readonly position: Point;
  /** The centre of the first cell on the other side. */
  readonly beyond: Point;
  readonly door: string | null;
  readonly link: string | null;
}

/** The exits that have been asked for, by the zone's id, while the grid has had this many edits. */
export interface KnownExits {
  readonly edits: number;
  readonly byZone: Map<string, readonly ZoneExit[]>;
}

/** The cells of a zone that lead to one other zone, through one door or none. */
interface Border extends Pick<ZoneExit, "to" | "door"> {
  /** For each, the cell that it leads to. */
  readonly cells: Map<number, number>;
}

/** Rooms are often drawn without the doorways between them, so an exit looks across this many cells that have no zone. */
const THICKEST_WALL = 3;

/**
 * Returns one exit for each door, opening and link of a zone, through the walls as they are now. It looks straight
 * across up to three cells that have no zone, so a doorway need not be in one. The result is cached until `setCell`
 * changes the level.
 */
export function zoneExits(given: Grid, id: string): ZoneExit[] {
  checkGrid(given);
  const grid = given.cache.original ?? given;
  const { cache, edits } = grid;
  if (cache.zoneExits?.edits !== edits.count) cache.zoneExits = { edits: edits.count, byZone: new Map() };
  const { byZone } = cache.zoneExits;
  if (!byZone.has(id)) byZone.set(id, findExits(grid, id));
  return byZone
    .get(id)!
    .map((exit) => ({ ...exit, position: copyPoint(exit.position), beyond: copyPoint(exit.beyond) }));
}

function findExits(grid: Grid, id: string): ZoneExit[] {
  const zoning = zoningOf(grid);
  const { zones, labels } = zoning;
  const idAt = (cell: number): string | null => (labels[cell] > 0 ? zones[labels[cell] - 1].id : null);
  const borders = new Map<string, Border>();
  const links: ZoneExit[] = [];
  for (const cell of zoneCells(grid, id)) {
    if (!isWalkable(grid, cell)) continue;
    for (const crossed of crossingsFrom(grid, zoning, cell)) {
      const to = idAt(crossed.at(-1)!);
      const doorway = crossed.find((each) => grid.doorIndex.has(each));
      const door = doorway === undefined ? null : grid.doors[grid.doorIndex.get(doorway)!].id;
      const key = JSON.stringify([to, door]);
      if (!borders.has(key)) borders.set(key, { to, door, cells: new Map() });
      borders.get(key)!.cells.set(cell, crossed.at(-1)!);
    }
    for (const { link, cell: end, isBackwards } of grid.exits.get(cell) ?? []) {
      if (!(link.oneWay && isBackwards) && labels[end] !== labels[cell] && isWalkable(grid, end))
        links.push({
          to: idAt(end),
          position: centreOf(grid, cell),
          beyond: centreOf(grid, end),
          door: null,
          link: link.id,
        });
    }
  }
  const openings = [...borders.values()].flatMap(({ to, door, cells }) =>
    (door === null ? touchingGroups(grid, new Set(cells.keys())) : [[...cells.keys()]]).map((group) => {
      const middle = middleOf(grid, group);
      return {
        to,
        position: centreOf(grid, middle),
        beyond: centreOf(grid, cells.get(middle)!),
        door,
        link: null,
      };
    }),
  );
  return [...openings, ...links];
}

function isWalkable({ flags }: Grid, cell: number): boolean {
  return cell >= 0 && !(flags[cell] & SOLID);
}

/** For each way out of the zone from a cell, the cells that it passes, from that one to the first of the next zone. */
function crossingsFrom(grid: Grid, zoning: Zoning, cell: number): number[][] {
  const { space } = grid;
  if (!space)
    return [0, 1, 2, 3]
      .map((side) => crossFrom(grid, zoning, cell, side))
      .filter((crossed) => crossed !== null);
  const { labels } = zoning;
  const beyond = (from: number): number[] =>
    [...space.neighboursOf(from)].filter((next) => isWalkable(grid, next) && labels[next] !== labels[cell]);
  return beyond(cell).map((next) => {
    const further = labels[next] === 0 ? beyond(next).find((each) => labels[each] !== 0) : undefined;
    return further === undefined ? [cell, next] : [cell, next, further];
  });
}

/** The way out by a straight walk to one side, if there is one. */
function crossFrom(grid: Grid, { labels }: Zoning, cell: number, side: number): number[] | null {
  const first = beside(grid, cell, side);
  if (!isWalkable(grid, first) || labels[first] === labels[cell]) return null;
  const crossed = [cell];
  for (let next = first; isWalkable(grid, next); next = beside(grid, next, side)) {
    crossed.push(next);
    if (labels[next] === labels[cell]) break;
    if (labels[next] !== 0) return crossed;
    if (crossed.length > THICKEST_WALL + 1) break;
  }
  return [cell, first];
}

/** Empties the set into groups whose cells touch by a side or a corner. */
function touchingGroups(grid: Grid, cells: Set<number>): number[][] {
  const groups: number[][] = [];
  for (const first of cells) {
    const group = [first];
    cells.delete(first);
    for (const cell of group)
      for (const next of cellsTouching(grid, cell)) if (cells.delete(next)) group.push(next);
    groups.push(group);
  }
  return groups;
}

function cellsTouching(grid: Grid, cell: number): Iterable<number> {
  if (grid.space) return grid.space.neighboursOf(cell);
  return [cell, beside(grid, cell, 1), beside(grid, cell, 2)].flatMap((inRow) =>
    inRow < 0 ? [] : [inRow - grid.width, inRow, inRow + grid.width],
  );
}

function middleOf(grid: Grid, cells: readonly number[]): number {
  const centres = cells.map((cell) => centreOf(grid, cell));
  const meanOf = (axis: "x" | "y"): number => centres.reduce((sum, at) => sum + at[axis], 0) / centres.length;
  const mean = { x: meanOf("x"), y: meanOf("y") };
  const gaps = centres.map((centre) => distance(centre, mean));
  return cells[gaps.reduce((best, gap, i) => (gap < gaps[best] ? i : best), 0)];
}

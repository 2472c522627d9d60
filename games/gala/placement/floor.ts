// The floor that the party has, and what is still free of it.
import {
  cellAt,
  distance,
  flood,
  getCell,
  type Grid,
  isBlocked,
  type Point,
  type Random,
  setCell,
} from "earshot";
import { remotest } from "../../kit/placement/remotest.js";
import { enclosureOf, outlookOf, scored } from "../../kit/placement/surroundings.js";

export interface Floor {
  readonly grid: Grid;
  readonly random: Random;
  /** How many cells it had before anything was put on it. */
  readonly size: number;
  free: readonly Point[];
  readonly appeal: Readonly<Record<Site, (place: Point) => number>>;
}

export type Site = "by a wall" | "in the open";

/** An outlook of this many cells is room enough. */
const ROOMY = 24;
/** The appeal of a place that is not the kind of site wanted. */
const UNSUITED = 0.2;
/** The walk from one side of a piece of furniture to another is no longer than this, in cells. */
const LONGEST_DETOUR = 12;
const SIDES = [
  { x: 0, y: -1 },
  { x: 1, y: 0 },
  { x: 0, y: 1 },
  { x: -1, y: 0 },
];

export function createFloor(
  grid: Grid,
  cells: readonly Point[],
  taken: readonly Point[],
  random: Random,
): Floor {
  const room = (place: Point): number => Math.min(ROOMY, outlookOf(grid, place));
  const used = new Set(taken.map((place) => cellAt(grid, place)));
  return {
    grid,
    random,
    size: cells.length,
    free: cells.filter((place) => !used.has(cellAt(grid, place))),
    appeal: {
      "by a wall": scored(cells, (place) => room(place) * (wallBeside(grid, place) ? 1 : UNSUITED)),
      "in the open": scored(
        cells,
        (place) => outlookOf(grid, place) * (enclosureOf(grid, place) === 0 ? 1 : UNSUITED),
      ),
    },
  };
}

/** Takes a free cell that is far from some others, and keeps those beside it clear. There must be one. */
export function claim(floor: Floor, site: Site, others: readonly Point[]): Point {
  const place = remotest(floor.grid, floor.free, others, floor.random, floor.appeal[site]);
  floor.free = floor.free.filter((other) => distance(other, place) > 1);
  return place;
}

/** Makes a cell a piece of furniture, unless that would cut a way or a short cut. */
export function standFurniture(grid: Grid, place: Point): void {
  const sides = SIDES.map(({ x, y }) => ({ x: place.x + x, y: place.y + y })).filter(
    (side) => !isBlocked(grid, side),
  );
  if (sides.length === 0) return;
  const before = getCell(grid, place);
  setCell(grid, place, { terrain: "low" });
  const reached = new Set(flood(grid, [sides[0]], { maxCost: LONGEST_DETOUR }).cells);
  if (sides.some((side) => !reached.has(cellAt(grid, side)))) setCell(grid, place, before);
}

/** The step to a wall that shares a side with a cell, if one does. */
export function wallBeside(grid: Grid, { x, y }: Point): Point | undefined {
  return SIDES.find((step) => getCell(grid, { x: x + step.x, y: y + step.y }).terrain === "wall");
}

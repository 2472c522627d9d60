import {
  canWalkStraight,
  cellAt,
  centreOf,
  doorAt,
  flood,
  type Grid,
  type Point,
  type Random,
  randomIndex,
  type Walker,
} from "earshot";
import { type Level, mainArea } from "earshot/levels";

export const PLAYER: Walker = { opensDoors: true, isPlayer: true };
export const GUARD: Walker = { opensDoors: true };

/** However large the level, play keeps within this walk of one spot, and to this many cells. Stairs make a walk longer. */
const LIMITS = { flat: { radius: 48, cells: 1200 }, layered: { radius: 70, cells: 2400 } };
/** Of this many spots the one with most room round it is taken, which avoids dead ends and locked closets. */
const TRIES = 6;

/** The cells to play in, nearest to their middle first: round `anchor`, or somewhere in the level's main area. */
export function territoryOf(level: Level, anchor: Point | undefined, random: Random): Point[] {
  const { grid } = level;
  const { radius, cells } = grid.space ? LIMITS.layered : LIMITS.flat;
  if (anchor) return placesNear(grid, anchor, radius, PLAYER).slice(0, cells);
  const area = mainArea(level);
  if (area.length === 0) return [];
  const tries = Array.from({ length: TRIES }, () => centreOf(grid, area[randomIndex(random, area.length)]));
  return tries
    .map((middle) => territoryOf(level, middle, random))
    .reduce((best, places) => (places.length > best.length ? places : best));
}

/** Where something may be put within a walk of a point, nearest first. Doorways and links are kept clear, and a body must fit. */
export function placesNear(grid: Grid, from: Point, maxCost: number, walker: Walker): Point[] {
  return flood(grid, [from], { ...walker, maxCost })
    .cells.map((cell) => centreOf(grid, cell))
    .filter((place) => !doorAt(grid, place) && !grid.exits.has(cellAt(grid, place)))
    .filter((place) => !grid.space || canWalkStraight(grid, place, place));
}

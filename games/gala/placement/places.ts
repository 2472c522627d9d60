// Where the guests go.
import { clamp, type Grid, moveBody, type Place, type Point, pointAt } from "earshot";
import type { Level, LevelGuard } from "earshot/levels";
import { marked } from "../../kit/placement/marked.js";
import { outlookOf } from "../../kit/placement/surroundings.js";
import { claim, type Floor, type Site, standFurniture, wallBeside } from "./floor.js";

interface Attraction {
  readonly kind: string;
  readonly capacity: number;
  readonly site: Site;
  /** A level that marks none gets one for so many cells of floor. */
  readonly cells: number;
  readonly isFurniture: boolean;
}

const ATTRACTIONS: readonly Attraction[] = [
  { kind: "dance", capacity: 7, site: "in the open", cells: 800, isFurniture: false },
  { kind: "bar", capacity: 3, site: "by a wall", cells: 280, isFurniture: true },
  { kind: "buffet", capacity: 3, site: "in the open", cells: 400, isFurniture: true },
  { kind: "art", capacity: 1, site: "by a wall", cells: 60, isFurniture: false },
];

/** A place has room for one guest for so many cells of floor that are in view of it. */
const CELLS_PER_SEAT = 6;
/** In cells: from a cell's centre to a picture on its wall, and from a guard to whoever comes with news. */
const HANGING = 0.49;
const AUDIENCE = 1.5;

/** `others` are what the places keep away from. */
export function placeAttractions(level: Level, floor: Floor, others: readonly Point[]): Place[] {
  const { grid } = level;
  const taken = [...others];
  return ATTRACTIONS.flatMap(({ kind, capacity: most, site, cells, isFurniture }) => {
    const spots = marked(level, kind);
    const count = spots.length || Math.round(floor.size / cells);
    while (spots.length < count && floor.free.length > 0)
      spots.push(claim(floor, site, [...taken, ...spots]));
    taken.push(...spots);
    return spots.map((spot) => {
      if (isFurniture) standFurniture(grid, spot);
      const capacity = clamp(Math.floor(outlookOf(grid, spot) / CELLS_PER_SEAT), 1, most);
      return { kind, position: kind === "art" ? hung(grid, spot) : spot, capacity };
    });
  });
}

/** A guest can count on finding only a guard who holds a post. */
export function placesOfSecurity(grid: Grid, guards: readonly LevelGuard[]): Place[] {
  return guards
    .filter(({ route = [] }) => route.length < 2)
    .map(({ position, facing }) => ({
      kind: "security",
      position: moveBody(grid, position, pointAt({ x: 0, y: 0 }, facing, AUDIENCE)),
    }));
}

function hung(grid: Grid, spot: Point): Point {
  const { x, y } = wallBeside(grid, spot) ?? { x: 0, y: 0 };
  return { x: spot.x + x * HANGING, y: spot.y + y * HANGING };
}

import { quote } from "../../core/input-error.js";
import { distance, type Point } from "../../core/point.js";
import type { Extent, Terrain } from "../../space/grid/cells.js";
import { boundsOf } from "../bounds.js";
import { LOW_WALL, WALL } from "../draft.js";
import { checkCrossings, checkExtent } from "../limits.js";
import { refuseAt } from "../place.js";
import { crossingsOf, fillShape } from "./fill-shape.js";
import type { Obstacles, Shape, Stencil } from "./obstacles.js";

/** Offsets that differ by less than this many cells are the same one, added up in another order. */
const SAME_OFFSET = 1e-6;

export interface Plan {
  readonly place: string;
  /** The map's size. An infinite map has none, and gives all its tiles instead. */
  readonly ground: Extent | Stencil[];
  readonly walls: Obstacles;
  readonly lowWalls: Obstacles;
}

export interface Layout {
  readonly terrain: Terrain;
  /** Where the grid's corner is on the map, in cells. */
  readonly origin: Point;
}

/**
 * The grid covers the ground, and any wall tile beyond it.
 * It lines up with the walls, so an offset of part of a cell moves the grid and distorts nothing.
 */
export function layWalls(plan: Plan): Layout {
  const { place, walls, lowWalls } = plan;
  const remainder = sharedRemainder([...walls.stencils, ...lowWalls.stencils]);
  const { left, top, width, height } = measure(plan, remainder);
  if (width <= 0 || height <= 0) refuseAt(place, "It has no cells. Draw some tiles on it.");
  checkExtent(place, width, height);
  checkCrossings(
    place,
    [...walls.shapes, ...lowWalls.shapes].reduce((sum, shape) => sum + crossingsOf(shape), 0),
  );

  const terrain = { width, height, flags: new Uint8Array(width * height) };
  const origin = { x: left + remainder.x, y: top + remainder.y };
  function lay({ stencils, shapes }: Obstacles, value: number): void {
    eachCell(stencils, remainder, (x, y) => (terrain.flags[(y - top) * width + x - left] = value));
    for (const shape of shapes) fillShape(terrain, seenFrom(origin, shape), value);
  }
  // Walls go last, because a wall that stands in water still blocks sight.
  lay(lowWalls, LOW_WALL);
  lay(walls, WALL);
  return { terrain, origin };
}

function measure({ ground, walls, lowWalls }: Plan, remainder: Point) {
  let [left, top, right, bottom] = Array.isArray(ground)
    ? [Infinity, Infinity, -Infinity, -Infinity]
    : [0, 0, ground.width, ground.height];
  function include(x: number, y: number): void {
    left = Math.min(left, x);
    top = Math.min(top, y);
    right = Math.max(right, x + 1);
    bottom = Math.max(bottom, y + 1);
  }
  if (Array.isArray(ground)) {
    eachCell(ground, remainder, include);
    // Round a finite map, shapes that fence it in are cut off instead: the edge is a wall already.
    for (const shape of [...walls.shapes, ...lowWalls.shapes]) {
      const { x, y, width, height } = boundsOf(seenFrom(remainder, shape).corners);
      include(x, y);
      include(x + width - 1, y + height - 1);
    }
  } else eachCell([...walls.stencils, ...lowWalls.stencils], remainder, include);
  return { left, top, width: right - left, height: bottom - top };
}

function eachCell(
  stencils: readonly Stencil[],
  remainder: Point,
  visit: (x: number, y: number) => void,
): void {
  for (const { offset, eachCell } of stencils) {
    const [dx, dy] = [Math.round(offset.x - remainder.x), Math.round(offset.y - remainder.y)];
    eachCell((x, y) => visit(x + dx, y + dy));
  }
}

function seenFrom(origin: Point, { corners, closed }: Shape): Shape {
  return { corners: corners.map(({ x, y }) => ({ x: x - origin.x, y: y - origin.y })), closed };
}

/** The part of a cell by which all the layers are offset. */
function sharedRemainder(stencils: readonly Stencil[]): Point {
  if (stencils.length === 0) return { x: 0, y: 0 };
  const [{ offset: first, name }] = stencils;
  for (const { offset, offsetInPixels, place } of stencils) {
    const whole = {
      x: first.x + Math.round(offset.x - first.x),
      y: first.y + Math.round(offset.y - first.y),
    };
    if (distance(offset, whole) < SAME_OFFSET) continue;
    refuseAt(
      place,
      `Its offset, (${offsetInPixels.x}, ${offsetInPixels.y}) pixels, puts its walls out of line with those of ` +
        `${quote(name)}. Make the offsets differ by whole tiles, or choose layers with "walls".`,
    );
  }
  return { x: first.x - Math.round(first.x), y: first.y - Math.round(first.y) };
}

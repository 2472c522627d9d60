// Two bodies that meet feel it, in any light and from any side.
import { distance, type Point, pointBetween } from "../core/point.js";
import { cellAt, OPAQUE, pointOn } from "../space/grid/cells.js";
import type { Grid } from "../space/grid/grid.js";
import { BODY_RADIUS } from "../space/paths/body-radius.js";
import { canTouch } from "../space/sight/line-of-sight.js";
import type { Target } from "./truth.js";

/** An NPC's own options. One without a `radius` has the usual body. */
export interface Feeler {
  readonly sightRange: number;
  readonly radius?: number;
}

/** Where something was on the tick before. Without one, it is taken to have stood still. */
export interface Stride {
  readonly from: Point;
}

/** A move of more cells than this between two ticks is a teleport, which touches nobody on the way. */
const LONGEST_STRIDE = 5;
/** A move that starts and ends within this many cells of the two ends of a link went through the link. */
const NEAR_LINK = 1;

/** Where something touches an NPC, or did on its straight way to where it is. Null if it does not, or the NPC is blind. */
export function touchPoint(
  grid: Grid,
  position: Point,
  { sightRange, radius = BODY_RADIUS.default }: Feeler,
  { position: point, radius: size = BODY_RADIUS.default }: Pick<Target, "position" | "radius">,
  stride?: Stride,
): Point | null {
  const range = radius + size;
  const away = distance(position, point);
  if (away > range + LONGEST_STRIDE || sightRange === 0) return null;
  const touch = away <= range ? point : stride && passingPoint(grid, position, range, point, stride);
  return touch && canTouch(grid, position, touch) && !(grid.flags[cellAt(grid, touch)] & OPAQUE)
    ? pointOn(grid, touch)
    : null;
}

/** The point of a stride that is nearest to `position`, if that is in range and the stride passes no wall and takes no link. */
function passingPoint(grid: Grid, position: Point, range: number, to: Point, { from }: Stride): Point | null {
  const dx = to.x - from.x;
  const dy = to.y - from.y;
  const squared = dx * dx + dy * dy;
  const share = ((position.x - from.x) * dx + (position.y - from.y) * dy) / squared;
  if (!(share > 0 && share < 1) || squared > LONGEST_STRIDE * LONGEST_STRIDE) return null;
  const nearest = pointBetween(from, to, share);
  return distance(position, nearest) <= range && canTouch(grid, from, to) && !isAlongLink(grid, from, to)
    ? nearest
    : null;
}

function isAlongLink({ links }: Grid, from: Point, to: Point): boolean {
  const joins = (start: Point, end: Point): boolean =>
    distance(start, from) <= NEAR_LINK && distance(end, to) <= NEAR_LINK;
  return links.some((link) => joins(link.from, link.to) || joins(link.to, link.from));
}

// Where a body is, as opposed to where it is going.
import { checkList, checkObject, checkPoint, checkTexts, findById } from "../../core/checks.js";
import { InputError, refuseUnknown } from "../../core/input-error.js";
import { copyPoint, distance, type Point } from "../../core/point.js";
import { areaAt, areaLabels, nearestOpen } from "../../space/grid/areas.js";
import { isBlocked, isInside } from "../../space/grid/cells.js";
import type { Grid } from "../../space/grid/grid.js";
import type { Group } from "./context.js";
import type { Mover } from "./mover.js";
import { fillNeighbours } from "./neighbours.js";

/** The game's word for where somebody really is. */
export interface Placement {
  readonly id: string;
  readonly position: Point;
}

export function checkPlacements(what: string, movers: readonly Mover[], given: readonly Placement[]): void {
  checkList(`${what}s`, given);
  if (given.length === 0) return;
  const ids = new Set(movers.map(({ id }) => id));
  given.forEach((placement, i) => {
    checkObject(`${what}s[${i}]`, placement);
    if (!ids.has(placement.id)) findById(what, movers, placement.id);
    checkPoint(`${what}s[${i}].position`, placement.position);
  });
}

/** Starts a frame: those whom the game has placed are its to move, and the rest are ours. */
export function placeMovers(grid: Grid, movers: readonly Mover[], given: readonly Placement[]): void {
  const placed = given.length > 0 ? new Map(given.map(({ id, position }) => [id, position])) : null;
  for (const body of movers) {
    const position = placed?.get(body.id);
    body.isDriven = position !== undefined;
    body.wedgedAt = position && isBlocked(grid, position) ? copyPoint(position) : null;
    body.isPlaceStale = false;
    if (!position) continue;
    body.position = freePlace(grid, body, copyPoint(position));
    body.before.position = body.position;
  }
}

/** Starts a tick. */
export function findFeet({ grid, afoot }: Group, bodies: readonly Mover[]): void {
  for (const body of bodies) {
    body.before.position = body.position = freePlace(grid, body, body.position);
    body.before.facing = body.facing;
  }
  fillNeighbours(afoot, bodies);
}

/** Somebody who is knocked into a wall, or has one close on them, comes out on their own side if that is near. */
function freePlace(grid: Grid, body: Mover, position: Point): Point {
  if (!isBlocked(grid, position)) return position;
  const nearest = nearestOpen(grid, position) ?? position;
  const area = areaAt(grid, body.position);
  if (area === 0 || areaAt(grid, nearest) === area) return nearest;
  const labels = areaLabels(grid);
  const ownSide = nearestOpen(grid, position, (cell) => labels[cell] === area);
  return ownSide && distance(ownSide, position) < distance(nearest, position) + 2 ? ownSide : nearest;
}

export function checkOnMap(grid: Grid, name: string, position: Point): void {
  checkPoint(name, position);
  if (isInside(grid, position)) return;
  throw new InputError(
    `${name} is (${position.x}, ${position.y}), off the ${grid.width} × ${grid.height} map. ` +
      "Give it in cells: level.toCells converts pixels.",
  );
}

export function checkFooting(grid: Grid, name: string, position: Point): void {
  checkOnMap(grid, name, position);
  if (!isBlocked(grid, position)) return;
  throw new InputError(
    `${name} is (${position.x}, ${position.y}), inside a wall or a closed door. Put it on open floor.`,
  );
}

export function checkKeys(grid: Grid, name: string, keys: readonly string[]): void {
  checkTexts(name, keys);
  const known = [...new Set(grid.doors.flatMap(({ key }) => key ?? []))];
  for (const key of keys) if (!known.includes(key)) refuseUnknown("key", key, known);
}

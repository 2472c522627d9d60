import { checkList, checkObject, checkPoint } from "../../core/checks.js";
import { distance, type Point } from "../../core/point.js";
import type { Tracer } from "../../core/trace.js";
import { checkHeight } from "../../space/grid/cells.js";
import type { Door } from "../../space/grid/fittings.js";
import { putDoor } from "../../space/grid/grid-changes.js";
import { checkRadius } from "../../space/paths/body-radius.js";
import { catchUp, levelLayoutOf, settle } from "./site.js";
import type { LevelDirector } from "./state.js";

/** A body that `applyLocks` must not close a door on. You can pass an agent of a world as it is. */
export interface DoorUser {
  readonly position: Point;
  /** The body's radius in cells. It is needed only if it is over 1. */
  readonly radius?: number;
}

/**
 * How near the centre of a door's cell keeps the door open, in cells. The player must be in it. An NPC has a door
 * opened from some way off, so it holds the door from `reach` plus its radius, which counts as at least 1.
 */
const HOLDS_DOOR = { player: 1.25, reach: 1.7 };

/**
 * Locks and closes the doors in `director.locked` on the grid, and unlocks the doors that the director has released.
 * Call it on every frame. Returns the ids of the doors that it closed.
 *
 * A door stays locked while it is open for an NPC. It is closed once the player is more than 1.25 cells from it, and
 * each of `bodies` is more than 2.7 cells from it (further for a radius over 1).
 *
 * A player who slips through behind an NPC unlocks that zone and the route back from it. To prevent that, stop the
 * player at the doors in `director.locked`, whether they are open or not.
 *
 * Also call this after `restoreWorld` or `restoreGrid`. That works with a restored director, and with a director that
 * has run on since the save.
 */
export function applyLocks(
  director: LevelDirector,
  bodies: readonly DoorUser[] = [],
  trace?: Tracer,
): string[] {
  const layout = levelLayoutOf(director, trace);
  const { site } = layout;
  const { grid } = site;
  checkList("bodies", bodies);
  for (const body of bodies) {
    checkObject("A body", body);
    checkPoint("The position of a body", body.position);
    checkHeight(grid, "The position of a body", body.position);
    if (body.radius !== undefined) checkRadius(body.radius);
  }
  catchUp(site);
  if (!site.isSettled) settle(layout, trace);

  const { locks, locked, player } = director;
  const isHeld = (door: Door): boolean =>
    (player !== null && isNear(door, player.position, HOLDS_DOOR.player)) ||
    bodies.some(({ position, radius = 1 }) => isNear(door, position, HOLDS_DOOR.reach + Math.max(1, radius)));
  const closed: string[] = [];
  for (const id of new Set([...locks.applied, ...locked])) {
    const door = grid.doors[site.doorIndex.get(id)!];
    const isLocked = locked.includes(id);
    const isClosing = isLocked && door.open && !isHeld(door);
    if (isClosing) closed.push(id);
    if (isLocked && !locks.everApplied.includes(id)) locks.everApplied.push(id);
    putDoor(grid, door, door.open && !isClosing, isLocked);
  }
  locks.applied = [...locked];
  return closed;
}

function isNear({ cells }: Door, point: Point, reach: number): boolean {
  return cells.some((cell) => distance(cell, point) < reach);
}

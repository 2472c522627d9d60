import { distance, type Door, doorAt, type Grid, hypot, type Point } from "earshot";
import { PLAYER_RADIUS } from "./prowler.js";

/** As much of a game's world as its doors need. */
interface Premises {
  readonly grid: Grid;
  readonly state: { readonly player: { readonly position: Point } };
}

export const LOCKED = "The door is locked.";

/** The player pushes a door that is this far ahead of their centre. */
const PUSH_REACH = PLAYER_RADIUS + 0.1;
/** Anybody nearer than this to a doorway's centre, on both axes, is in the way of the door. */
const IN_THE_WAY = 0.5 + PLAYER_RADIUS / 2;
/** Somebody who is over or under a doorway is at least this far from it. */
const OTHER_STOREY = 1.5;

/** The door that the player is walking into, if any. */
export function doorAhead({ grid, state }: Premises, move: Point): Door | undefined {
  const { position } = state.player;
  const reach = PUSH_REACH / (hypot(move.x, move.y) || 1);
  return (
    doorAt(grid, { ...position, x: position.x + move.x * reach, y: position.y + move.y * reach }) ?? undefined
  );
}

export function isObstructed(door: Door, people: readonly { readonly position: Point }[]): boolean {
  return people.some(({ position }) =>
    door.cells.some(
      (cell) =>
        Math.max(Math.abs(cell.x - position.x), Math.abs(cell.y - position.y)) < IN_THE_WAY &&
        distance(cell, position) < OTHER_STOREY,
    ),
  );
}

import { canOpen, type Door, doorAt, hypot, type Point, setDoor } from "earshot";
import type { World } from "../world.js";
import { makeOwnNoise } from "./noise.js";
import { PLAYER_RADIUS, walkerOf } from "./player.js";

/** The player pushes a door that is this far ahead of their centre. */
const PUSH_REACH = PLAYER_RADIUS + 0.1;
/** Anybody nearer than this to a doorway's centre, on both axes, is in the way of the door. */
const IN_THE_WAY = 0.5 + PLAYER_RADIUS / 2;

/** Walking into a door opens it. */
export function pushDoor(world: World, move: Point): void {
  const { position } = world.state.player;
  const reach = PUSH_REACH / (hypot(move.x, move.y) || 1);
  const door = doorAt(world.grid, { x: position.x + move.x * reach, y: position.y + move.y * reach });
  if (door && !door.open) swingDoor(world, door);
}

/** The player opens or closes a door, silently if sneaking. One that they unlock stays unlocked. */
export function swingDoor(world: World, door: Door): void {
  const { grid, state } = world;
  if (door.open ? isObstructed(world, door) : !canOpen(door, walkerOf(state.player))) return;
  setDoor(grid, door.id, door.open ? { open: false } : { open: true, locked: false });
  if (state.player.gait !== "sneak") makeOwnNoise(state, "door");
}

/** A guard has asked. It asks only for doors that it has the key to. */
export function answerDoor(world: World, id: string, open: boolean): void {
  const door = world.grid.doors.find((door) => door.id === id)!;
  if (open || !isObstructed(world, door)) setDoor(world.grid, id, { open });
}

export function isObstructed({ squad, state }: World, door: Door): boolean {
  return [state.player, ...squad.guards].some(({ position }) =>
    door.cells.some(({ x, y }) => Math.max(Math.abs(x - position.x), Math.abs(y - position.y)) < IN_THE_WAY),
  );
}

import { canOpen, type Door, type Point, setDoor } from "earshot";
import { doorAhead, isObstructed, LOCKED } from "../../kit/stealth/doors.js";
import { walkerOf } from "../../kit/stealth/prowler.js";
import { refuse } from "../../refusal.js";
import type { World } from "../state.js";
import { makeOwnNoise } from "./noise.js";

/** Walking into a door opens it. */
export function pushDoor(world: World, move: Point): void {
  const door = doorAhead(world, move);
  if (door && !door.open) swingDoor(world, door);
}

/** Whether somebody is in the doorway. */
export function isInUse({ guards, state }: World, door: Door): boolean {
  return isObstructed(door, [state.player, ...guards]);
}

/** The player opens or closes a door, silently if sneaking. One that they unlock stays unlocked. */
export function swingDoor(world: World, door: Door): void {
  const { grid, state } = world;
  if (!door.open && !canOpen(door, walkerOf(state.player)))
    return refuse(state, `${LOCKED} You have no key for it.`);
  setDoor(grid, door.id, door.open ? { open: false } : { open: true, locked: false });
  if (state.player.gait !== "sneak") makeOwnNoise(state, "door");
}

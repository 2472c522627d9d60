import { noteDoorUsed, type Spot } from "earshot";
import { clearRefusal, refuse } from "../../refusal.js";
import type { HauntInput } from "../input.js";
import type { DoorView, HauntState, RoomView, World } from "../state.js";
import { atHand } from "./at-hand.js";
import { makeNoise } from "./news.js";
import { cast } from "./spells.js";

export function tryDoor(world: World, room: RoomView, input: HauntInput): void {
  const { director, survey, state } = world;
  const door = atHand(room.doors, state.player.spot.x);
  if (!input.enter && !(door && isPushing(state, door, input))) return;
  if (!door) return refuse(state, "No door is in reach.");
  if (door.isLocked) return refuse(state, "The door is locked. Offerings open more rooms.");
  if (isBarred(world, door.id)) return refuse(state, "Something is holding the door shut.");
  clearRefusal(state);
  const { x } = survey.rooms.get(door.beyond)!.doors.find(({ id }) => id === door.id)!;
  makeNoise(state, "door");
  noteDoorUsed(director, door.id);
  state.metrics.doorsUsed++;
  state.player = { ...state.player, stillHeld: Math.sign(input.move) };
  cast(state, "leaving", { room: door.beyond, x });
}

/** Whether the monster stands in a door. */
export function isBarred({ settings, stalker }: World, door: string): boolean {
  return stalker.blocking === door && !settings.harmless;
}

/** A key that was held down through the last door does not send one straight back. */
function isPushing({ player }: HauntState, { side, x }: DoorView, { move }: HauntInput): boolean {
  if (side === "back" || player.spot.x !== x || player.stillHeld !== 0) return false;
  return side === "left" ? move < 0 : move > 0;
}

export function comeIn(state: HauntState, spot: Spot): void {
  if (!state.visited.includes(spot.room)) state.visited = [...state.visited, spot.room];
  state.player = { ...state.player, spot };
  cast(state, "entering");
}

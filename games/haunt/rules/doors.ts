import { noteDoorUsed, type Spot } from "earshot";
import type { HauntInput } from "../input.js";
import type { HauntState } from "../state.js";
import type { DoorView, RoomView } from "../survey.js";
import type { World } from "../world.js";
import { atHand } from "./at-hand.js";
import { makeNoise } from "./news.js";
import { cast } from "./spells.js";

export function tryDoor(world: World, room: RoomView, input: HauntInput): void {
  const { director, survey, state } = world;
  const door = atHand(room.doors, state.player.spot.x);
  if (!door || door.isLocked || isBarred(world, door.id) || !(input.enter || isPushing(state, door, input)))
    return;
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

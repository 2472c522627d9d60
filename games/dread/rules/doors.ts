// A door opens to anybody who walks into it, and swings shut by itself. That leaves the use button for knocking.
import { type Point, setDoor } from "earshot";
import { toSeconds } from "../../clock.js";
import { doorAhead, isObstructed } from "../../kit/stealth/doors.js";
import type { World } from "../state.js";

const AJAR_SECONDS = 2;

export function pushDoor(world: World, move: Point): void {
  const door = doorAhead(world, move);
  if (door && !door.open) openDoor(world, door.id);
}

export function openDoor({ grid, state }: World, door: string): void {
  setDoor(grid, door, { open: true });
  state.ajar = [...state.ajar.filter((other) => other.door !== door), { door, tick: state.tick }];
}

export function swingDoorsShut({ grid, npcs, state }: World): void {
  for (const ajar of state.ajar) {
    const door = grid.doors.find(({ id }) => id === ajar.door)!;
    if (
      toSeconds(state.tick - ajar.tick) < AJAR_SECONDS ||
      isObstructed(door, [state.player, ...npcs.agents])
    )
      continue;
    setDoor(grid, door.id, { open: false });
    state.ajar = state.ajar.filter((other) => other !== ajar);
  }
}

// The station's doors slide open for whoever walks into them, and shut by themselves. Bulkheads that start open stay so.
import {
  applyLocks,
  hordeTargets,
  notePlayerAt,
  canOpen,
  distance,
  type Door,
  type Point,
  setDoor,
} from "earshot";
import { toSeconds } from "../../clock.js";
import { doorAhead, LOCKED } from "../../kit/stealth/doors.js";
import { walkerOf } from "../../kit/stealth/prowler.js";
import { refuse } from "../../refusal.js";
import type { World } from "../state.js";

/** A door shuts once nobody has been within so many `cells` of it, beyond their radius, for so many `seconds`. */
const CLEAR = { cells: 1.2, seconds: 1.5 };

export function pushDoor(world: World, move: Point): void {
  const door = doorAhead(world, move);
  if (!door || door.open) return;
  if (canOpen(door, walkerOf(world.state.player))) openDoor(world, door.id);
  else refuse(world.state, LOCKED);
}

export function openDoor({ grid, state }: World, id: string): void {
  setDoor(grid, id, { open: true });
  state.doorsUsedAt[id] = state.tick;
}

export function shutDoors({ grid, npcs, horde, director, state }: World): void {
  const zombies = hordeTargets(horde);
  notePlayerAt(director, state.player.position);
  applyLocks(director, [...npcs.agents, ...zombies]);
  const isBy = ({ cells }: Door, position: Point, radius = 0): boolean =>
    cells.some((cell) => distance(cell, position) < CLEAR.cells + radius);
  for (const door of grid.doors) {
    const usedAt = state.doorsUsedAt[door.id];
    if (usedAt === undefined || toSeconds(state.tick - usedAt) < CLEAR.seconds) continue;
    const isInUse =
      [state.player, ...zombies].some(({ position }) => isBy(door, position)) ||
      npcs.agents.some(({ position, options }) => isBy(door, position, options.radius));
    if (isInUse) state.doorsUsedAt[door.id] = state.tick;
    else {
      setDoor(grid, door.id, { open: false });
      delete state.doorsUsedAt[door.id];
    }
  }
}

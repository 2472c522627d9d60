// An NPC plans on the level as it remembers it: the real walls, with doors and lamps as it last knew them.
// A lamp shines there only from its own place, and no torch does, so the mirror never shows where either has gone.
// One mirror of the grid serves every memory, and is switched from one to the next by changing only what differs.
import { type Door, isLightMoved } from "./fittings.js";
import { putDoor, putLight } from "./grid-changes.js";
import { createGridCache, type Grid, type Mirror } from "./grid.js";

/** A byte for each of a grid's doors, and then one for each lamp. It is never changed, only replaced. */
export type FittingStates = Uint8Array;

/** The bit for a door that is open, or a lamp that is on. */
export const OPEN_OR_ON = 1;
export const LOCKED = 2;
/** For a lamp, that bit says that it has been taken from its place. */
export const MOVED = LOCKED;

export function fittingStatesOf(grid: Grid): FittingStates {
  return Uint8Array.from([
    ...grid.doors.map(stateOfDoor),
    ...grid.lights.map((_, i) => stateOfLight(grid, i)),
  ]);
}

export function stateOfLight(grid: Grid, index: number): number {
  return (grid.lights[index].on ? OPEN_OR_ON : 0) | (isLightMoved(grid, index) ? MOVED : 0);
}

/** Whether the fitting with this index can be seen to differ in two states. A lock cannot be seen. */
export function looksDifferent({ doors }: Grid, index: number, state: number, other: number): boolean {
  return ((state ^ other) & (index < doors.length ? OPEN_OR_ON : OPEN_OR_ON | MOVED)) !== 0;
}

export function stateOfDoor({ open, locked }: Door): number {
  return (open ? OPEN_OR_ON : 0) | (locked ? LOCKED : 0);
}

/** The grid with its fittings in these states. It is good until the next call, and is always the same object. */
export function rememberedGrid(grid: Grid, states: FittingStates): Grid {
  if (states.length === 0 && grid.torches.size === 0) return grid;
  const mirror = (grid.cache.mirror ??= createMirror(grid));
  const { grid: copy, shown } = mirror;
  if (shown === states) return copy;
  const { doors, lights } = copy;
  for (let i = 0; i < states.length; i++) {
    if (shown[i] === states[i]) continue;
    if (i < doors.length) putDoor(copy, doors[i], (states[i] & OPEN_OR_ON) !== 0, (states[i] & LOCKED) !== 0);
    else putLight(copy, lights[i - doors.length], states[i] === OPEN_OR_ON);
  }
  if (!mirror.revisions.has(states)) mirror.revisions.set(states, --mirror.lowest);
  // What was derived from one memory is then still good when that memory is shown again.
  copy.revision = mirror.revisions.get(states)!;
  mirror.shown = states;
  return copy;
}

function createMirror(grid: Grid): Mirror {
  const copy: Grid = {
    ...grid,
    flags: grid.flags.slice(),
    doors: grid.doors.map((door) => ({ ...door })),
    lights: grid.lights.map((light, i) => ({
      ...light,
      position: grid.lightHomes[i],
      on: stateOfLight(grid, i) === OPEN_OR_ON,
    })),
    torches: new Map(),
    cache: createGridCache({ original: grid }),
  };
  return { grid: copy, shown: fittingStatesOf(grid), revisions: new WeakMap(), lowest: 0 };
}

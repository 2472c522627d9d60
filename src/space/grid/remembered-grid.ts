// An NPC plans on the level as it remembers it: the real walls, with doors and lamps as it last knew them.
// One mirror of the grid serves every memory, and is switched from one to the next by changing only what differs.
import { createChangeLog } from "./change-log.js";
import type { Door } from "./fittings.js";
import { putDoor, putLight } from "./grid-changes.js";
import type { Grid, Mirror } from "./grid.js";

/** A byte for each of a grid's doors, and then one for each lamp. It is never changed, only replaced. */
export type FittingStates = Uint8Array;

/** The bit for a door that is open, or a lamp that is on. */
export const OPEN_OR_ON = 1;
export const LOCKED = 2;

/** A mirror's revision counts the edits below this, and says which memory it shows above it. */
const REVISIONS_A_MEMORY = 0x1000000;

export function fittingStatesOf({ doors, lights }: Grid): FittingStates {
  return Uint8Array.from([...doors.map(stateOfDoor), ...lights.map(({ on }) => Number(on))]);
}

export function stateOfDoor({ open, locked }: Door): number {
  return (open ? OPEN_OR_ON : 0) | (locked ? LOCKED : 0);
}

/** The grid with its fittings in these states. It is good until the next call, and is always the same object. */
export function rememberedGrid(grid: Grid, states: FittingStates): Grid {
  if (states.length === 0) return grid;
  const mirror = (grid.cache.mirror ??= createMirror(grid));
  const { grid: copy, shown, serials } = mirror;
  if (shown === states) return copy;
  const { doors, lights } = copy;
  for (let i = 0; i < states.length; i++) {
    if (shown[i] === states[i]) continue;
    const isOn = (states[i] & OPEN_OR_ON) !== 0;
    if (i < doors.length) putDoor(copy, doors[i], isOn, (states[i] & LOCKED) !== 0);
    else putLight(copy, lights[i - doors.length], isOn);
  }
  if (!serials.has(states)) serials.set(states, ++mirror.count);
  // What was derived from one memory is then still good when that memory is shown again.
  copy.revision = serials.get(states)! * REVISIONS_A_MEMORY + grid.edits.count;
  mirror.shown = states;
  return copy;
}

function createMirror(grid: Grid): Mirror {
  const copy: Grid = {
    ...grid,
    flags: grid.flags.slice(),
    doors: grid.doors.map((door) => ({ ...door })),
    lights: grid.lights.map((light) => ({ ...light })),
    changes: createChangeLog(),
    cache: { original: grid },
  };
  return { grid: copy, shown: fittingStatesOf(grid), serials: new WeakMap(), count: 0 };
}

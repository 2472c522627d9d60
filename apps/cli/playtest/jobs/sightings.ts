import { bearing, cellAt, centreOf, fieldOfView, type Grid, InputError, wrapAngle } from "earshot";
import type { Lookout, Watcher } from "earshot/playtest";
import type { Sightings } from "./job.js";

/** A cone is far wider than anybody turns in this time, so nothing slips between two samples. */
const TICKS_BETWEEN_CONES = 10;

export interface SightingLog {
  note(lookout: Lookout, tick: number): void;
  finish(): Sightings;
}

export function createSightingLog({ width, height }: Grid): SightingLog {
  const spotted: number[] = [];
  const seen = new Set<number>();
  let [start, end, wasSpotted] = [0, 0, false];
  return {
    note({ grid, player, isSpotted, watchers }, tick) {
      if (grid.width !== width || grid.height !== height) {
        throw new InputError(
          "The grid from the game's lookout is not the size of the level's. Give a copy of that.",
        );
      }
      end = cellAt(grid, player);
      if (tick === 0) start = end;
      if (isSpotted && !wasSpotted) spotted.push(end);
      wasSpotted = isSpotted;
      if (tick % TICKS_BETWEEN_CONES === 0) for (const watcher of watchers) addCone(seen, grid, watcher);
    },
    finish: () => ({ start, end, spotted, seen: Uint32Array.from(seen) }),
  };
}

function addCone(seen: Set<number>, grid: Grid, { position, facing, options }: Watcher): void {
  for (const cell of fieldOfView(grid, position, options.sightRange)) {
    if (seen.has(cell)) continue;
    const aside = wrapAngle(bearing(position, centreOf(grid, cell)) - facing);
    if (Math.abs(aside) <= options.sightAngle / 2 || cell === cellAt(grid, position)) seen.add(cell);
  }
}

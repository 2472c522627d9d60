// Where things happened, over all the runs.
import { areaAt, centreOf, type Grid } from "earshot";
import type { Outcome } from "earshot/playtest";
import type { Sightings } from "../jobs/job.js";

export interface Heat {
  readonly grid: Grid;
  /** How often, by cell. */
  readonly spotted: Map<number, number>;
  readonly caught: Map<number, number>;
  /** In how many runs, by cell. */
  readonly seen: Uint32Array;
  /** The areas that the player started in. */
  readonly areas: Set<number>;
}

export function createHeat(grid: Grid): Heat {
  return {
    grid,
    spotted: new Map(),
    caught: new Map(),
    seen: new Uint32Array(grid.flags.length),
    areas: new Set(),
  };
}

export function addHeat(heat: Heat, { start, end, spotted, seen }: Sightings, outcome: Outcome): void {
  const count = (counts: Map<number, number>, cell: number) => counts.set(cell, (counts.get(cell) ?? 0) + 1);
  for (const cell of spotted) count(heat.spotted, cell);
  if (outcome === "lost") count(heat.caught, end);
  for (const cell of seen) heat.seen[cell]++;
  heat.areas.add(areaAt(heat.grid, centreOf(heat.grid, start)));
}

export function isReachable({ grid, areas }: Heat, cell: number): boolean {
  const area = areaAt(grid, centreOf(grid, cell));
  return area > 0 && areas.has(area);
}

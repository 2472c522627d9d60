// Where things happened, over all the runs.
import { areaAt, centreOf, type Grid } from "earshot";
import type { Incident, Sightings } from "../jobs/job.js";

/** How often, by player and then by cell. The only player of a game has no name. */
export type Counts = Map<string, Map<number, number>>;

export interface Heat {
  readonly grid: Grid;
  readonly spotted: Counts;
  readonly caught: Counts;
  /** In how many runs, by cell. */
  readonly seen: Uint32Array;
  /** The areas that a player started in. */
  readonly areas: Set<number>;
  /** How the first run was laid out. A game may place things differently in each. */
  layout?: Pick<Sightings, "starts" | "landmarks">;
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

export function addHeat(heat: Heat, { starts, spotted, caught, seen, landmarks }: Sightings): void {
  count(heat.spotted, spotted);
  count(heat.caught, caught);
  for (const cell of seen) heat.seen[cell]++;
  for (const { cell } of starts) heat.areas.add(areaAt(heat.grid, centreOf(heat.grid, cell)));
  heat.layout ??= { starts, landmarks };
}

function count(counts: Counts, incidents: readonly Incident[]): void {
  for (const { player, cell } of incidents) {
    const byCell = counts.get(player) ?? new Map<number, number>();
    counts.set(player, byCell.set(cell, (byCell.get(cell) ?? 0) + 1));
  }
}

export function listCounts(counts: Counts): (Incident & { readonly count: number })[] {
  return [...counts].flatMap(([player, byCell]) =>
    [...byCell].map(([cell, count]) => ({ player, cell, count })),
  );
}

export function isReachable({ grid, areas }: Heat, cell: number): boolean {
  const area = areaAt(grid, centreOf(grid, cell));
  return area > 0 && areas.has(area);
}

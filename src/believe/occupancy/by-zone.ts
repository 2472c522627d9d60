// A belief, summed over each zone. The cost is that of the belief's window.
import { cellAt } from "../../space/grid/cells.js";
import type { Grid } from "../../space/grid/grid.js";
import { zoningOf, zoningToName } from "../../space/zones/zones.js";
import type { Zoning } from "../../space/zones/zoning.js";
import { cellOf, likeliestCell, massIn, type OccupancyMap } from "./map.js";

/** The chance that a target is in one zone. */
export interface ZoneChance {
  /** Null stands for all the floor that is in no zone. */
  readonly zone: string | null;
  readonly chance: number;
}

interface Sum {
  readonly label: number;
  chance: number;
  /** The cell that holds the most, and how much that is. */
  cell: number;
  peak: number;
}

/** The chance that the target is in each zone that holds any belief, likeliest first. A hiding place counts where it opens. */
export function chanceByZone(grid: Grid, map: OccupancyMap): ZoneChance[] {
  const { zones, labels } = zoningOf(grid);
  return sumByZone(grid, labels, map).map(({ label, chance }) => ({
    zone: zones[label - 1]?.id ?? null,
    chance,
  }));
}

/** The likeliest cell of the likeliest zone, so that "most likely in the pantry" is true. It is -1 if there is none. */
export function cellToName(grid: Grid, map: OccupancyMap): number {
  const zoning = zoningToName(grid);
  return zoning ? (sumByZone(grid, zoning.labels, map)[0]?.cell ?? -1) : likeliestCell(grid, map);
}

function sumByZone(grid: Grid, labels: Zoning["labels"], map: OccupancyMap): Sum[] {
  const sums = new Map<number, Sum>();
  function add(cell: number, mass: number): void {
    const label = labels[cell];
    if (!sums.has(label)) sums.set(label, { label, chance: 0, cell, peak: 0 });
    const sum = sums.get(label)!;
    sum.chance += mass;
    if (mass > sum.peak) [sum.cell, sum.peak] = [cell, mass];
  }
  for (let slot = 0; slot < map.still.length; slot++) {
    const mass = massIn(map, slot);
    if (mass > 0) add(cellOf(grid, map, slot), mass);
  }
  map.hidden.forEach((mass, i) => mass > 0 && add(cellAt(grid, grid.hidingPlaces[i].position), mass));
  return [...sums.values()].sort((a, b) => b.chance - a.chance);
}

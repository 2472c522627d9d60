// A level as a directed graph, for the player. A region is connected floor that is all in one zone or in none, or all
// in one door. So openings, one-way links, passes and zones in several parts need no special cases after this.
import type { Point } from "../../core/point.js";
import { nearestOpen } from "../../space/grid/areas.js";
import { cellAt, SOLID } from "../../space/grid/cells.js";
import type { Grid } from "../../space/grid/grid.js";
import { offer, takeBest, withFrontier } from "../../space/paths/frontier.js";
import { canLeaveBy, mayCross } from "../../space/paths/passes.js";
import type { Walker } from "../../space/paths/walker.js";
import { beside } from "../../space/zones/floor-plan.js";
import { zoningOf } from "../../space/zones/zones.js";

export interface Region {
  /** It is null for a door, whatever zone that is drawn in. */
  readonly zone: string | null;
  readonly door: string | null;
  /** The regions that it leads to, and those that lead to it. */
  readonly next: Set<number>;
  readonly previous: Set<number>;
}

export interface RegionGraph {
  readonly regions: readonly Region[];
  /** By cell, the index of its region, or -1 in a wall. */
  readonly byCell: Int32Array;
  /** How many times a wall had been built or removed when it was made. */
  readonly rebuilds: number;
}

/** The player, if no door were locked. */
export function playerWith(passes: readonly string[] | null): Walker {
  return { isPlayer: true, opensDoors: true, triesLocks: true, passes: passes ?? undefined };
}

export function findRegions(grid: Grid, passes: readonly string[] | null): RegionGraph {
  const { flags, doorIndex, restrictions } = grid;
  const { zones, labels } = zoningOf(grid);
  const player = playerWith(passes);
  const isAlike = (a: number, b: number): boolean =>
    labels[a] === labels[b] &&
    doorIndex.get(a) === doorIndex.get(b) &&
    restrictions?.byCell[a] === restrictions?.byCell[b];
  const byCell = new Int32Array(flags.length).fill(-1);
  const regions: Region[] = [];
  const crossings: [from: number, to: number][] = [];
  for (let first = 0; first < flags.length; first++) {
    if (byCell[first] >= 0 || flags[first] & SOLID) continue;
    const door = grid.doors[doorIndex.get(first) ?? -1]?.id ?? null;
    const zone = door === null && labels[first] > 0 ? zones[labels[first] - 1].id : null;
    const index = (byCell[first] = regions.push({ zone, door, next: new Set(), previous: new Set() }) - 1);
    const cells = [first];
    for (const cell of cells) {
      for (const next of stepsFrom(grid, cell, player)) {
        if (byCell[next] === index) continue;
        // On a 3D level, a body may be able to leave a tight spot that it cannot enter.
        const isJoined =
          byCell[next] < 0 &&
          isAlike(cell, next) &&
          (!grid.space || stepsFrom(grid, next, player).includes(cell));
        if (isJoined) {
          byCell[next] = index;
          cells.push(next);
        } else crossings.push([cell, next]);
      }
      for (const exit of grid.exits.get(cell) ?? [])
        if (canLeaveBy(exit, player) && mayCross(grid, cell, exit.cell, player))
          crossings.push([cell, exit.cell]);
    }
  }
  for (const crossing of crossings) {
    const [from, to] = crossing.map((cell) => byCell[cell]);
    if (to < 0 || from === to) continue;
    regions[from].next.add(to);
    regions[to].previous.add(from);
  }
  return { regions, byCell, rebuilds: grid.cache.rebuilds };
}

/** A diagonal step on a flat grid cuts no corner, so it joins nothing that straight steps do not. */
function stepsFrom(grid: Grid, cell: number, player: Walker): number[] {
  const { space, flags } = grid;
  if (!space)
    return [0, 1, 2, 3]
      .map((side) => beside(grid, cell, side))
      .filter((next) => next >= 0 && !(flags[next] & SOLID) && mayCross(grid, cell, next, player));
  return withFrontier(grid, (frontier) => {
    offer(frontier, cell, -1, 0, 0);
    space.offerSteps(grid, frontier, takeBest(frontier), player);
    const steps: number[] = [];
    for (let next; (next = takeBest(frontier)) >= 0;) steps.push(next);
    return steps;
  });
}

/** The cell of a point. For one on a table or in a wall, it is the nearest floor. */
export function floorCellAt(grid: Grid, point: Point): number {
  const cell = cellAt(grid, point);
  return grid.flags[cell] & SOLID ? cellAt(grid, nearestOpen(grid, point) ?? point) : cell;
}

export interface Search {
  /** The regions that were entered, each with the number of doors on the way and the region before it, or -1. */
  readonly reached: Map<number, { readonly hops: number; readonly from: number }>;
  /** The regions that were met and not entered, in the order of their `hops`. */
  readonly stops: Map<number, number>;
}

/** Breadth-first search by the number of doors. With "previous", it finds the regions that lead to the sources. */
export function searchRegions(
  { regions }: RegionGraph,
  sources: readonly number[],
  canEnter: (region: Region, index: number) => boolean,
  direction: "next" | "previous" = "next",
): Search {
  const { reached, stops }: Search = { reached: new Map(), stops: new Map() };
  let layer = sources.filter((source) => source >= 0);
  for (const source of layer) reached.set(source, { hops: 0, from: -1 });
  for (let hops = 0; layer.length > 0; hops++) {
    const doors: number[] = [];
    for (const from of layer) {
      for (const index of regions[from][direction]) {
        if (reached.has(index) || stops.has(index)) continue;
        const isDoor = regions[index].door !== null;
        if (canEnter(regions[index], index)) {
          reached.set(index, { hops: hops + Number(isDoor), from });
          (isDoor ? doors : layer).push(index);
        } else stops.set(index, hops + 1);
      }
    }
    layer = doors;
  }
  return { reached, stops };
}

// Keeps the labels of connected areas right when one cell becomes wall or floor. Searches from each of its sides take
// turns until at most one is left going, so the work depends on the smaller parts and not on the size of the map.
import { forEachJoined } from "./areas.js";
import { SOLID } from "./cells.js";
import type { Grid } from "./grid.js";

/** A search from one side of the cell. Two that meet become one. */
interface Side {
  readonly cells: number[];
  /** Those whose neighbours have yet to be visited. */
  readonly waiting: number[];
}

/** Call it after the cell's flags have changed. */
export function mendAreas(grid: Grid, cell: number): void {
  const { cache } = grid;
  const { areas } = cache;
  const isOpen = !(grid.flags[cell] & SOLID);
  if (!areas || isOpen === areas.labels[cell] > 0) return;
  const { labels } = areas;
  labels[cell] = 0;
  const neighbours = new Set<number>();
  forEachJoined(grid, cell, (next) => labels[next] > 0 && neighbours.add(next));
  // Sides that have one label already are known to be joined.
  const seeds = isOpen
    ? [...new Map([...neighbours].map((next) => [labels[next], next])).values()]
    : [...neighbours];
  const [largest, ...others] = explore(grid, labels, seeds);
  if (isOpen) labels[cell] = largest ? labels[largest.cells[0]] : ++areas.count;
  for (const { cells } of others) {
    const label = isOpen ? labels[cell] : ++areas.count;
    for (const each of cells) labels[each] = label;
  }
}

/** The parts that the seeds are in. All but the first are complete. */
function explore(grid: Grid, labels: Int32Array, seeds: readonly number[]): Side[] {
  const owners = new Map(seeds.map((seed): [number, Side] => [seed, { cells: [seed], waiting: [seed] }]));
  const sides = new Set(owners.values());
  const going = (): Side[] => [...sides].filter(({ waiting }) => waiting.length > 0);
  for (let turns = going(); turns.length > 1; turns = going()) {
    for (const side of turns) {
      if (!sides.has(side)) continue;
      forEachJoined(grid, side.waiting.shift()!, (next) => {
        const owner = owners.get(next);
        if (owner === side || labels[next] === 0) return;
        const { cells, waiting } = owner ?? { cells: [next], waiting: [next] };
        for (const each of cells) {
          owners.set(each, side);
          side.cells.push(each);
        }
        for (const each of waiting) side.waiting.push(each);
        sides.delete(owner!);
      });
    }
  }
  return [...sides].sort((a, b) => b.waiting.length - a.waiting.length);
}

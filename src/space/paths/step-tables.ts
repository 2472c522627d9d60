// What searches have learnt about the steps of wide bodies: a table for each radius, with an entry for each node of the
// clearance lattice. An entry is 0 until a search reaches its node, and again after a wall near it has changed.
import type { Grid } from "../grid/grid.js";

export interface StepTable {
  readonly entries: Uint16Array;
  /** How far from its node an entry looks, in cells. */
  readonly reach: number;
}

/** Nodes are half a cell apart, and are numbered row by row. */
export const NODES_A_CELL = 4;
/** A grid keeps tables for this many radii, and then drops the one that was used longest ago. */
const MOST_TABLES = 8;

/** Entries do not depend on the state of doors, so a remembered grid uses the tables of the real one. */
export function stepTableOf(grid: Grid, radius: number, reach: number): Uint16Array {
  const tables = ((grid.cache.original ?? grid).cache.stepTables ??= new Map<number, StepTable>());
  const table = tables.get(radius) ?? { entries: new Uint16Array(grid.flags.length * NODES_A_CELL), reach };
  tables.delete(radius);
  if (tables.size === MOST_TABLES) tables.delete(tables.keys().next().value!);
  tables.set(radius, table);
  return table.entries;
}

/** Clears the entries that looked at a cell. */
export function invalidateSteps({ width, height, cache }: Grid, cell: number): void {
  const [x, y] = [cell % width, Math.floor(cell / width)];
  for (const { entries, reach } of cache.stepTables?.values() ?? []) {
    const first = (at: number): number => Math.max(0, Math.floor(2 * (at - reach)));
    const end = (at: number, cells: number): number =>
      Math.min(2 * cells, Math.ceil(2 * (at + 1 + reach)) + 1);
    for (let row = first(y); row < end(y, height); row++)
      entries.fill(0, 2 * width * row + first(x), 2 * width * row + end(x, width));
  }
}

// Cells that admit only those who have a pass. `paths/passes.ts` has the rules for moving among them.
import { checkTexts } from "../../core/checks.js";
import { InputError, quote } from "../../core/input-error.js";
import { isOneSlip } from "../../core/near-miss.js";
import type { Point } from "../../core/point.js";
import { cellAt, RESTRICTED, type Terrain } from "./cells.js";
import type { Grid } from "./grid.js";

/** Something that covers cells and may need a pass, such as a door. */
export interface Restriction {
  readonly cells: readonly Point[];
  readonly needs: string | null;
}

export interface Restrictions {
  /** Each list of passes that some cell needs. The first is empty. Where restrictions overlap, all are needed. */
  readonly needs: readonly (readonly string[])[];
  /** By cell, an index into `needs`. */
  readonly byCell: Uint32Array;
}

/** Marks the cells in `terrain`. It returns null if nothing needs a pass, so that such a map pays for none of this. */
export function installRestrictions(terrain: Terrain, list: readonly Restriction[]): Restrictions | null {
  if (list.every(({ needs }) => needs === null)) return null;
  const lists: string[][] = [[]];
  const byCell = new Uint32Array(terrain.flags.length);
  for (const { cells, needs } of list) {
    if (needs === null) continue;
    // By the index that a cell had, the one that it gets.
    const widened: number[] = [];
    for (const point of cells) {
      const cell = cellAt(terrain, point);
      byCell[cell] = widened[byCell[cell]] ??= lists.push([...lists[byCell[cell]], needs]) - 1;
      terrain.flags[cell] |= RESTRICTED;
    }
  }
  return { needs: lists, byCell };
}

/** The passes that some link or cell needs. */
export function passesNeededIn({ links, restrictions }: Grid): string[] {
  return [...links.flatMap(({ needs }) => needs ?? []), ...(restrictions?.needs.flat() ?? [])];
}

/** A pass that nothing needs is allowed, because one kind serves many levels. A misspelt one is refused. */
export function checkPasses(grid: Grid, name: string, passes: readonly string[]): void {
  checkTexts(name, passes);
  for (const pass of passes) {
    const needed = passesNeededIn(grid);
    const meant = !needed.includes(pass) && needed.find((other) => isOneSlip(pass, other));
    if (meant) throw new InputError(`Unknown pass in ${name}: ${quote(pass)}. Did you mean ${quote(meant)}?`);
  }
}

// Fits a restored horde to a game that has been patched since it was saved. Each function says what it changed.
import { InputError, quote } from "../../core/input-error.js";
import { isSameData } from "../../core/plain-data.js";
import { COMPASS_X, COMPASS_Y, HEADINGS, STILL } from "../../space/bits/compass.js";
import { NOWHERE, squareCentre, squareUnder } from "../../space/bits/square.js";
import { cellAt, centreOf, isInside, SHUT, SOLID } from "../../space/grid/cells.js";
import { edgeAcross } from "../../space/grid/edges.js";
import type { Grid } from "../../space/grid/grid.js";
import { ABOARD, type HordeState } from "./state.js";

/** A kind's name, and the lines of a save's outline that describe it. */
export interface KindOutline {
  readonly name: string;
  readonly lines: readonly string[];
}

/** Kinds are matched by name. A rule keeps nothing between ticks, so actors go on under the new rules as they are. */
export function fitKinds(
  { actors }: HordeState,
  saved: readonly KindOutline[],
  given: readonly KindOutline[],
): string[] {
  const { kind, rule, quarry, quarryKind } = actors;
  const indices = saved.map(({ name }) => given.findIndex((other) => other.name === name));
  const missing = saved.find((_, old) => indices[old] < 0 && kind.includes(old));
  if (missing) {
    throw new InputError(
      `This horde was saved with other kinds, and has actors of the kind ${quote(missing.name)}. ` +
        "Pass the same ones again: restoreHorde(grid, text, { kinds }).",
    );
  }

  const hasChanged = saved.map(({ lines }, old) => !isSameData(lines, given[indices[old]]?.lines));
  for (let id = 0; id < kind.length; id++) {
    if (indices[quarryKind[id]] < 0) quarry[id] = -1;
    quarryKind[id] = Math.max(0, indices[quarryKind[id]]);
    if (kind[id] === ABOARD) continue;
    if (hasChanged[kind[id]]) rule[id] = 0;
    kind[id] = indices[kind[id]];
  }
  return saved.flatMap(({ name }, old) => {
    if (indices[old] < 0) return `The kind ${quote(name)} is gone. It had no actors.`;
    return hasChanged[old]
      ? `The kind ${quote(name)} has changed, so its actors follow the new definition.`
      : [];
  });
}

/** Moves whatever is inside a wall to the open cell that is the fewest steps away. */
export function moveOutOfWalls(grid: Grid, state: HordeState): string[] {
  const { x, y, kind, step } = state.actors;
  let nearest: Int32Array | undefined;
  const exitFrom = (cell: number): number =>
    grid.flags[cell] & SOLID ? (nearest ??= nearestOpenCells(grid))[cell] : -1;

  let moved = 0;
  for (let id = 0; id < kind.length; id++) {
    const exit = kind[id] === ABOARD ? -1 : exitFrom(y[id] * grid.width + x[id]);
    if (exit < 0) continue;
    [x[id], y[id], step[id]] = [exit % grid.width, Math.floor(exit / grid.width), STILL];
    moved++;
  }
  const names = moved === 0 ? [] : [moved === 1 ? "1 actor was" : `${moved} actors were`];
  const site = state.vehicle === NOWHERE ? -1 : exitFrom(cellAt(grid, squareCentre(state.vehicle)));
  if (site >= 0) {
    state.vehicle = squareUnder(centreOf(grid, site));
    names.push("The vehicle was");
  }
  return names.map((name) => `${name} inside a wall, and moved to the nearest open cell.`);
}

/** By cell, the nearest open one, or -1 if there is none. One breadth-first search serves any number of actors. */
function nearestOpenCells(grid: Grid): Int32Array {
  const { flags } = grid;
  const nearest = Int32Array.from(flags, (own, cell) => (own & (SOLID | SHUT) ? -1 : cell));
  const queue = new Int32Array(flags.length);
  let end = 0;
  for (const cell of nearest) if (cell >= 0) queue[end++] = cell;
  for (let next = 0; next < end; next++) {
    const from = centreOf(grid, queue[next]);
    for (const way of HEADINGS) {
      const to = { x: from.x + COMPASS_X[way], y: from.y + COMPASS_Y[way] };
      const cell = cellAt(grid, to);
      if (!isInside(grid, to) || nearest[cell] >= 0) continue;
      if (edgeAcross(grid, queue[next], COMPASS_X[way], COMPASS_Y[way])) continue;
      nearest[cell] = nearest[queue[next]];
      queue[end++] = cell;
    }
  }
  return nearest;
}

// Storeys lie side by side on one grid. This finds the cells where they meet, whose walls let no sound through.
import type { Terrain } from "../grid/cells.js";
import { withoutFences } from "../grid/edges.js";
import { beside, spreadLabels, WALL } from "./floor-plan.js";

/** The bits of a cell's byte: another storey touches it anywhere, lies to its right, and lies below it. */
const [TOUCHES, RIGHT, BELOW] = [1, 2, 4];

/** `storeys` has a number above 0 in each cell whose storey was stated. The rest are filled in. */
export function findStoreyBorders(floorPlan: Terrain, storeys: Int32Array): Uint8Array {
  // Sound passes a fence as it does a low wall, so neither parts two storeys.
  const plan = { ...floorPlan, edges: floorPlan.edges && withoutFences(floorPlan.edges) };
  const { width, flags } = plan;
  for (let cell = 0; cell < flags.length; cell++) if (flags[cell] === WALL) storeys[cell] = 0;
  spreadLabels(plan, storeys, (_, to) => flags[to] !== WALL);
  fillWalls(plan, storeys);

  const borders = new Uint8Array(flags.length);
  const compare = (cell: number, other: number, side = 0): void => {
    if (other >= flags.length || storeys[cell] === storeys[other]) return;
    borders[cell] |= TOUCHES | side;
    borders[other] |= TOUCHES;
  };
  for (let cell = 0; cell < flags.length; cell++) {
    const x = cell % width;
    compare(cell, cell + width, BELOW);
    if (x > 0) compare(cell, cell + width - 1);
    if (x === width - 1) continue;
    compare(cell, cell + 1, RIGHT);
    compare(cell, cell + width + 1);
  }
  return borders;
}

/** Whether a straight step from a cell leads to another storey. */
export function leavesStorey(
  borders: Uint8Array,
  width: number,
  cell: number,
  dx: number,
  dy: number,
): boolean {
  return (borders[Math.min(cell, cell + dy * width + dx)] & (dy === 0 ? RIGHT : BELOW)) !== 0;
}

/** A wall takes the nearest storey. So does a sealed space, but as a whole, or sound would cross between storeys in it. */
function fillWalls(plan: Terrain, storeys: Int32Array): void {
  const { flags } = plan;
  const withoutEdges = { ...plan, edges: null };
  const queue = new Int32Array(flags.length);
  let end = 0;
  const take = (from: number, cell: number): void => {
    storeys[cell] = storeys[from];
    queue[end++] = cell;
  };
  for (let cell = 0; cell < flags.length; cell++) if (storeys[cell] !== 0) queue[end++] = cell;
  for (let head = 0; head < end; head++) {
    for (let side = 0; side < 4; side++) {
      const next = beside(withoutEdges, queue[head], side);
      if (next < 0 || storeys[next] !== 0) continue;
      take(queue[head], next);
      if (flags[next] === WALL) continue;
      for (let inner = end - 1; inner < end; inner++) {
        for (let way = 0; way < 4; way++) {
          const cell = beside(plan, queue[inner], way);
          if (cell >= 0 && storeys[cell] === 0 && flags[cell] !== WALL) take(next, cell);
        }
      }
    }
  }
}

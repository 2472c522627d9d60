// A level as it was made, with no regard to what has been built, broken, opened or closed since.
import { OPAQUE, SHUT, SOLID, type Terrain } from "../grid/cells.js";
import { edgeOn } from "../grid/edges.js";
import type { Grid } from "../grid/grid.js";

/** Each cell is one of these four. */
export const [FLOOR, LOW_WALL, WALL, DOORWAY] = [0, SOLID, SOLID | OPAQUE, SHUT];

export function floorPlanOf({ width, height, flags: current, edges, originals, doorIndex }: Grid): Terrain {
  const flags = new Uint8Array(current.length);
  for (let cell = 0; cell < flags.length; cell++) flags[cell] = current[cell] & WALL;
  for (const [cell, { terrain }] of originals)
    flags[cell] = terrain === "floor" ? FLOOR : terrain === "low" ? LOW_WALL : WALL;
  for (const cell of doorIndex.keys()) flags[cell] = DOORWAY;
  return { width, height, flags, edges };
}

/** The cell on one of a cell's four sides, or -1 off the map and beyond a thin wall. */
export function beside({ width, height, edges }: Terrain, cell: number, side: number): number {
  const dx = side === 1 ? -1 : +(side === 2);
  const dy = side === 0 ? -1 : +(side === 3);
  const x = (cell % width) + dx;
  const next = cell + dy * width + dx;
  if (x < 0 || x >= width || next < 0 || next >= width * height) return -1;
  return edges && edgeOn(edges, cell, dx, dy) ? -1 : next;
}

/** Gives unlabelled cells the label of the nearest labelled one, breadth first, by the steps that are allowed. `from` may name the only cells that such a step can start from. */
export function spreadLabels(
  plan: Terrain,
  labels: Int32Array,
  mayStep: (from: number, to: number) => boolean,
  from: Iterable<number> = labels.keys(),
): void {
  const queue = new Int32Array(labels.length);
  let end = 0;
  for (const cell of from) if (labels[cell] > 0) queue[end++] = cell;
  for (let head = 0; head < end; head++) {
    const cell = queue[head];
    for (let side = 0; side < 4; side++) {
      const next = beside(plan, cell, side);
      if (next < 0 || labels[next] !== 0 || !mayStep(cell, next)) continue;
      labels[next] = labels[cell];
      queue[end++] = next;
    }
  }
}

// A level as it was made, with no regard to what has been built, broken, opened or closed since.
import { type Extent, OPAQUE, SHUT, SOLID, type Terrain } from "../grid/cells.js";
import type { Grid } from "../grid/grid.js";

/** Each cell is one of these four. */
export const [FLOOR, LOW_WALL, WALL, DOORWAY] = [0, SOLID, SOLID | OPAQUE, SHUT];

export function floorPlanOf({ width, height, flags: current, originals, doorIndex }: Grid): Terrain {
  const flags = new Uint8Array(current.length);
  for (let cell = 0; cell < flags.length; cell++) flags[cell] = current[cell] & WALL;
  for (const [cell, { terrain }] of originals)
    flags[cell] = terrain === "floor" ? FLOOR : terrain === "low" ? LOW_WALL : WALL;
  for (const cell of doorIndex.keys()) flags[cell] = DOORWAY;
  return { width, height, flags };
}

/** The cell on one of a cell's four sides, or -1 off the map. */
export function beside({ width, height }: Extent, cell: number, side: number): number {
  if (side === 0) return cell >= width ? cell - width : -1;
  if (side === 1) return cell % width > 0 ? cell - 1 : -1;
  if (side === 2) return cell % width < width - 1 ? cell + 1 : -1;
  return cell < width * (height - 1) ? cell + width : -1;
}

/** Gives unlabelled cells the label of the nearest labelled one, breadth first, by the steps that are allowed. */
export function spreadLabels(
  extent: Extent,
  labels: Int32Array,
  mayStep: (from: number, to: number) => boolean,
): void {
  const queue = new Int32Array(labels.length);
  let end = 0;
  for (let cell = 0; cell < labels.length; cell++) if (labels[cell] !== 0) queue[end++] = cell;
  for (let head = 0; head < end; head++) {
    const cell = queue[head];
    for (let side = 0; side < 4; side++) {
      const next = beside(extent, cell, side);
      if (next < 0 || labels[next] !== 0 || !mayStep(cell, next)) continue;
      labels[next] = labels[cell];
      queue[end++] = next;
    }
  }
}

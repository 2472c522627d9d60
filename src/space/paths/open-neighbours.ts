// Which neighbours of a cell a search can still step to. It has no branches, because the processor cannot predict
// them.
import { SHUT, SOLID, type Terrain } from "../grid/cells.js";
import type { Frontier } from "./frontier.js";

/** From a closed cell: a bit for each step, in the order of `STEP_X`, that cuts no corner and leads to neither a wall nor a closed cell. */
export function openNeighbours(
  { width, height, flags }: Terrain,
  { marks, stamp }: Frontier,
  x: number,
  y: number,
): number {
  const cell = y * width + x;
  // A step off the map is replaced by the cell itself, which is closed.
  const east = x + 1 < width ? cell + 1 : cell;
  const west = x > 0 ? cell - 1 : cell;
  const down = y + 1 < height ? width : 0;
  const up = y > 0 ? -width : 0;
  const stops = SOLID | SHUT;
  const byEast = +((flags[east] & stops) === 0) & +(east !== cell);
  const byWest = +((flags[west] & stops) === 0) & +(west !== cell);
  const bySouth = +((flags[cell + down] & stops) === 0) & +(down !== 0);
  const byNorth = +((flags[cell + up] & stops) === 0) & +(up !== 0);
  // `SOLID` is the lowest bit, which is all that each of these keeps.
  return (
    (+(marks[east] <= stamp) & ~flags[east] & SOLID) |
    ((+(marks[west] <= stamp) & ~flags[west] & SOLID) << 1) |
    ((+(marks[cell + down] <= stamp) & ~flags[cell + down] & SOLID) << 2) |
    ((+(marks[cell + up] <= stamp) & ~flags[cell + up] & SOLID) << 3) |
    ((+(marks[east + down] <= stamp) & ~flags[east + down] & byEast & bySouth) << 4) |
    ((+(marks[east + up] <= stamp) & ~flags[east + up] & byEast & byNorth) << 5) |
    ((+(marks[west + down] <= stamp) & ~flags[west + down] & byWest & bySouth) << 6) |
    ((+(marks[west + up] <= stamp) & ~flags[west + up] & byWest & byNorth) << 7)
  );
}

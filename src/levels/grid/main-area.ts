import { areaAt, areaLabels, largestArea } from "../../space/grid/areas.js";
import { areaOf } from "../../space/grid/cells.js";
import type { Grid } from "../../space/grid/grid.js";
import type { Level } from "../level.js";

/** An area of fewer cells is a cupboard or a gap in the scenery, whatever is marked in it. */
export const FEWEST_CELLS = 24;

/**
 * Returns the indices of the cells where a level is played, in order. That is the player's area. With no player, it is
 * the area of 24 cells or more that has most markers, or else the largest. Size comes last because the largest area is
 * often the void round the building.
 */
export function mainArea(level: Level): number[] {
  const [labels, main] = [areaLabels(level.grid), mainLabel(level)];
  const cells: number[] = [];
  for (let cell = 0; main > 0 && cell < labels.length; cell++) if (labels[cell] === main) cells.push(cell);
  return cells;
}

/** As `areaAt` numbers them. It is 0 for a level that is all wall. */
export function mainLabel({ grid, markers }: Level): number {
  const player = markers.find(({ kind, position }) => kind === "player" && areaAt(grid, position) > 0);
  if (player) return areaAt(grid, player.position);
  const sizes = areaSizes(grid);
  const votes = sizes.map(() => 0);
  for (const { kind, position } of markers) {
    const label = areaAt(grid, position);
    if (kind !== "object" && sizes[label] >= FEWEST_CELLS) votes[label]++;
  }
  // On a 3D level, a roof may be larger than the floor under it.
  const largest = grid.space ? areaLabels(grid)[largestArea(grid)[0]] : -1;
  const sizeOf = (label: number): number => (label === largest ? Infinity : sizes[label]);
  return sizes.reduce(
    (best, _, label) => ((votes[label] - votes[best] || sizeOf(label) - sizeOf(best)) > 0 ? label : best),
    0,
  );
}

/** By area, its number of cells, or on a 3D level its square metres. */
export function areaSizes(grid: Grid): number[] {
  const sizes = [0];
  areaLabels(grid).forEach((label, cell) => {
    if (label > 0) sizes[label] = (sizes[label] ?? 0) + areaOf(grid, cell);
  });
  return sizes;
}

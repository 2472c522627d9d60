import type { Extent } from "../../space/grid/cells.js";

/** The cells that share a side with this one. */
export function neighboursOf({ width, height }: Extent, cell: number): number[] {
  const neighbours = [];
  if (cell >= width) neighbours.push(cell - width);
  if (cell % width > 0) neighbours.push(cell - 1);
  if (cell % width < width - 1) neighbours.push(cell + 1);
  if (cell < width * (height - 1)) neighbours.push(cell + width);
  return neighbours;
}

/** The cells in the outermost rows and columns. A corner comes twice. */
export function edgeCellsOf({ width, height }: Extent): number[] {
  const cells = [];
  for (let x = 0; x < width; x++) cells.push(x, (height - 1) * width + x);
  for (let y = 0; y < height; y++) cells.push(y * width, y * width + width - 1);
  return cells;
}

// Each storey of a 3D level as seen from above. It holds 3D code, so it is imported only for a 3D level.
import type { Point } from "earshot";
import type { Bounds } from "earshot/levels";
import { type MeshLevel, storeyAt } from "earshot/mesh";
import { VOXELS_A_METRE } from "../../../src/space/layered/bake.js";

export interface StoreyPlan {
  /** As in "Storey 2, at 3 m". */
  readonly title: string;
  /** The size of the whole level, in pixels. */
  readonly width: number;
  readonly height: number;
  readonly pixelsAMetre: number;
  /** By pixel, row by row, the cell of this storey that is there, or -1. */
  readonly cells: Int32Array;
  /** In whole metres: the part of the level that holds this storey, with a margin. */
  readonly bounds: Bounds;
  readonly holds: (point: Point) => boolean;
}

/** Only the cells that `isInBounds` count towards the bounds. */
export function storeyPlansOf(
  { grid, storeys, baked }: MeshLevel,
  isInBounds: (cell: number) => boolean = () => true,
): StoreyPlan[] {
  const { columns, cells: cellOf } = baked.bake.voxels;
  const { centres } = baked.bake.cells;
  const [width, height] = [grid.width * VOXELS_A_METRE, grid.height * VOXELS_A_METRE];
  const storeyOf = Int32Array.from(grid.flags, (_, cell) => storeyAt(storeys, centres[3 * cell + 2]));
  return storeys.map((storey, index) => {
    const cells = new Int32Array(width * height).fill(-1);
    let [left, top, right, bottom] = [grid.width, grid.height, 0, 0];
    for (let pixel = 0; pixel < cells.length; pixel++) {
      // Where a storey has one floor over another, the lowest is drawn.
      for (let voxel = columns[pixel]; voxel < columns[pixel + 1] && cells[pixel] < 0; voxel++)
        if (storeyOf[cellOf[voxel]] === index) cells[pixel] = cellOf[voxel];
      if (cells[pixel] < 0 || !isInBounds(cells[pixel])) continue;
      const [x, y] = [
        Math.floor((pixel % width) / VOXELS_A_METRE),
        Math.floor(pixel / width / VOXELS_A_METRE),
      ];
      [left, top] = [Math.min(left, x - 1), Math.min(top, y - 1)];
      [right, bottom] = [Math.max(right, x + 2), Math.max(bottom, y + 2)];
    }
    return {
      title: `Storey ${index + 1}, at ${storey.height} m`,
      width,
      height,
      pixelsAMetre: VOXELS_A_METRE,
      cells,
      bounds: { x: left, y: top, width: right - left, height: bottom - top },
      holds: (point) => storeyAt(storeys, point) === index,
    };
  });
}

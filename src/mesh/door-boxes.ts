import type { Point } from "../core/point.js";
import type { MeshLevel } from "./level.js";

/** The box that a closed door fills, in the level's coordinates and in metres. */
export interface DoorBox {
  /** The id of its door in the grid, or null for one that never opens. */
  readonly door: string | null;
  /** The two ends of its bottom edge. */
  readonly from: Point;
  readonly to: Point;
  readonly height: number;
  readonly thickness: number;
}

/** For drawing a level's doors, which `trianglesOf` leaves out because they move. */
export function doorBoxesOf({ baked, grid }: MeshLevel): DoorBox[] {
  return baked.bake.doors.map(({ cells, prism: { x, y, cos, sin, halfLength, halfWidth, bottom, top } }) => ({
    door: cells.length > 0 ? grid.doors[grid.doorIndex.get(cells[0])!].id : null,
    from: { x: x - cos * halfLength, y: y - sin * halfLength, z: bottom },
    to: { x: x + cos * halfLength, y: y + sin * halfLength, z: bottom },
    height: top - bottom,
    thickness: 2 * halfWidth,
  }));
}

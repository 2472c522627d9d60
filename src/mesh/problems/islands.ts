// The parts of a 3D level's floor that no step, door or link joins.
import { distance, type Point } from "../../core/point.js";
import { mainLabel } from "../../levels/grid/main-area.js";
import { areaLabels } from "../../space/grid/areas.js";
import { areaOf, centreOf } from "../../space/grid/cells.js";
import type { MeshLevel } from "../level.js";

export interface Island {
  /** What `areaAt` gives on it. */
  readonly label: number;
  readonly cells: readonly number[];
  /** In square metres. */
  readonly area: number;
  /** A place on it, near its middle. */
  readonly position: Point;
  /** Whether most of it has only sky above, and other floor below. */
  readonly isRoof: boolean;
}

/** The one where the level is played comes first, and then the others, largest first. */
export function islandsOf(level: MeshLevel): Island[] {
  const { grid } = level;
  const members: number[][] = [];
  areaLabels(grid).forEach((label, cell) => label > 0 && (members[label] ??= []).push(cell));
  const sumOf = (cells: readonly number[]): number =>
    cells.reduce((sum, cell) => sum + areaOf(grid, cell), 0);
  const main = mainLabel(level);
  return members
    .flatMap((cells, label) => ({
      label,
      cells,
      area: sumOf(cells),
      position: middleOf(cells.map((cell) => centreOf(grid, cell))),
      isRoof: 2 * sumOf(cells.filter(grid.space!.isRoof)) > sumOf(cells),
    }))
    .sort((a, b) => Number(b.label === main) - Number(a.label === main) || b.area - a.area);
}

/** The one that is nearest to their mean. */
function middleOf(points: readonly Point[]): Point {
  const meanOf = (axis: keyof Point): number =>
    points.reduce((sum, point) => sum + point[axis]!, 0) / points.length;
  const mean = { x: meanOf("x"), y: meanOf("y"), z: meanOf("z") };
  return points.reduce((best, point) => (distance(point, mean) < distance(best, mean) ? point : best));
}

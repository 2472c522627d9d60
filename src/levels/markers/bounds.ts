import { type Point, riseBetween } from "../../core/point.js";
import { cellAt } from "../../space/grid/cells.js";
import { clipBounds } from "../../space/zones/install-zones.js";
import type { Bounds, Level, Marker } from "../level.js";
import { coveredBy, spansOf } from "./span.js";

/** The centres of the cells of the level that are within a marker's bounds, row by row. In 3D, on its own floor. */
export function cellsOf({ grid }: Level, { bounds, position }: Marker): Point[] {
  const onMap = clipBounds(grid, bounds);
  if (!onMap || !grid.space) return onMap ? centresIn(onMap) : [];
  const { firstCellAt, centreOf } = grid.space;
  const floor = centreOf(cellAt(grid, position)).z!;
  return centresIn(onMap)
    .flatMap(({ x, y }) => {
      const first = firstCellAt(x, Math.floor(y));
      return Array.from({ length: firstCellAt(x + 1, Math.floor(y)) - first }, (_, i) => centreOf(first + i));
    })
    .filter(({ z }) => riseBetween(z!, floor) === 0);
}

export function boundsOf(outline: readonly Point[]): Bounds {
  const spans = spansOf(outline);
  const [columns, rows] = [coveredBy(spans.x), coveredBy(spans.y)];
  return { x: columns.first, y: rows.first, width: columns.count, height: rows.count };
}

export function cornersOf({ x, y, width, height }: Bounds): Point[] {
  return [
    { x, y },
    { x: x + width, y },
    { x: x + width, y: y + height },
    { x, y: y + height },
  ];
}

export function centresIn({ x, y, width, height }: Bounds): Point[] {
  return Array.from({ length: width * height }, (_, i) => ({
    x: x + (i % width) + 0.5,
    y: y + Math.floor(i / width) + 0.5,
  }));
}

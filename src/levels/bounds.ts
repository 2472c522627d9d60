import type { Point } from "../core/point.js";
import { clipBounds } from "../space/zones/install-zones.js";
import type { Bounds, Level, Marker } from "./level.js";
import { coveredBy, spansOf } from "./span.js";

/** The centres of the cells of the level that are within a marker's bounds, row by row. */
export function cellsOf({ grid }: Level, { bounds }: Marker): Point[] {
  const onMap = clipBounds(grid, bounds);
  return onMap ? centresIn(onMap) : [];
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

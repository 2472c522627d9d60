import type { Point } from "../../core/point.js";
import type { Terrain } from "../../space/grid/cells.js";
import { coveredBy, firstCentreFrom, middleOf, type Span, spansOf } from "../span.js";
import type { Shape } from "./obstacles.js";

/**
 * Marks the cells whose centres are in a shape. Where the shape passes between two centres and holds
 * neither, the nearer cell is marked too, so that nobody steps through a thin wall or a line.
 */
export function fillShape({ width, height, flags }: Terrain, shape: Shape, value: number): void {
  function fillRow(y: number, first: number, count: number): void {
    const [from, to] = [Math.max(first, 0), Math.min(first + count, width)];
    if (y >= 0 && y < height && from < to) flags.fill(value, y * width + from, y * width + to);
  }

  const [rows, columns] = [slice(shape, "y", "x"), slice(shape, "x", "y")];
  for (const { line, span } of rows) {
    const { first, count } = coveredBy(span);
    fillRow(line, first, count);
  }
  for (const { line, span } of columns) {
    // A thicker span holds only centres, which the rows have marked.
    const { first, count } = coveredBy(span);
    if (count === 1) fillRow(first, line, 1);
  }
  if (rows.length + columns.length > 0) return;
  const { x, y } = spansOf(shape.corners);
  fillRow(Math.floor(middleOf(y)), Math.floor(middleOf(x)), 1);
}

/** How many rows and columns a shape's edges cross, which is the work of filling it. */
export function crossingsOf(shape: Shape): number {
  return edgesOf(shape).reduce((sum, [a, b]) => sum + Math.abs(a.x - b.x) + Math.abs(a.y - b.y), 0);
}

/** Where the lines through the centres of rows, or of columns, are inside the shape. */
function slice(shape: Shape, across: keyof Point, along: keyof Point): { line: number; span: Span }[] {
  const crossings = new Map<number, number[]>();
  for (const edge of edgesOf(shape)) {
    const [from, to] = edge[0][across] < edge[1][across] ? edge : [edge[1], edge[0]];
    for (let line = firstCentreFrom(from[across]); line < firstCentreFrom(to[across]); line++) {
      const share = (line + 0.5 - from[across]) / (to[across] - from[across]);
      if (!crossings.has(line)) crossings.set(line, []);
      crossings.get(line)!.push(from[along] + share * (to[along] - from[along]));
    }
  }
  return [...crossings].flatMap(([line, places]) => {
    if (!shape.closed) return places.map((at) => ({ line, span: { min: at, max: at } }));
    places.sort((a, b) => a - b);
    return places.flatMap((min, i) => (i % 2 === 0 ? { line, span: { min, max: places[i + 1] } } : []));
  });
}

function edgesOf({ corners, closed }: Shape): Point[][] {
  const starts = closed ? corners : corners.slice(0, -1);
  return starts.map((corner, i) => [corner, corners[(i + 1) % corners.length]]);
}

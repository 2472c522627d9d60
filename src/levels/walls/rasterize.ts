import type { Point } from "../../core/point.js";
import { coveredBy, firstCentreFrom, middleOf, type Span, spansOf } from "../markers/span.js";
import type { Shape } from "./layer.js";

/** Some cells of one row. */
export interface Run {
  readonly y: number;
  readonly first: number;
  readonly count: number;
}

/**
 * The cells whose centres are in a shape. Where the shape passes between two centres and holds
 * neither, the nearer cell is taken too, so that nobody steps through a thin wall or a line.
 */
export function runsIn(shape: Shape): Run[] {
  const [rows, columns] = [slice(shape, "y", "x"), slice(shape, "x", "y")];
  if (rows.length + columns.length === 0) {
    const { x, y } = spansOf(shape.corners);
    return [{ y: Math.floor(middleOf(y)), first: Math.floor(middleOf(x)), count: 1 }];
  }
  const runs = rows.map(({ line, span }) => ({ y: line, ...coveredBy(span) }));
  for (const { line, span } of columns) {
    // A thicker span holds only centres, which the rows have taken.
    const { first, count } = coveredBy(span);
    if (count === 1) runs.push({ y: first, first: line, count: 1 });
  }
  return runs;
}

/** Whether the centre of any cell is in a closed shape. */
export function holdsCentre(shape: Shape): boolean {
  return slice(shape, "y", "x").some(({ span }) => firstCentreFrom(span.max) > firstCentreFrom(span.min));
}

/** How many rows and columns a shape's edges cross, which is the work of filling it. */
export function crossingsOf(shape: Shape): number {
  return segmentsOf(shape).reduce((sum, [a, b]) => sum + Math.abs(a.x - b.x) + Math.abs(a.y - b.y), 0);
}

/** Where the lines through the centres of rows, or of columns, are inside the shape. */
function slice(shape: Shape, across: "x" | "y", along: "x" | "y"): { line: number; span: Span }[] {
  const crossings = new Map<number, number[]>();
  for (const edge of segmentsOf(shape)) {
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

export function segmentsOf({ corners, closed }: Shape): Point[][] {
  const starts = closed ? corners : corners.slice(0, -1);
  return starts.map((corner, i) => [corner, corners[(i + 1) % corners.length]]);
}

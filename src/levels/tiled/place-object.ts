import { InputError } from "../../core/input-error.js";
import type { Point } from "../../core/point.js";
import type { Placement, Projection } from "../draft.js";
import { checkDoorSize } from "../limits.js";
import { hasWallName } from "./choose-walls.js";
import { outlineOf } from "./outline.js";
import type { WholeObject } from "./resolve-objects.js";

interface Span {
  readonly min: number;
  readonly max: number;
}

/** `index` stands in for the id that objects lacked before Tiled 0.11. */
export function placeObject(object: WholeObject, index: number, { toCells }: Projection): Placement {
  const { type, name = "", properties, place, rotation = 0 } = object;
  const outline = outlineOf(object).map(toCells);
  const [across, down] = [spanOf(outline.map(({ x }) => x)), spanOf(outline.map(({ y }) => y))];
  const isLine = (object.polygon ?? object.polyline) !== undefined;
  // A bare polygon on a collision layer is an obstacle, and must not call up a guard.
  const plainKind = isLine && !hasWallName(object.layer) ? "route" : "object";
  const marker = {
    id: object.id ? String(object.id) : `object-${index + 1}`,
    kind: (type.trim() || name.trim() || plainKind).toLowerCase(),
    name,
    position: isLine ? outline[0] : { x: middleOf(across), y: middleOf(down) },
    points: isLine ? outline : [],
    closed: object.polygon !== undefined,
    properties,
  };
  return { marker, place, cells: () => cellsIn(across, down, !isLine && rotation % 90 === 0) };
}

function spanOf(values: readonly number[]): Span {
  return { min: values.reduce((a, b) => Math.min(a, b)), max: values.reduce((a, b) => Math.max(a, b)) };
}

function middleOf({ min, max }: Span): number {
  return (min + max) / 2;
}

function cellsIn(across: Span, down: Span, fillsItsBox: boolean): Point[] {
  const [columns, rows] = [coveredBy(across), coveredBy(down)];
  checkDoorSize(columns.count * rows.count);
  if (!fillsItsBox && columns.count > 1 && rows.count > 1) {
    throw new InputError("A slanting door is not supported. Draw it along a row or a column.");
  }
  return Array.from({ length: columns.count * rows.count }, (_, i) => ({
    x: columns.first + (i % columns.count) + 0.5,
    y: rows.first + Math.floor(i / columns.count) + 0.5,
  }));
}

/** The cells whose centres are in the span. One that is too thin to hold a centre takes the cell at its middle. */
function coveredBy(span: Span): { first: number; count: number } {
  const first = Math.ceil(span.min - 0.5);
  const count = Math.ceil(span.max - 0.5) - first;
  return count > 0 ? { first, count } : { first: Math.floor(middleOf(span)), count: 1 };
}

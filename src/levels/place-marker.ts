import { InputError } from "../core/input-error.js";
import type { Point } from "../core/point.js";
import { boundsOf, centresIn } from "./bounds.js";
import type { Placement } from "./draft.js";
import type { Marker } from "./level.js";
import { checkDoorSize } from "./limits.js";
import { middleOf, type Span, spansOf } from "./span.js";

/** A corner this near the edge of its shape's box, in cells, is on it. */
const ON_EDGE = 1e-6;

/** A marker for something drawn in an editor. `outline` is its corners, in cells. */
export function placeMarker(
  place: string,
  fields: Omit<Marker, "position" | "bounds">,
  outline: readonly Point[],
): Placement {
  const spans = spansOf(outline);
  const position = fields.points[0] ?? { x: middleOf(spans.x), y: middleOf(spans.y) };
  const bounds = boundsOf(outline);
  function cells(): Point[] {
    checkDoorSize(bounds.width * bounds.height);
    const fillsItsBox =
      outline.length >= 4 && outline.every(({ x, y }) => isAtEnd(x, spans.x) && isAtEnd(y, spans.y));
    if (fillsItsBox || bounds.width === 1 || bounds.height === 1) return centresIn(bounds);
    throw new InputError("A slanting door is not supported. Draw it along a row or a column.");
  }
  return { marker: { ...fields, position, bounds }, place, cells };
}

function isAtEnd(value: number, { min, max }: Span): boolean {
  return Math.min(value - min, max - value) < ON_EDGE;
}

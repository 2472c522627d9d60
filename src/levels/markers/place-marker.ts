import { InputError } from "../../core/input-error.js";
import type { Point } from "../../core/point.js";
import { cellAt, isInside, type Terrain } from "../../space/grid/cells.js";
import { boundsOf, centresIn } from "./bounds.js";
import { FLOOR, type Placement } from "../draft.js";
import { roleOf } from "./kinds.js";
import type { Marker } from "../level.js";
import { checkDoorSize } from "../limits.js";
import { middleOf, type Span, spansOf } from "./span.js";
import { isFigureName } from "../walls/vocabulary.js";

/** A corner this near the edge of its shape's box, in cells, is on it. */
const ON_EDGE = 1e-6;

/**
 * A marker for something drawn in an editor. `outline` is its corners, in cells.
 * `feet` is given for a figure, which stands there and not in the middle of its picture.
 */
export function placeMarker(
  place: string,
  fields: Omit<Marker, "position" | "bounds">,
  outline: readonly Point[],
  feet?: Point,
): Placement {
  const spans = spansOf(outline);
  const position = fields.points[0] ?? feet ?? { x: middleOf(spans.x), y: middleOf(spans.y) };
  const bounds = boundsOf(outline);
  function cells(): Point[] {
    checkDoorSize(bounds.width * bounds.height);
    const fillsItsBox =
      outline.length >= 4 && outline.every(({ x, y }) => isAtEnd(x, spans.x) && isAtEnd(y, spans.y));
    if (fillsItsBox || bounds.width === 1 || bounds.height === 1) return centresIn(bounds);
    throw new InputError("A slanting door is not supported. Draw it along a row or a column.");
  }
  return { marker: { ...fields, position, bounds }, place, outline, cells };
}

/**
 * Where something stands that is drawn upright in this box: half a cell above the middle of its lower edge.
 * Undefined for what is not a figure. A character's box is one if it is a picture or taller than wide,
 * and that of any other kind of the game's own only if it is both.
 */
export function feetOf(
  kind: string,
  box: readonly Point[],
  isPicture: boolean,
  terrain: Terrain,
): Point | undefined {
  const { x, y } = spansOf(box);
  const [width, height] = [x.max - x.min, y.max - y.min];
  const isTall = height > width + ON_EDGE;
  const isTheGames = kind !== "" && !roleOf(kind);
  const isFigure = isFigureName(kind) ? isPicture || isTall : isPicture && isTall && isTheGames;
  if (!isFigure || height <= 1) return undefined;
  const feet = { x: middleOf(x), y: y.max - 0.5 };
  // A figure whose lower edge is over a wall is seen from above, and stands at its middle.
  return isInside(terrain, feet) && terrain.flags[cellAt(terrain, feet)] === FLOOR ? feet : undefined;
}

function isAtEnd(value: number, { min, max }: Span): boolean {
  return Math.min(value - min, max - value) < ON_EDGE;
}

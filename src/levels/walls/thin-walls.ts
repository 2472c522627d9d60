// Which walls lie along the sides of cells, and so become edges and block no cell.
import type { Point } from "../../core/point.js";
import type { Edge } from "../../space/grid/edges.js";
import { asFlag } from "../markers/properties.js";
import { firstCentreFrom, spansOf } from "../markers/span.js";
import type { Layer, Piece, Shape } from "./layer.js";
import { holdsCentre, segmentsOf } from "./rasterize.js";
import { labelsOf } from "./solidity.js";
import { meaningOfProperty, splitWords } from "./vocabulary.js";

/** The centres of two cells that share a side. */
export type Side = Pick<Edge, "from" | "to">;

/** How far from a border a thin wall may stray, in cells. It allows for rounding. */
const MOST_STRAY = 0.2501;
/** A closed shape that is shorter than this, in cells, is a post or a trunk. */
const LEAST_LENGTH = 0.75;
const MIDDLE = { x: 0.5, y: 0.5 };
/** grid-engine's properties, and the cell beyond the side that each closes. It ignores how a tile is flipped. */
const ONE_SIDED: Readonly<Record<string, Point>> = {
  ge_collide_left: { x: -0.5, y: 0.5 },
  ge_collide_right: { x: 1.5, y: 0.5 },
  ge_collide_up: { x: 0.5, y: -0.5 },
  ge_collide_down: { x: 0.5, y: 1.5 },
};

/** The sides that a shape runs along. There are none unless all of it is on the borders of cells. */
export function sidesAlong(shape: Shape): Side[] {
  const sides: Side[] = [];
  for (const [start, end] of segmentsOf(shape)) {
    const across = (["x", "y"] as const).filter((axis) =>
      [start, end].every((point) => Math.abs(point[axis] - Math.round(start[axis])) <= MOST_STRAY),
    );
    if (across.length === 0) return [];
    const along = across[0] === "x" ? "y" : "x";
    const border = Math.round(start[across[0]]);
    const last = firstCentreFrom(Math.max(start[along], end[along]));
    for (let cell = firstCentreFrom(Math.min(start[along], end[along])); cell < last; cell++) {
      const [from, to] = [border - 0.5, border + 0.5].map((at) =>
        along === "y" ? { x: at, y: cell + 0.5 } : { x: cell + 0.5, y: at },
      );
      sides.push({ from, to });
    }
  }
  if (!shape.closed) return sides;
  const { x, y } = spansOf(shape.corners);
  return Math.max(x.max - x.min, y.max - y.min) < LEAST_LENGTH || holdsCentre(shape) ? [] : sides;
}

/** The sides that grid-engine's properties close on a tile at (0, 0). */
export function markedSides({ type, properties }: Piece): Side[] {
  if (type !== "tile") return [];
  return Object.entries(ONE_SIDED).flatMap(([name, to]) =>
    asFlag(properties[name]) ? { from: MIDDLE, to } : [],
  );
}

/** The sides that a tile at (0, 0) closes, if that is all that it blocks. One that is closed all round is a wall. */
export function sidesOfTile(piece: Piece): Side[] {
  // Engines that go by a property such as `collides` block the whole tile, whatever its shapes are.
  if (
    Object.entries(piece.properties).some(
      ([name, value]) => asFlag(value) && meaningOfProperty(name) === "solid",
    )
  )
    return [];
  const marked = markedSides(piece);
  if (marked.length > 0) return marked.length < 4 ? marked : [];
  const byShape = (piece.shapesInCell?.() ?? []).map(sidesAlong);
  return byShape.every((sides) => sides.length > 0) ? byShape.flat() : [];
}

/** What a piece's own words say that it is, or else its layer's. */
export function statedKind(piece: Piece, layer: Layer): Edge["kind"] | undefined {
  const wordsOf = (thing: Pick<Piece, "names" | "properties">): string[] => [
    ...labelsOf(thing),
    ...Object.keys(thing.properties).filter((name) => asFlag(thing.properties[name])),
  ];
  for (const words of [wordsOf(piece), [layer.className, ...wordsOf(layer)]]) {
    const said = words.flatMap(splitWords).map((word) => word.replace(/s$/, ""));
    const kind = (["window", "fence"] as const).find((name) => said.includes(name));
    if (kind) return kind;
  }
  return undefined;
}

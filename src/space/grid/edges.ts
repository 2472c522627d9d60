// Thin walls, which lie on the side that two cells share. A cell's byte has two bits for each of its four sides, so
// each edge is stored in both of its cells.
import { checkChoice, checkFields, checkList, checkObject, checkPoint } from "../../core/checks.js";
import { refuse } from "../../core/input-error.js";
import type { Point } from "../../core/point.js";
import { cellAt, centreOf, EDGED, isInside, type Terrain } from "./cells.js";

/** Each kind stops all that the one before it does. */
const EDGE_KINDS = ["fence", "window", "wall"] as const;
/** It stops movement. */
export const FENCE = 1;
/** It also muffles sound. */
export const WINDOW = 2;
/** It also stops sight and light. */
export const THIN_WALL = 3;

/**
 * A thin wall on the side that two cells share. Both cells stay floor. Every kind stops bodies, paths, belief and
 * touch.
 *
 * | `kind` | Sight and light | Sound |
 * | --- | --- | --- |
 * | `"wall"` | Stopped | Loses `wallMuffle` |
 * | `"window"` | Pass | Loses `doorMuffle` |
 * | `"fence"` | Pass | Passes |
 *
 * Of two edges on one side, the higher in the table counts. A diagonal step or a line of sight that touches the very
 * end of an edge is stopped by it. A door is a cell, so leave a gap in the edges beside it. A horde's actors are
 * stopped by edges, but sense through them.
 */
export interface Edge {
  /** Any point in each of two cells that share a side. */
  readonly from: Point;
  readonly to: Point;
  readonly kind: (typeof EDGE_KINDS)[number];
}

/** Returns the bytes, or null if there is no edge, and sets `EDGED`. Of two edges on one side, the one that stops more wins. */
export function installEdges(terrain: Terrain, specs: readonly Edge[] = []): Uint8Array | null {
  checkList("edges", specs);
  if (specs.length === 0) return null;
  const { width, flags } = terrain;
  const edges = new Uint8Array(flags.length);
  specs.forEach((spec, i) => {
    const name = `edges[${i}]`;
    checkObject(name, spec);
    checkFields(`field of ${name}`, spec, ["from", "to", "kind"]);
    checkChoice(`${name}.kind`, spec.kind, EDGE_KINDS);
    const [from, to] = (["from", "to"] as const).map((end) => {
      checkPoint(`${name}.${end}`, spec[end]);
      if (!isInside(terrain, spec[end]))
        refuse(`${name}.${end}`, `on the ${width} × ${terrain.height} map`, spec[end]);
      return centreOf(terrain, cellAt(terrain, spec[end]));
    });
    const [dx, dy] = [to.x - from.x, to.y - from.y];
    if (Math.abs(dx) + Math.abs(dy) !== 1)
      refuse(`${name}.to`, `in a cell that shares a side with that of ${name}.from`, spec.to);
    const cell = cellAt(terrain, from);
    const rise = Math.max(0, EDGE_KINDS.indexOf(spec.kind) + 1 - edgeOn(edges, cell, dx, dy));
    edges[cell] += rise << shiftOf(dx, dy);
    edges[cellAt(terrain, to)] += rise << shiftOf(-dx, -dy);
    for (const { x, y } of [from, to])
      for (const along of [-1, 0, 1])
        flags[cellAt(terrain, { x: x + along * dy, y: y + along * dx })] |= EDGED;
  });
  return edges;
}

function shiftOf(dx: number, dy: number): number {
  return dx > 0 ? 0 : dx < 0 ? 2 : dy > 0 ? 4 : 6;
}

/** The kind of edge on one side of a cell, or 0. One of `dx` and `dy` is 0. */
export function edgeOn(edges: Uint8Array, cell: number, dx: number, dy: number): number {
  return (edges[cell] >> shiftOf(dx, dy)) & 3;
}

/** The strongest edge that a step from a cell touches, or 0. A diagonal step touches all four that meet at its corner. */
export function edgeAcross({ width, flags, edges }: Terrain, cell: number, dx: number, dy: number): number {
  if (!edges || !(flags[cell] & EDGED)) return 0;
  return dx === 0 || dy === 0 ? edgeOn(edges, cell, dx, dy) : edgeAtCorner(edges, width, cell, dx, dy);
}

/** The strongest of the four edges that meet at one corner of a cell, or 0. The corner must be inside the map. */
export function edgeAtCorner(edges: Uint8Array, width: number, cell: number, dx: number, dy: number): number {
  const next = cell + dy * width + dx;
  return Math.max(
    edgeOn(edges, cell, dx, 0),
    edgeOn(edges, cell, 0, dy),
    edgeOn(edges, next, -dx, 0),
    edgeOn(edges, next, 0, -dy),
  );
}

/** A copy that has no fences, and a window for each other edge. */
export function withoutFences(edges: Uint8Array): Uint8Array {
  return edges.map((sides) => sides & (WINDOW * 0b01010101));
}

/**
 * A grid's thin walls, as `createGrid` takes them. `from` is the centre of the cell to the left or above. With a box of
 * cells, it lists only those whose `from` is in the box.
 */
export function edgesOf(
  grid: Terrain,
  { left, top, right, bottom } = { left: 0, top: 0, right: grid.width, bottom: grid.height },
): Edge[] {
  const { width, height, edges } = grid;
  const found: Edge[] = [];
  for (let y = Math.max(0, Math.floor(top)); edges && y < Math.min(bottom, height); y++) {
    for (let x = Math.max(0, Math.floor(left)); x < Math.min(right, width); x++) {
      for (let dy = 0; dy <= 1; dy++) {
        const kind = EDGE_KINDS[edgeOn(edges, y * width + x, 1 - dy, dy) - 1];
        if (kind)
          found.push({ from: { x: x + 0.5, y: y + 0.5 }, to: { x: x + 1.5 - dy, y: y + 0.5 + dy }, kind });
      }
    }
  }
  return found;
}

/** The two ends of the side on which one of the edges from `edgesOf` lies, for drawing. */
export function endsOfEdge({ to: { x, y }, from }: Edge): [Point, Point] {
  return [
    { x: x - 0.5, y: y - 0.5 },
    { x: from.x + 0.5, y: from.y + 0.5 },
  ];
}

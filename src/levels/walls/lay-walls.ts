// From the chosen pieces to a grid of cells.
import type { Point } from "../../core/point.js";
import { cellAt, type Extent, isInside, type Terrain } from "../../space/grid/cells.js";
import type { Edge } from "../../space/grid/edges.js";
import { boundsOf, cornersOf } from "../markers/bounds.js";
import { LOW_WALL, WALL } from "../draft.js";
import { checkCrossings, checkExtent, checkStamps } from "../limits.js";
import { refuseAt } from "../files/place.js";
import { firstCentreFrom, middleOf, spansOf } from "../markers/span.js";
import {
  countOf,
  isPainted,
  type Layer,
  type LayeredMap,
  type Piece,
  type Selection,
  type Shape,
  unionOf,
} from "./layer.js";
import { crossingsOf, type Run, runsIn } from "./rasterize.js";
import { type Side, sidesAlong, sidesOfTile, statedKind } from "./thin-walls.js";

/** Where a grid lies on the map, in the map's unit. */
export interface Frame {
  readonly origin: Point;
  readonly cellSize: number;
}

export interface Layout extends Frame {
  readonly terrain: Terrain;
  readonly edges: Edge[];
}

export interface Survey {
  open: number;
  blocked: number;
  position?: Point;
}

/** The cells and the sides of cells that a piece blocks. */
interface Stamp {
  readonly runs: readonly Run[];
  readonly sides: readonly Side[];
  readonly kind: Edge["kind"];
}

type RunVisitor = (y: number, first: number, count: number, piece: Piece) => void;

/** How many cells of the grid may lie along one cell of a layer. */
const COARSEST = 16;

/** The grid covers the map, and any wall tile beyond it. */
export function layWalls(map: LayeredMap, walls: Selection, lowWalls: Selection): Layout {
  const all = unionOf([walls, lowWalls]);
  const aligned = alignWith(map, all);
  checkWork(map, aligned, all);
  const { left, top, width, height } = measure(map, aligned, all);
  if (!(width > 0 && height > 0)) refuseAt(map.place, "It has no cells. Draw some tiles on it.");
  checkExtent(map.place, width, height);

  const { cellSize } = aligned;
  const origin = { x: aligned.origin.x + left * cellSize, y: aligned.origin.y + top * cellSize };
  const layout = {
    origin,
    cellSize,
    edges: [],
    terrain: { width, height, flags: new Uint8Array(width * height) },
  };
  // Walls go last, because a wall that stands in water still blocks sight.
  fill(layout, lowWalls, LOW_WALL);
  fill(layout, walls, WALL);
  return layout;
}

/** By cell of the layout, 1 where the selection covers it. */
export function maskOf(layout: Layout, selection: Selection): Uint8Array {
  const flags = new Uint8Array(layout.terrain.flags.length);
  fill({ ...layout, edges: [], terrain: { ...layout.terrain, flags } }, selection, 1);
  return flags;
}

/** By cell of the layout, 1 where one of these layers is painted. */
export function paintedMask(layout: Layout, layers: readonly Layer[]): Uint8Array {
  const { width, height } = layout.terrain;
  const mask = { width, height, flags: new Uint8Array(width * height) };
  for (const layer of layers) {
    eachPaintedRun(layout, layer, (y, first, count) => fillRun(mask, y, first, count, 1));
    if (layer.bounds && !mask.flags.includes(0)) break;
  }
  return mask.flags;
}

/** How many uses of these pieces are on open and on blocked cells, and where the first open one is. */
export function survey(layout: Layout, layer: Layer, pieces: ReadonlySet<Piece>): Survey {
  const { terrain } = layout;
  const found: Survey = { open: 0, blocked: 0 };
  function visit(point: Point): void {
    if (!isInside(terrain, point)) return;
    if (terrain.flags[cellAt(terrain, point)]) found.blocked++;
    else if (found.open++ === 0) found.position = point;
  }
  eachPaintedRun(layout, layer, (y, x, _, piece) => pieces.has(piece) && visit({ x: x + 0.5, y: y + 0.5 }));
  // An object is judged by its middle.
  for (const [shape] of isPainted(layer) ? [] : [...pieces].map((object) => shapesOf(layout, object))) {
    const { x, y } = spansOf(shape.corners);
    visit({ x: middleOf(x), y: middleOf(y) });
  }
  return found;
}

export function toCells({ origin, cellSize }: Frame, { x, y }: Point): Point {
  return { x: (x - origin.x) / cellSize, y: (y - origin.y) / cellSize };
}

function fill(layout: Layout, { pieces, unpainted }: Selection, value: number): void {
  const { terrain } = layout;
  for (const layers of unpainted) {
    const painted = paintedMask(layout, layers);
    for (let cell = 0; cell < painted.length; cell++) if (!painted[cell]) terrain.flags[cell] = value;
  }
  for (const [layer, chosen] of pieces) {
    if (chosen.size === 0) continue;
    // What each tile covers is found once, and stamped wherever the tile is painted.
    const stamps = new Map<Piece, Stamp>();
    for (const piece of chosen) {
      const kind = (): Edge["kind"] => statedKind(piece, layer) ?? (value === LOW_WALL ? "fence" : "wall");
      if (!isPainted(layer)) press(layout, stampOf(shapesOf(layout, piece), kind), 0, 0, value);
      else if (piece.footprint) stamps.set(piece, stampOf(piece.footprint(), kind));
      else {
        const sides = layer.cellSize === layout.cellSize ? sidesOfTile(piece) : [];
        if (sides.length > 0) stamps.set(piece, { runs: [], sides, kind: kind() });
      }
    }
    eachPaintedRun(layout, layer, (y, first, count, piece) => {
      if (!chosen.has(piece)) return;
      const stamp = stamps.get(piece);
      if (stamp) press(layout, stamp, first, y, value);
      else fillRun(terrain, y, first, count, value);
    });
  }
}

function stampOf(shapes: readonly Shape[], kindOf: () => Edge["kind"]): Stamp {
  const byShape = shapes.map(sidesAlong);
  const sides = byShape.flat();
  const runs = shapes.filter((_, i) => byShape[i].length === 0).flatMap(runsIn);
  return { runs, sides, kind: sides.length > 0 ? kindOf() : "wall" };
}

/** A thin wall on the border of the map is left out, since all is wall beyond it. */
function press(
  { terrain, edges }: Layout,
  { runs, sides, kind }: Stamp,
  x: number,
  y: number,
  value: number,
): void {
  for (const run of runs) fillRun(terrain, y + run.y, x + run.first, run.count, value);
  for (const side of sides) {
    const [from, to] = [side.from, side.to].map((end) => ({ x: x + end.x, y: y + end.y }));
    if (isInside(terrain, from) && isInside(terrain, to)) edges.push({ from, to, kind });
  }
}

function fillRun(
  { width, height, flags }: Terrain,
  y: number,
  first: number,
  count: number,
  value: number,
): void {
  if (y < 0 || y >= height) return;
  const end = y * width + Math.min(first + count, width);
  for (let cell = y * width + Math.max(first, 0); cell < end; cell++) flags[cell] = value;
}

/** For each painted cell of a layer, the cells of the grid whose centres it holds. */
function eachPaintedRun(frame: Frame, layer: Layer, visit: RunVisitor): void {
  const [offset, scale] = [toCells(frame, layer.offset), layer.cellSize / frame.cellSize];
  if (scale === 1) {
    const [dx, dy] = [firstCentreFrom(offset.x), firstCentreFrom(offset.y)];
    return layer.eachCell((x, y, piece) => visit(y + dy, x + dx, 1, piece));
  }
  layer.eachCell((x, y, piece) => {
    const first = firstCentreFrom(offset.x + x * scale);
    const count = firstCentreFrom(offset.x + (x + 1) * scale) - first;
    const end = firstCentreFrom(offset.y + (y + 1) * scale);
    const top = firstCentreFrom(offset.y + y * scale);
    // A layer that is far coarser than the grid is never laid, but may be looked at.
    if (scale <= COARSEST && count > 0) for (let row = top; row < end; row++) visit(row, first, count, piece);
  });
}

function shapesOf(frame: Frame, object: Piece): Shape[] {
  return (object.footprint?.() ?? []).map(({ corners, closed }) => ({
    corners: corners.map((corner) => toCells(frame, corner)),
    closed,
  }));
}

/**
 * A cell is a square of the finest painted layer that holds walls, and the grid lines up with the one of those
 * that holds most. So an offset of part of a cell moves the grid and distorts nothing.
 */
function alignWith(map: LayeredMap, { pieces }: Selection): Frame {
  const named = pieces.size > 0 ? [...pieces.keys()] : map.layers;
  const painted = named.filter(isPainted);
  const sized = painted.length > 0 ? painted : named;
  const cellSize = sized.reduce((least, layer) => Math.min(least, layer.cellSize), sized[0]?.cellSize ?? 1);
  const coarse = painted.find((layer) => layer.cellSize > COARSEST * cellSize);
  if (coarse) {
    refuseAt(
      coarse.place,
      `Its grid of ${coarse.cellSize} pixels is over ${COARSEST} times the ${cellSize} of another layer of walls. ` +
        'Make the grids more alike, or choose layers with "walls".',
    );
  }
  const [most] = painted
    .filter((layer) => pieces.has(layer) && layer.cellSize === cellSize && layer.pieces.length > 0)
    .sort((a, b) => countOf(pieces.get(b)!) - countOf(pieces.get(a)!));
  const remainder = (offset = 0) => offset - Math.round(offset / cellSize) * cellSize;
  return { cellSize, origin: { x: remainder(most?.offset.x), y: remainder(most?.offset.y) } };
}

function checkWork({ place }: LayeredMap, frame: Frame, { pieces }: Selection): void {
  let [crossings, stamped] = [0, 0];
  for (const [layer, chosen] of pieces) {
    for (const piece of chosen) {
      for (const shape of isPainted(layer) ? (piece.footprint?.() ?? []) : shapesOf(frame, piece)) {
        const { width, height } = boundsOf(shape.corners);
        crossings += crossingsOf(shape);
        if (isPainted(layer)) stamped += piece.count * (width * height + crossingsOf(shape));
      }
    }
  }
  checkCrossings(place, crossings);
  checkStamps(place, stamped);
}

function isWithin(size: Extent, { bounds, offset, cellSize }: Layer): boolean {
  return cornersOf(bounds ?? { x: 0, y: 0, width: 0, height: 0 })
    .map(({ x, y }) => ({ x: offset.x + x * cellSize, y: offset.y + y * cellSize }))
    .every(({ x, y }) => x >= 0 && y >= 0 && x <= size.width && y <= size.height);
}

function measure({ size, layers }: LayeredMap, frame: Frame, { pieces }: Selection) {
  let [left, top, right, bottom] = size
    ? [0, 0, Math.ceil(size.width / frame.cellSize), Math.ceil(size.height / frame.cellSize)]
    : [Infinity, Infinity, -Infinity, -Infinity];
  function include(y: number, first: number, count: number): void {
    left = Math.min(left, first);
    top = Math.min(top, y);
    right = Math.max(right, first + count);
    bottom = Math.max(bottom, y + 1);
  }
  if (size) {
    // Round a finite map, shapes that fence it in are cut off instead: the edge is a wall already.
    for (const [layer, chosen] of pieces) {
      if (isWithin(size, layer) && frame.origin.x === 0 && frame.origin.y === 0) continue;
      eachPaintedRun(frame, layer, (y, first, count, piece) => chosen.has(piece) && include(y, first, count));
    }
  } else {
    for (const layer of layers) eachPaintedRun(frame, layer, include);
    const objects = [...pieces].flatMap(([layer, chosen]) => (isPainted(layer) ? [] : [...chosen]));
    for (const { corners } of objects.flatMap((object) => shapesOf(frame, object))) {
      const { x, y, width, height } = boundsOf(corners);
      include(y, x, width);
      include(y + height - 1, x, width);
    }
  }
  return { left, top, width: right - left, height: bottom - top };
}

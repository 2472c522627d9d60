import { cos, sin } from "../../core/maths.js";
import type { Point } from "../../core/point.js";
import { cornersOf } from "../markers/bounds.js";
import type { Bounds } from "../level.js";
import { readAs } from "../files/schema.js";
import type { Shape } from "../walls/layer.js";
import type { WholeObject } from "./resolve-objects.js";
import { OBJECT, type TiledObject } from "./schema.js";
import type { Tile } from "./tilesets.js";
import type { View } from "./view.js";

/** A quarter of an ellipse is drawn with this many straight lines. */
const ARC_STEPS = 8;
const [FLIPPED_X, FLIPPED_Y, FLIPPED_DIAGONALLY] = [0x80000000, 0x40000000, 0x20000000];

type Geometry = Omit<TiledObject, "id" | "properties">;

/** An object's corners on the map, in tiles: a line's or a polygon's own, or else those of its box. */
export function outlineOf(view: View, object: WholeObject): Point[] {
  const { tile, text } = object;
  if (tile) return placed(view, object, groundUnder(view, object, tile));
  const corners = cornersOfObject(object);
  // Text is written across the screen, whichever way the grid runs.
  return placed(view, object, text ? corners : corners.map(view.objectToScreen));
}

/** What an object blocks, in tiles: its tile's collision shapes if it has any, and otherwise all of it. */
export function footprintOf(view: View, object: WholeObject): Shape[] {
  const { tile, gid = 0 } = object;
  if (!tile)
    return [mapShape(shapeOf(object), (corners) => placed(view, object, corners.map(view.objectToScreen)))];
  if (tile.shapes.length === 0 || view.isIsometric)
    return [{ corners: outlineOf(view, object), closed: true }];
  const box = imageBoxOf(object, tile, { x: 0, y: 1 });
  return shapesIn(box, tile, gid & ~FLIPPED_DIAGONALLY).map((shape) =>
    mapShape(shape, (corners) => placed(view, object, corners)),
  );
}

/**
 * What a tile that is larger than a cell blocks, in tiles from the corner of the cell that it is painted on.
 * Tiled draws it upwards and to the right from the cell's bottom left corner. Undefined for a tile that fits its cell.
 */
export function footprintOnLayer(view: View, tile: Tile, gid: number): (() => Shape[]) | undefined {
  const { isIsometric, tileSize, toTiles } = view;
  // On an isometric map, a tall image is a tall thing that stands on one cell.
  const isBig = tile.width > tileSize.x || (tile.height > tileSize.y && !isIsometric);
  if (!isBig || tile.fitsGrid) return undefined;
  const [width, height] = gid & FLIPPED_DIAGONALLY ? [tile.height, tile.width] : [tile.width, tile.height];
  return () => {
    if (isIsometric) {
      const foot = { x: (width - tileSize.x) / 2 + tile.offset.x, y: tileSize.y };
      return [{ corners: diamondAbove(view, foot, width).map(toTiles), closed: true }];
    }
    const box = { x: tile.offset.x, y: tileSize.y - height + tile.offset.y, width, height };
    const shapes =
      tile.shapes.length > 0 ? shapesIn(box, tile, gid) : [{ corners: cornersOf(box), closed: true }];
    return shapes.map((shape) => mapShape(shape, (corners) => corners.map(toTiles)));
  };
}

/** The collision shapes of a tile that fits its cell, in tiles from the cell's corner. An isometric map has none. */
export function shapesInCell({ isIsometric, tileSize, toTiles }: View, tile: Tile, gid: number): Shape[] {
  if (isIsometric) return [];
  const size = gid & FLIPPED_DIAGONALLY ? [tile.height, tile.width] : [tile.width, tile.height];
  const [width, height] = tile.fitsGrid
    ? [tileSize.x, tileSize.y]
    : [size[0] || tileSize.x, size[1] || tileSize.y];
  const box = { x: tile.offset.x, y: tileSize.y - height + tile.offset.y, width, height };
  return shapesIn(box, tile, gid).map((shape) => mapShape(shape, (corners) => corners.map(toTiles)));
}

/** A tile's collision shapes, flipped and stretched as its image is when it is drawn in `box`. */
function shapesIn(box: Bounds, tile: Tile, gid: number): Shape[] {
  function intoBox(point: Point): Point {
    const shares = [point.x / (tile.width || box.width || 1), point.y / (tile.height || box.height || 1)];
    const [x, y] = gid & FLIPPED_DIAGONALLY ? shares.reverse() : shares;
    return {
      x: box.x + (gid & FLIPPED_X ? 1 - x : x) * box.width,
      y: box.y + (gid & FLIPPED_Y ? 1 - y : y) * box.height,
    };
  }
  return tile.shapes.map((fields) => {
    const object = readAs(OBJECT, `${tile.place}, a collision shape`, fields);
    const { x = 0, y = 0, rotation = 0 } = object;
    return mapShape(shapeOf(object), (corners) => turned(corners, { x, y }, rotation).map(intoBox));
  });
}

/** In pixels from the object's own position, with the curves of an ellipse or a capsule. */
function shapeOf(object: Geometry): Shape {
  const corners = object.ellipse || object.capsule ? roundedBox(object) : cornersOfObject(object);
  return { corners, closed: !object.polyline };
}

function cornersOfObject({ polygon, polyline, point, width = 0, height = 0 }: Geometry): Point[] {
  return polygon ?? polyline ?? (point ? [{ x: 0, y: 0 }] : cornersOf({ x: 0, y: 0, width, height }));
}

function mapShape({ corners, closed }: Shape, move: (corners: readonly Point[]) => Point[]): Shape {
  return { corners: move(corners), closed };
}

/** Takes pixels from the object's own position, about which Tiled turns it on the screen. */
function placed(view: View, object: WholeObject, corners: readonly Point[]): Point[] {
  const { x = 0, y = 0, rotation = 0, layer } = object;
  const pivot = view.objectToScreen({ x, y });
  return turned(corners, { x: layer.offset.x + pivot.x, y: layer.offset.y + pivot.y }, rotation).map(
    view.toTiles,
  );
}

function turned(corners: readonly Point[], pivot: Point, degrees: number): Point[] {
  const [cosine, sine] = turnOf(degrees);
  return corners.map(({ x, y }) => ({
    x: pivot.x + x * cosine - y * sine,
    y: pivot.y + x * sine + y * cosine,
  }));
}

/** A tile object's image is pinned by its tileset's anchor. On an isometric map it stands upright. */
function groundUnder(view: View, object: WholeObject, tile: Tile): Point[] {
  if (!view.isIsometric) return cornersOf(imageBoxOf(object, tile, { x: 0, y: 1 }));
  const { x, y, width, height } = imageBoxOf(object, { ...tile, offset: { x: 0, y: 0 } }, { x: 0.5, y: 1 });
  return diamondAbove(view, { x: x + width / 2, y: y + height }, width);
}

function imageBoxOf(object: WholeObject, tile: Tile, usualAnchor: Point): Bounds {
  const [width, height] = [object.width || tile.width, object.height || tile.height];
  const anchor = tile.anchor ?? usualAnchor;
  const x = width * (tile.offset.x / (tile.width || Infinity) - anchor.x);
  const y = height * (tile.offset.y / (tile.height || Infinity) - anchor.y);
  return { x, y, width, height };
}

/** The diamond on the screen that has this lowest corner and this width. */
function diamondAbove(view: View, foot: Point, width: number): Point[] {
  const side = view.toTiles({ x: width, y: 0 }).x;
  return cornersOf({ x: -side, y: -side, width: side, height: side })
    .map(view.toScreen)
    .map(({ x, y }) => ({ x: foot.x + x, y: foot.y + y }));
}

function roundedBox({ width = 0, height = 0, capsule }: Geometry): Point[] {
  const least = Math.min(width, height);
  const [rx, ry] = capsule ? [least / 2, least / 2] : [width / 2, height / 2];
  const hubs = cornersOf({ x: rx, y: ry, width: width - 2 * rx, height: height - 2 * ry });
  return hubs.flatMap((hub, quarter) =>
    Array.from({ length: ARC_STEPS + 1 }, (_, step) => {
      const [cosine, sine] = turnOf(180 + 90 * (quarter + step / ARC_STEPS));
      return { x: hub.x + rx * cosine, y: hub.y + ry * sine };
    }),
  );
}

/** Quarter turns are exact, so that a corner on a cell's edge does not slip into the next cell. */
function turnOf(degrees: number): [cosine: number, sine: number] {
  const angle = ((degrees % 360) / 180) * Math.PI;
  return degrees % 90 === 0 ? [Math.round(cos(angle)), Math.round(sin(angle))] : [cos(angle), sin(angle)];
}

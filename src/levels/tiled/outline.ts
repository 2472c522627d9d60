import { cos, sin } from "../../core/maths.js";
import type { Point } from "../../core/point.js";
import { cornersOf } from "../bounds.js";
import type { Shape } from "../walls/obstacles.js";
import type { WholeObject } from "./resolve-objects.js";
import type { Tile } from "./tilesets.js";
import type { View } from "./view.js";

/** A quarter of an ellipse is drawn with this many straight lines. */
const ARC_STEPS = 8;

/** An object's corners on the map, in tiles: a line's or a polygon's own, or else those of its box. */
export function outlineOf(view: View, object: WholeObject): Point[] {
  const { polygon, polyline, point, tile, text, width = 0, height = 0 } = object;
  if (tile) return placed(view, object, groundUnder(view, object, tile));
  const corners =
    polygon ?? polyline ?? (point ? [{ x: 0, y: 0 }] : cornersOf({ x: 0, y: 0, width, height }));
  // Text is written across the screen, whichever way the grid runs.
  return placed(view, object, text ? corners : corners.map(view.objectToScreen));
}

/** As `outlineOf`, but with the curves of an ellipse or a capsule. */
export function shapeOf(view: View, object: WholeObject): Shape {
  if (!object.ellipse && !object.capsule)
    return { corners: outlineOf(view, object), closed: !object.polyline };
  return { corners: placed(view, object, roundedBox(object).map(view.objectToScreen)), closed: true };
}

/** Takes pixels from the object's own position, about which Tiled turns it on the screen. */
function placed(view: View, object: WholeObject, corners: readonly Point[]): Point[] {
  const { x = 0, y = 0, rotation = 0, layer } = object;
  const pivot = view.objectToScreen({ x, y });
  const [cosine, sine] = turnOf(rotation);
  return corners.map((corner) =>
    view.toTiles({
      x: layer.offset.x + pivot.x + corner.x * cosine - corner.y * sine,
      y: layer.offset.y + pivot.y + corner.x * sine + corner.y * cosine,
    }),
  );
}

/** A tile object's image is pinned by its tileset's anchor. On an isometric map it stands upright. */
function groundUnder(view: View, object: WholeObject, tile: Tile): Point[] {
  const [width, height] = [object.width || tile.width, object.height || tile.height];
  const anchor = tile.anchor ?? { x: view.isIsometric ? 0.5 : 0, y: 1 };
  if (!view.isIsometric) {
    const x = width * (tile.offset.x / (tile.width || Infinity) - anchor.x);
    const y = height * (tile.offset.y / (tile.height || Infinity) - anchor.y);
    return cornersOf({ x, y, width, height });
  }
  // The diamond at the image's foot that is as wide as the image, as for a tile on a layer.
  const foot = { x: width * (0.5 - anchor.x), y: height * (1 - anchor.y) };
  const side = view.toTiles({ x: width, y: 0 }).x;
  return cornersOf({ x: -side, y: -side, width: side, height: side })
    .map(view.toScreen)
    .map(({ x, y }) => ({ x: foot.x + x, y: foot.y + y }));
}

function roundedBox({ width = 0, height = 0, capsule }: WholeObject): Point[] {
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

import { cos, sin } from "../../core/maths.js";
import type { Point } from "../../core/point.js";
import type { WholeObject } from "./resolve-objects.js";

/** An object's corners on the map, in pixels: a line's or a polygon's own, or else those of its box. */
export function outlineOf(object: WholeObject): Point[] {
  const { x = 0, y = 0, rotation = 0, layer } = object;
  const [cosine, sine] = turnOf(rotation);
  return (object.polygon ?? object.polyline ?? boxOf(object)).map((corner) => ({
    x: layer.offset.x + x + corner.x * cosine - corner.y * sine,
    y: layer.offset.y + y + corner.x * sine + corner.y * cosine,
  }));
}

/** A shape hangs from its top left corner, but a tile object stands on its tileset's anchor. */
function boxOf(object: WholeObject): Point[] {
  const { tile } = object;
  if (object.point) return [{ x: 0, y: 0 }];
  const width = object.width || (tile?.width ?? 0);
  const height = object.height || (tile?.height ?? 0);
  const left = tile ? width * (tile.offset.x / (tile.width || Infinity) - tile.anchor.x) : 0;
  const top = tile ? height * (tile.offset.y / (tile.height || Infinity) - tile.anchor.y) : 0;
  return [left, left + width].flatMap((x) => [top, top + height].map((y) => ({ x, y })));
}

/** Quarter turns are exact, so that a corner on a cell's edge does not slip into the next cell. */
function turnOf(degrees: number): [cosine: number, sine: number] {
  const angle = ((degrees % 360) / 180) * Math.PI;
  return degrees % 90 === 0 ? [Math.round(cos(angle)), Math.round(sin(angle))] : [cos(angle), sin(angle)];
}

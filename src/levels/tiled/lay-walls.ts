import { quote } from "../../core/input-error.js";
import { distance, type Point } from "../../core/point.js";
import type { Terrain } from "../../space/cells.js";
import { WALL } from "../draft.js";
import { checkExtent } from "../limits.js";
import { refuseAt } from "../place.js";
import type { Walls } from "./choose-walls.js";
import { type Layer, type OpenMap, pathOf } from "./map.js";
import type { TileLayer } from "./tile-layers.js";

/** Offsets that differ by less than this many cells are the same one, added up in another order. */
const SAME_OFFSET = 1e-6;

export interface Layout {
  readonly terrain: Terrain;
  /** Where the grid's corner is on the map, in tiles. */
  readonly origin: Point;
}

/**
 * The grid covers a finite map's rectangle or an infinite map's tiles, and any wall beyond.
 * It lines up with the walls, so an offset of part of a tile moves the grid and distorts nothing.
 */
export function layWalls(map: OpenMap, layers: readonly TileLayer[], walls: Walls): Layout {
  const remainder = sharedRemainder(map, walls.layers);
  function eachTile(
    layers: readonly TileLayer[],
    isWanted: Walls["isWall"],
    visit: (x: number, y: number) => void,
  ): void {
    for (const layer of layers) {
      const offset = offsetInTiles(map, layer);
      const [dx, dy] = [Math.round(offset.x - remainder.x), Math.round(offset.y - remainder.y)];
      for (const { x, y, width, gids } of layer.chunks) {
        for (let i = 0; i < gids.length; i++) {
          if (isWanted(gids[i])) visit(x + dx + (i % width), y + dy + Math.floor(i / width));
        }
      }
    }
  }

  let [left, top, right, bottom] = map.infinite
    ? [Infinity, Infinity, -Infinity, -Infinity]
    : [0, 0, map.width, map.height];
  function include(x: number, y: number): void {
    left = Math.min(left, x);
    top = Math.min(top, y);
    right = Math.max(right, x + 1);
    bottom = Math.max(bottom, y + 1);
  }
  if (map.infinite) eachTile(layers, (gid) => gid !== 0, include);
  else eachTile(walls.layers, walls.isWall, include);

  const [width, height] = [right - left, bottom - top];
  if (width <= 0 || height <= 0) refuseAt(map.file, "It has no cells. Draw some tiles on it.");
  checkExtent(map.file, width, height);
  const flags = new Uint8Array(width * height);
  eachTile(walls.layers, walls.isWall, (x, y) => (flags[(y - top) * width + x - left] = WALL));
  return { terrain: { width, height, flags }, origin: { x: left + remainder.x, y: top + remainder.y } };
}

function offsetInTiles({ tilewidth, tileheight }: OpenMap, { offset }: Layer): Point {
  return { x: offset.x / tilewidth, y: offset.y / tileheight };
}

/** The part of a tile by which all the wall layers are offset. */
function sharedRemainder(map: OpenMap, layers: readonly Layer[]): Point {
  if (layers.length === 0) return { x: 0, y: 0 };
  const first = offsetInTiles(map, layers[0]);
  for (const layer of layers) {
    const { x, y } = offsetInTiles(map, layer);
    const whole = { x: first.x + Math.round(x - first.x), y: first.y + Math.round(y - first.y) };
    if (distance({ x, y }, whole) < SAME_OFFSET) continue;
    refuseAt(
      layer.place,
      `Its offset, (${layer.offset.x}, ${layer.offset.y}) pixels, puts its walls out of line with those of ` +
        `${quote(pathOf(layers[0]))}. Make the offsets differ by whole tiles, or choose layers with "walls".`,
    );
  }
  return { x: first.x - Math.round(first.x), y: first.y - Math.round(first.y) };
}

import type { Point } from "../../core/point.js";
import type { Choices, Reference } from "../format.js";
import type { Properties } from "../level.js";
import { refuseAt } from "../place.js";
import { resolvePath } from "../relative-path.js";
import { isRecord, readAs } from "../schema.js";
import { readProperties } from "./custom-properties.js";
import { openDocument } from "./document.js";
import type { OpenMap } from "./map.js";
import { TILE, TILESET, TILESET_USE } from "./schema.js";

export interface Tile {
  readonly place: string;
  readonly type: string;
  readonly properties: Properties;
  /** Whether it has collision shapes. */
  readonly hasShapes: boolean;
  readonly width: number;
  readonly height: number;
  /** The point of the image that a tile object's position gives, as shares of its size. The map has a default. */
  readonly anchor: Point | undefined;
  /** How far it is drawn from there, in pixels. */
  readonly offset: Point;
}

export interface Tileset {
  /** The tiles that the tileset says something about, by their ids within it. */
  readonly tiles: ReadonlyMap<number, Tile>;
  readonly plainTile: Tile;
}

/** A map's or a template's mention of a tileset, which is either embedded in `fields` or in a file. */
export interface TilesetUse {
  readonly firstgid: number;
  readonly place: string;
  readonly fields: unknown;
  readonly external?: Reference;
}

export type NumberedTileset = Tileset & { readonly firstgid: number };

/** `from` is the path of the file that makes the mention, and is empty for the map itself. */
export function readTilesetUse(from: string, place: string, fields: unknown): TilesetUse {
  const { firstgid, source } = readAs(TILESET_USE, place, fields);
  return {
    firstgid,
    place,
    fields,
    external: source ? { path: resolvePath(from, source), place } : undefined,
  };
}

export function tilesetUsesOf({ file, tilesets }: OpenMap): TilesetUse[] {
  return tilesets.map((fields, index) => readTilesetUse("", `${file}, tileset ${index + 1}`, fields));
}

/** Gives a function that reads each file once, however many templates share it. */
export function createTilesetReader(open: Choices["open"]): (use: TilesetUse) => NumberedTileset {
  const byPath = new Map<string, Tileset>();
  return ({ firstgid, place, fields, external }) => {
    if (!external) return { firstgid, ...readTileset(place, fields) };
    const tileset =
      byPath.get(external.path) ?? readTileset(external.path, openDocument("tileset", open(external)));
    byPath.set(external.path, tileset);
    return { firstgid, ...tileset };
  };
}

/** A tile belongs to the tileset with the highest first id that is not above its own. */
export function findTile(tilesets: readonly NumberedTileset[], gid: number): Tile | undefined {
  let owner: NumberedTileset | undefined;
  for (const tileset of tilesets) {
    if (tileset.firstgid <= gid && tileset.firstgid >= (owner?.firstgid ?? 0)) owner = tileset;
  }
  return owner && (owner.tiles.get(gid - owner.firstgid) ?? owner.plainTile);
}

function readTileset(place: string, fields: unknown): Tileset {
  const { tilewidth, tileheight, objectalignment, tileoffset, tiles, tileproperties } = readAs(
    TILESET,
    place,
    fields,
  );
  const anchor = objectalignment === "unspecified" ? undefined : anchorOf(objectalignment);
  const plainTile = {
    place,
    type: "",
    properties: {},
    hasShapes: false,
    width: tilewidth,
    height: tileheight,
    anchor,
    offset: tileoffset,
  };
  const described = listTiles(place, tiles, tileproperties).map((fields): [number, Tile] => {
    const tile = readAs(TILE, `${place}, a tile`, fields);
    const tilePlace = `${place}, tile ${tile.id}`;
    return [
      tile.id,
      {
        ...plainTile,
        place: tilePlace,
        type: tile.type || tile.class || "",
        properties: readProperties(tilePlace, tile.properties),
        hasShapes: (tile.objectgroup?.objects.length ?? 0) > 0,
        width: tile.width ?? tile.imagewidth ?? tilewidth,
        height: tile.height ?? tile.imageheight ?? tileheight,
      },
    ];
  });
  return { tiles: new Map(described), plainTile };
}

/** Before Tiled 1.2, JSON kept tiles in an object by id, and their properties in another. */
function listTiles(place: string, tiles: unknown = {}, properties: unknown = {}): unknown[] {
  if (Array.isArray(tiles)) return tiles;
  if (!isRecord(tiles) || !isRecord(properties)) refuseAt(place, '"tiles" must be a list.');
  return Object.keys({ ...tiles, ...properties }).map((id) => {
    const tile = tiles[id];
    return { ...(isRecord(tile) && tile), id, properties: properties[id] };
  });
}

function anchorOf(alignment: string): Point {
  return {
    x: alignment.endsWith("left") ? 0 : alignment.endsWith("right") ? 1 : 0.5,
    y: alignment.startsWith("top") ? 0 : alignment.startsWith("bottom") ? 1 : 0.5,
  };
}

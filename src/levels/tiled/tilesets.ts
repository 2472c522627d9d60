import type { Point } from "../../core/point.js";
import type { Choices, Reference } from "../files/format.js";
import type { Properties } from "../level.js";
import { refuseAt } from "../files/place.js";
import { resolvePath, splitName } from "../files/relative-path.js";
import { isRecord, readAs } from "../files/schema.js";
import { isTriggerName, meaningOfProperty } from "../walls/vocabulary.js";
import type { PropertyReader } from "./custom-properties.js";
import { openDocument } from "./document.js";
import type { OpenMap } from "./map.js";
import { TILE, TILESET, TILESET_USE } from "./schema.js";

export interface Tile {
  readonly place: string;
  readonly type: string;
  readonly properties: Properties;
  /** What it inherits from its class, and before that from its tileset. */
  readonly defaults: Properties;
  /** The names of its tileset and of its own image, if it has one. */
  readonly artNames: readonly string[];
  /** Its collision shapes, as they are saved. */
  readonly shapes: readonly unknown[];
  /** Whether a tile layer shrinks it to the map's grid. */
  readonly fitsGrid: boolean;
  readonly width: number;
  readonly height: number;
  /** The point of the image that a tile object's position gives, as shares of its size. The map has a default. */
  readonly anchor: Point | undefined;
  /** How far it is drawn from there, in pixels. */
  readonly offset: Point;
}

interface Tileset {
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
  // Tiled has some files built in, such as ":/automap-tiles.tsx". None of their tiles is solid.
  if (source?.startsWith(":/")) return { firstgid, place, fields: { name: splitName(source).stem } };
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
export function createTilesetReader(
  open: Choices["open"],
  reader: PropertyReader,
): (use: TilesetUse) => NumberedTileset {
  const byPath = new Map<string, Tileset>();
  return ({ firstgid, place, fields, external }) => {
    if (!external) return { firstgid, ...readTileset(place, fields, reader) };
    const tileset =
      byPath.get(external.path) ??
      readTileset(external.path, openDocument("tileset", open(external)), reader);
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

function readTileset(place: string, fields: unknown, reader: PropertyReader): Tileset {
  const tileset = readAs(TILESET, place, fields);
  const { name, tilewidth, tileheight, objectalignment, tileoffset, tiles, tileproperties } = tileset;
  const ofTileset = {
    ...reader.defaultsOf(tileset.class, "tileset"),
    ...reader.read(place, tileset.properties),
  };
  // A tileset's properties are about the tileset, except those that say that its tiles are solid.
  const shared = Object.fromEntries(Object.entries(ofTileset).filter(([name]) => meaningOfProperty(name)));
  const anchor = objectalignment === "unspecified" ? undefined : anchorOf(objectalignment);
  const plainTile = {
    place,
    type: "",
    properties: {},
    defaults: shared,
    artNames: [name],
    shapes: [],
    fitsGrid: tileset.tilerendersize === "grid",
    width: tilewidth,
    height: tileheight,
    anchor,
    offset: tileoffset,
  };
  const described = listTiles(place, tiles, tileproperties).map((fields): [number, Tile] => {
    const tile = readAs(TILE, `${place}, a tile`, fields);
    const tilePlace = `${place}, tile ${tile.id}`;
    const type = tile.type || tile.class || "";
    const properties = reader.read(tilePlace, tile.properties);
    const speaksForItself = Object.keys(properties).some(meaningOfProperty);
    return [
      tile.id,
      {
        ...plainTile,
        place: tilePlace,
        type,
        properties,
        defaults: { ...(!speaksForItself && shared), ...reader.defaultsOf(type, "tile") },
        artNames: [name, splitName(tile.image).stem],
        shapes: tile.objectgroup?.objects.filter(isCollisionShape) ?? [],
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

/** The collision editor is also used for points to attach things to, and for areas that only sense. */
function isCollisionShape(shape: unknown): boolean {
  if (!isRecord(shape) || shape.point) return false;
  return ![shape.type, shape.class, shape.name].some(
    (name) => typeof name === "string" && isTriggerName(name),
  );
}

function anchorOf(alignment: string): Point {
  return {
    x: alignment.endsWith("left") ? 0 : alignment.endsWith("right") ? 1 : 0.5,
    y: alignment.startsWith("top") ? 0 : alignment.startsWith("bottom") ? 1 : 0.5,
  };
}

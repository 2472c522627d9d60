// The parts of Tiled's JSON format that matter here: https://doc.mapeditor.org/en/stable/reference/json-map-format/
// XML is brought to the same shape first.
import * as v from "valibot";
import {
  anything,
  choice,
  coordinate,
  count,
  flag,
  list,
  numberFrom,
  object,
  pixels,
  size,
  text,
} from "../files/schema.js";

const points = v.optional(
  v.pipe(v.array(object({ x: pixels, y: pixels }), "a list"), v.nonEmpty("one or more points")),
);
/** Tiled 1.9 alone wrote "class" for "type". */
const classified = { type: v.optional(text), class: v.optional(text), properties: anything };

export const MAP = object({
  ...classified,
  orientation: text,
  width: count,
  height: count,
  tilewidth: size,
  tileheight: size,
  infinite: v.optional(flag, false),
  layers: list,
  tilesets: list,
});

export const LAYER = object({
  type: choice("tilelayer", "objectgroup", "imagelayer", "group"),
  name: v.optional(text, ""),
  class: v.optional(text, ""),
  properties: anything,
  offsetx: v.optional(pixels, 0),
  offsety: v.optional(pixels, 0),
  layers: list,
  objects: list,
});

export const TILE_LAYER = object({
  encoding: v.optional(choice("csv", "base64", ""), ""),
  compression: v.optional(choice("zlib", "gzip", "zstd", ""), ""),
  chunks: v.optional(v.array(v.unknown(), "a list")),
});

/** A finite map's layer has these fields too, and is read as one chunk. */
export const CHUNK = object({
  x: v.optional(coordinate, 0),
  y: v.optional(coordinate, 0),
  width: count,
  height: count,
  data: v.custom<string | unknown[]>(
    (data) => typeof data === "string" || Array.isArray(data),
    "a list or text",
  ),
});

/** Nothing has a default, because what an object leaves out comes from its template. */
export const OBJECT = object({
  ...classified,
  id: v.optional(count),
  name: v.optional(text),
  template: v.optional(text),
  gid: v.optional(numberFrom(0, 0xffffffff, "whole number")),
  x: v.optional(pixels),
  y: v.optional(pixels),
  width: v.optional(pixels),
  height: v.optional(pixels),
  rotation: v.optional(pixels),
  point: v.optional(flag),
  ellipse: v.optional(flag),
  capsule: v.optional(flag),
  text: anything,
  polygon: points,
  polyline: points,
});

export const TEMPLATE = object({ object: OBJECT, tileset: anything });

export const TILESET_USE = object({ firstgid: size, source: v.optional(text) });

export const TILESET = object({
  name: v.optional(text, ""),
  class: v.optional(text, ""),
  properties: anything,
  tilerendersize: v.optional(choice("tile", "grid"), "tile"),
  tilewidth: v.optional(count, 0),
  tileheight: v.optional(count, 0),
  objectalignment: v.optional(
    choice(
      "unspecified",
      "topleft",
      "top",
      "topright",
      "left",
      "center",
      "right",
      "bottomleft",
      "bottom",
      "bottomright",
    ),
    "unspecified",
  ),
  tileoffset: v.optional(object({ x: v.optional(pixels, 0), y: v.optional(pixels, 0) }), {}),
  tiles: anything,
  tileproperties: anything,
});

export const TILE = object({
  ...classified,
  id: count,
  objectgroup: v.nullish(object({ objects: list })),
  // Since Tiled 1.9, a tile of a collection may be a part of its image.
  width: v.optional(count),
  height: v.optional(count),
  image: v.optional(text, ""),
  imagewidth: v.optional(count),
  imageheight: v.optional(count),
});

export const PROPERTY = object({
  name: v.optional(text, ""),
  type: v.optional(text),
  // A map spells the name of a custom type in the first way, and a project in the second.
  propertytype: v.optional(text),
  propertyType: v.optional(text),
  value: anything,
});

/** https://doc.mapeditor.org/en/stable/manual/custom-properties/#custom-types, with the defaults of Tiled's reader. */
const PROPERTY_TYPE = object({
  name: text,
  type: v.optional(text, "enum"),
  useAs: v.optional(v.array(text, "a list"), ["property"]),
  members: v.optional(v.array(PROPERTY, "a list"), []),
  values: v.optional(v.array(text, "a list"), []),
  valuesAsFlags: v.optional(flag, false),
});

export const PROJECT = object({ propertyTypes: v.optional(v.array(PROPERTY_TYPE, "a list"), []) });

export type Property = v.InferOutput<typeof PROPERTY>;
export type PropertyType = v.InferOutput<typeof PROPERTY_TYPE>;
export type TiledMap = v.InferOutput<typeof MAP>;
export type TiledObject = v.InferOutput<typeof OBJECT>;

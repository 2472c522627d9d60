// The parts of Tiled's JSON format that matter here: https://doc.mapeditor.org/en/stable/reference/json-map-format/
// XML is brought to the same shape first. Each schema covers one level of nesting, so that whoever
// reads the next can say which layer or object is at fault.
import * as v from "valibot";
import { quote } from "../../core/input-error.js";
import { refuseAt } from "../place.js";
import { isDecimal } from "../properties.js";

/** Far beyond any real map, and small enough that sums of such numbers stay exact. */
const FARTHEST = 1e9;

function numberFrom(min: number, max: number, kind: "number" | "whole number") {
  const expected = `a ${kind} from ${min} to ${max}`;
  const isKind = kind === "number" ? Number.isFinite : Number.isInteger;
  return v.pipe(
    v.unknown(),
    v.transform((value) => (typeof value === "string" && isDecimal(value.trim()) ? Number(value) : value)),
    v.number(expected),
    v.check((value) => isKind(value) && value >= min && value <= max, expected),
  );
}

const pixels = numberFrom(-FARTHEST, FARTHEST, "number");
const coordinate = numberFrom(-FARTHEST, FARTHEST, "whole number");
const count = numberFrom(0, FARTHEST, "whole number");
const size = numberFrom(1, FARTHEST, "whole number");
const text = v.string("text");
const list = v.optional(v.array(v.unknown(), "a list"), () => []);
const anything = v.optional(v.unknown());

function object<Entries extends v.ObjectEntries>(entries: Entries) {
  return v.object(entries, "an object");
}

function choice<const Choices extends string[]>(...choices: Choices) {
  return v.picklist(choices, choices.filter((name) => name !== "").join(" or "));
}

const points = v.optional(
  v.pipe(v.array(object({ x: pixels, y: pixels }), "a list"), v.nonEmpty("one or more points")),
);
/** Tiled 1.9 alone wrote "class" for "type". */
const classified = { type: v.optional(text), class: v.optional(text), properties: anything };

export const MAP = object({
  orientation: text,
  width: count,
  height: count,
  tilewidth: size,
  tileheight: size,
  infinite: v.optional(v.boolean("true or false"), false),
  layers: list,
  tilesets: list,
  properties: anything,
});

export const LAYER = object({
  type: choice("tilelayer", "objectgroup", "imagelayer", "group"),
  name: v.optional(text, ""),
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
  point: v.optional(v.boolean("true or false")),
  polygon: points,
  polyline: points,
});

export const TEMPLATE = object({ object: OBJECT, tileset: anything });

export const TILESET_USE = object({ firstgid: size, source: v.optional(text) });

export const TILESET = object({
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
  imagewidth: v.optional(count),
  imageheight: v.optional(count),
});

export const PROPERTY = object({ name: v.optional(text, ""), type: v.optional(text), value: anything });

export type TiledMap = v.InferOutput<typeof MAP>;
export type TiledObject = v.InferOutput<typeof OBJECT>;

export function readAs<Schema extends v.GenericSchema>(
  schema: Schema,
  place: string,
  value: unknown,
): v.InferOutput<Schema> {
  const result = v.safeParse(schema, value, { abortEarly: true });
  if (result.success) return result.output;
  const [issue] = result.issues;
  const path = v.getDotPath(issue);
  const subject = path === null ? "It" : `"${path}"`;
  if (issue.input === undefined) refuseAt(place, `${subject} is missing.`);
  refuseAt(place, `${subject} must be ${issue.message}, but is ${quote(issue.input)}.`);
}

export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

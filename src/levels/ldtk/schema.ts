// The parts of LDtk's JSON format that matter here: https://ldtk.io/json/
import * as v from "valibot";
import {
  anything,
  choice,
  coordinate,
  count,
  list,
  object,
  pixels,
  size,
  text,
  wholeList,
} from "../files/schema.js";

const pair = v.tuple([pixels, pixels], "a list of two numbers");
const name = v.nullish(text, "");

function listOf<Item extends v.GenericSchema>(item: Item) {
  return v.nullish(v.array(item, "a list"), () => []);
}

const LAYER_DEFINITION = object({
  identifier: text,
  intGridValues: listOf(object({ value: size, identifier: name, groupUid: v.nullish(count, 0) })),
  intGridValuesGroups: listOf(object({ uid: count, identifier: name })),
});

const ENTITY_DEFINITION = object({
  identifier: text,
  fieldDefs: listOf(object({ identifier: text, editorDisplayMode: name })),
});

const TILESET_DEFINITION = object({
  uid: count,
  identifier: name,
  enumTags: listOf(object({ enumValueId: text, tileIds: listOf(count) })),
  customData: listOf(object({ tileId: count, data: text })),
});

const DEFINITIONS = object({
  layers: listOf(LAYER_DEFINITION),
  entities: listOf(ENTITY_DEFINITION),
  tilesets: listOf(TILESET_DEFINITION),
});

export const PROJECT = object({
  defs: v.optional(DEFINITIONS, {}),
  levels: list,
  worlds: listOf(object({ identifier: text, levels: list })),
});

/** A level as its project lists it. */
export const ENTRY = object({ identifier: text, iid: name, externalRelPath: name, layerInstances: anything });

export const LEVEL = object({
  identifier: text,
  iid: name,
  pxWid: size,
  pxHei: size,
  fieldInstances: list,
  layerInstances: wholeList,
});

export const LAYER = object({
  __identifier: text,
  __type: choice("IntGrid", "Entities", "Tiles", "AutoLayer"),
  __cWid: count,
  __cHei: count,
  __gridSize: size,
  __pxTotalOffsetX: v.optional(pixels, 0),
  __pxTotalOffsetY: v.optional(pixels, 0),
  __tilesetDefUid: v.nullish(count),
  intGridCsv: v.optional(wholeList),
  gridTiles: list,
  autoLayerTiles: list,
  entityInstances: list,
});

export const TILE = object({ px: pair, t: v.optional(count, 0) });

export const ENTITY = object({
  __identifier: text,
  __tags: listOf(text),
  __tile: anything,
  __pivot: v.optional(pair, [0, 0]),
  iid: name,
  px: pair,
  width: count,
  height: count,
  fieldInstances: list,
});

export const FIELD = object({ __identifier: text, __type: text, __value: anything });
export const GRID_POINT = object({ cx: coordinate, cy: coordinate });
export const ENTITY_REFERENCE = object({ entityIid: text });

export type Definitions = v.InferOutput<typeof DEFINITIONS>;
export type LdtkLevel = v.InferOutput<typeof LEVEL>;
export type LdtkEntity = v.InferOutput<typeof ENTITY>;

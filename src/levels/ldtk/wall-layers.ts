// An LDtk level in the terms that the rules for walls read.
import { within } from "../../core/input-error.js";
import { type KindOf, roleOf } from "../markers/kinds.js";
import { groupByNumber, type LayeredMap, type Painting, type Piece } from "../walls/layer.js";
import { natureOf } from "../walls/solidity.js";
import type { Entity, Layer } from "./layers.js";
import { boxOf, nameOf } from "./place-entities.js";
import type { OpenLevel } from "./project.js";

type Traits = Pick<Piece, "names" | "properties">;

const TYPES = { IntGrid: "values", Tiles: "tiles", AutoLayer: "autoTiles", Entities: "objects" } as const;
const PLAIN: Traits = { names: [], properties: {} };

/** `pieces` has the entities that could be walls. */
export function wallLayersIn(
  { place, pxWid, pxHei, definitions }: OpenLevel,
  layers: readonly Layer[],
  kindOf: KindOf,
): { layered: LayeredMap; pieces: Map<Entity, Piece> } {
  const pieces = new Map<Entity, Piece>();
  function entitiesOn(layer: Layer): Painting {
    // A door or a guard stays what it is, on whichever layer it was dropped.
    const entities = layer.entities.filter(({ __identifier }) => !roleOf(kindOf(__identifier)));
    for (const entity of entities) pieces.set(entity, pieceOfEntity(layer, entity, kindOf));
    return { pieces: entities.map((entity) => pieces.get(entity)!), eachCell() {} };
  }
  const layered = {
    place,
    size: { width: pxWid, height: pxHei },
    layers: layers.map((layer) => ({
      type: TYPES[layer.type],
      names: [layer.name],
      place: layer.place,
      className: "",
      properties: {},
      offset: layer.offset,
      cellSize: layer.gridSize,
      ...(layer.type === "Entities" ? entitiesOn(layer) : within(layer.place, () => cellsOn(layer))),
    })),
    definedWords: [
      ...(definitions?.entities ?? []).map(({ identifier }) => identifier),
      ...(definitions?.tilesets ?? []).flatMap(({ enumTags }) =>
        enumTags.map(({ enumValueId }) => enumValueId),
      ),
    ],
    advice: definitions
      ? "paint an IntGrid value called walls"
      : "load the .ldtk project, which has the names of the values",
  };
  return { layered, pieces };
}

function cellsOn({ name, type, values, tileset, eachCell }: Layer): Painting {
  const isIntGrid = type === "IntGrid";
  const traits = isIntGrid
    ? new Map(values.map(({ value, names }) => [value, { ...PLAIN, names }]))
    : traitsOfTiles(tileset);
  const pieceOf = (id: number, count: number): Piece => ({
    ...(traits.get(id) ?? PLAIN),
    nature: natureOf(traits.get(id) ?? PLAIN),
    layer: name,
    type: isIntGrid ? "value" : "tile",
    id,
    count,
    artNames: tileset && !isIntGrid ? [tileset.identifier] : [],
    hasShapes: false,
  });
  return groupByNumber(eachCell, pieceOf, isIntGrid ? [...traits.keys()] : []);
}

/** A tile's enum tags are its names. Its custom data is more names, or its properties. */
function traitsOfTiles(tileset: Layer["tileset"]): Map<number, Traits> {
  const traits = new Map(
    (tileset?.customData ?? []).map(({ tileId, data }) => [tileId, readCustomData(data)]),
  );
  for (const { enumValueId, tileIds } of tileset?.enumTags ?? []) {
    for (const id of tileIds) {
      const { names, properties } = traits.get(id) ?? PLAIN;
      traits.set(id, { names: [...names, enumValueId], properties });
    }
  }
  return traits;
}

/** Custom data is free text. People write JSON, lines such as "solid: true", or single words. */
function readCustomData(data: string): Traits {
  const items = data.split(/[\n,;]/).map((item) =>
    item
      .replace(/["{}]/g, "")
      .split(/[:=]/)
      .map((part) => part.trim()),
  );
  return {
    names: items.filter((parts) => parts.length === 1 && parts[0] !== "").flat(),
    properties: Object.fromEntries(items.filter((parts) => parts.length === 2)),
  };
}

function pieceOfEntity(layer: Layer, entity: Entity, kindOf: KindOf): Piece {
  const { __identifier: identifier, __tags: tags } = entity;
  // Every entity of a type has all its fields, so an empty one says nothing.
  const properties = Object.fromEntries(
    Object.entries(entity.properties).filter(([, value]) => value !== ""),
  );
  // The "markers" option may have given it a kind that is not its identifier.
  const kind = kindOf(identifier);
  const names = [kind === identifier.toLowerCase() ? "" : kind, identifier, nameOf(entity), ...tags].filter(
    Boolean,
  );
  return {
    layer: layer.name,
    type: "object",
    id: undefined,
    count: 1,
    names,
    nature: natureOf({ names, properties }),
    artNames: [],
    properties,
    hasShapes: false,
    footprint: () => [{ corners: boxOf(layer, entity), closed: true }],
  };
}

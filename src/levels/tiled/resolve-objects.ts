import type { Choices, Reference } from "../files/format.js";
import type { Properties } from "../level.js";
import { assignIds, type Identity } from "../markers/marker-ids.js";
import { refuseAt } from "../files/place.js";
import type { PropertyReader } from "./custom-properties.js";
import type { ObjectLayer, OpenMap } from "./map.js";
import type { TiledObject } from "./schema.js";
import { readTemplate, templateOf } from "./templates.js";
import { GID_BITS } from "./tile-layers.js";
import { findTile, type NumberedTileset, type Tile, type TilesetUse } from "./tilesets.js";

/** An object has at most one of these, and with none is a rectangle or a tile. */
const SHAPES = ["point", "ellipse", "capsule", "polygon", "polyline", "text"] as const;

/** An object with all that it inherits: from its template, before that from its tile, and before that from its class. */
export interface WholeObject
  extends Identity, Omit<TiledObject, "id" | "name" | "type" | "class" | "properties"> {
  readonly id: string;
  /** From its class or its name. It is "" if it has neither. */
  readonly kind: string;
  readonly className: string;
  readonly properties: Properties;
  readonly tile?: Tile;
  readonly layer: ObjectLayer;
  readonly place: string;
}

interface Base {
  readonly object?: TiledObject;
  readonly properties?: Properties;
  readonly tile?: Tile;
}

export function resolveObjects(
  map: OpenMap,
  tilesets: readonly NumberedTileset[],
  { open, kindOf }: Choices,
  readTileset: (use: TilesetUse) => NumberedTileset,
  reader: PropertyReader,
): WholeObject[] {
  const bases = new Map<string, Base>();
  function baseOf(template: Reference): Base {
    const known = bases.get(template.path);
    if (known) return known;
    const { object, tileset } = readTemplate(open(template));
    const tile = tileOf(template.path, object, tileset ? [readTileset(tileset)] : []);
    const base = { object, tile, properties: reader.read(template.path, object.properties) };
    bases.set(template.path, base);
    return base;
  }

  const instances = map.objectLayers
    .flatMap((layer) => layer.objects.map((found) => ({ ...found, layer })))
    .map(({ object, place, layer }, index) => {
      const template = templateOf(object, place);
      const base: Base = template ? baseOf(template) : {};
      // Objects had no ids before Tiled 0.11. A template's is that of the object that it was made from.
      const editorId = object.id ? String(object.id) : `object-${index + 1}`;
      return { object, place, layer, base, editorId, name: object.name ?? base.object?.name ?? "" };
    });
  const { ids, idOf } = assignIds(instances);

  return instances.map(({ object, place, layer, base, editorId, name }, index) => {
    const tile = tileOf(place, object, tilesets) ?? base.tile;
    const type = object.type || object.class || base.object?.type || base.object?.class || tile?.type || "";
    const shaped = SHAPES.some((shape) => object[shape]) ? object : base.object;
    return {
      ...base.object,
      ...object,
      ...Object.fromEntries(SHAPES.map((shape) => [shape, shaped?.[shape]])),
      id: ids[index],
      editorId,
      name,
      kind: kindOf(type, name),
      className: type,
      properties: {
        ...tile?.defaults,
        ...reader.defaultsOf(type, "object"),
        ...tile?.properties,
        ...base.properties,
        ...reader.read(place, object.properties, idOf),
      },
      tile,
      layer,
      place,
    };
  });
}

function tileOf(
  place: string,
  { gid = 0 }: TiledObject,
  tilesets: readonly NumberedTileset[],
): Tile | undefined {
  const id = gid & GID_BITS;
  if (id === 0) return undefined;
  return findTile(tilesets, id) ?? refuseAt(place, `It shows tile ${id}, which is in no tileset.`);
}

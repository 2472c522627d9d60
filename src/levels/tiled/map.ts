import { quote } from "../../core/input-error.js";
import type { Point } from "../../core/point.js";
import type { Source } from "../files/format.js";
import { checkExtent, checkMarkerCount, checkNesting } from "../limits.js";
import { refuseAt } from "../files/place.js";
import { isRecord, readAs } from "../files/schema.js";
import { pathOf } from "../walls/layer.js";
import { openDocument } from "./document.js";
import { LAYER, MAP, OBJECT, type TiledMap, type TiledObject } from "./schema.js";

/** A tile or object layer, taken out of its groups. */
export interface Layer {
  /** The names of its groups, outermost first, and then its own. */
  readonly names: readonly string[];
  readonly place: string;
  /** In pixels, with its groups' offsets added. */
  readonly offset: Point;
  readonly className: string;
  /** As they are saved, for its groups, outermost first, and then for itself. */
  readonly properties: readonly unknown[];
}

export interface PackedLayer extends Layer {
  readonly fields: unknown;
}

export interface ObjectLayer extends Layer {
  readonly objects: readonly { readonly object: TiledObject; readonly place: string }[];
}

export interface OpenMap extends TiledMap {
  readonly file: string;
  readonly tileLayers: PackedLayer[];
  readonly objectLayers: ObjectLayer[];
}

/** A map's header and layers, with its tiles still packed. */
export function openMap(source: Source): OpenMap {
  const { file } = source;
  const header = readAs(MAP, file, openDocument("map", source));
  if (header.orientation !== "orthogonal" && header.orientation !== "isometric") {
    refuseAt(
      file,
      `Its orientation is ${quote(header.orientation)}, which is not supported. Only orthogonal and isometric maps are.`,
    );
  }
  if (!header.infinite) checkExtent(file, header.width, header.height);
  const map: OpenMap = { ...header, file, tileLayers: [], objectLayers: [] };
  addLayers(map, header.layers, {
    names: [],
    place: file,
    offset: { x: 0, y: 0 },
    className: "",
    properties: [],
  });
  checkMarkerCount(
    file,
    map.objectLayers.reduce((sum, { objects }) => sum + objects.length, 0),
  );
  return map;
}

function addLayers(map: OpenMap, layers: readonly unknown[], group: Layer): void {
  checkNesting(map.file, group.names.length);
  layers.forEach((fields, index) => {
    const name = isRecord(fields) && typeof fields.name === "string" ? fields.name : "";
    // An option needs something to call a layer by.
    const names = [...group.names, name.trim() === "" ? `layer ${index + 1}` : name];
    const place =
      name === "" ? `${group.place}, layer ${index + 1}` : `${map.file}, layer ${quote(pathOf({ names }))}`;
    const {
      type,
      offsetx,
      offsety,
      layers,
      objects,
      class: className,
      properties,
    } = readAs(LAYER, place, fields);
    // An isometric layer is raised to draw what stands on the ground, which does not move it.
    const y = map.orientation === "isometric" ? 0 : group.offset.y + offsety;
    const layer = {
      names,
      place,
      offset: { x: group.offset.x + offsetx, y },
      className: className || group.className,
      properties: [...group.properties, properties],
    };
    if (type === "group") addLayers(map, layers, layer);
    if (type === "tilelayer") map.tileLayers.push({ ...layer, fields });
    if (type === "objectgroup") map.objectLayers.push({ ...layer, objects: readObjects(place, objects) });
  });
}

function readObjects(layerPlace: string, objects: readonly unknown[]): ObjectLayer["objects"] {
  checkMarkerCount(layerPlace, objects.length);
  return objects.map((fields, index) => {
    const id = isRecord(fields) ? Number(typeof fields.id === "object" ? NaN : fields.id) : NaN;
    const place = `${layerPlace}, object ${id > 0 ? id : `number ${index + 1}`}`;
    return { object: readAs(OBJECT, place, fields), place };
  });
}

import { quote } from "../../core/input-error.js";
import { copyPoint, type Point } from "../../core/point.js";
import type { Properties } from "../level.js";
import { checkExtent, checkLayerBytes, checkMarkerCount } from "../limits.js";
import { refuseAt } from "../files/place.js";
import { isRecord, readAs } from "../files/schema.js";
import { propertiesFrom, readFields } from "./fields.js";
import type { OpenLevel } from "./project.js";
import { type Definitions, ENTITY, LAYER, type LdtkEntity, TILE } from "./schema.js";

const BYTES_A_CELL = 4;

export interface Layer {
  readonly name: string;
  readonly place: string;
  readonly type: "IntGrid" | "Entities" | "Tiles" | "AutoLayer";
  /** The side of its cells, in pixels. */
  readonly gridSize: number;
  /** In pixels. */
  readonly offset: Point;
  /** The values that the project gives an IntGrid, each with its name and its group's. */
  readonly values: readonly { readonly value: number; readonly names: readonly string[] }[];
  readonly tileset: Definitions["tilesets"][number] | undefined;
  /** Visits the cells that are not empty, with an IntGrid's value or a tile's id. */
  readonly eachCell: (visit: (x: number, y: number, value: number) => void) => void;
  readonly entities: readonly Entity[];
}

export interface Entity extends LdtkEntity {
  readonly place: string;
  /** Its fields, with points and references as they are saved. */
  readonly properties: Properties;
}

export function readLayers(level: OpenLevel): Layer[] {
  const headers = level.layerInstances.map((fields, index) => {
    const name =
      isRecord(fields) && typeof fields.__identifier === "string" ? fields.__identifier : index + 1;
    const place = `${level.place}, layer ${quote(name)}`;
    return { ...readAs(LAYER, place, fields), place };
  });
  const grids = headers.filter(({ __type }) => __type === "IntGrid");
  for (const { place, __cWid, __cHei } of grids) checkExtent(place, __cWid, __cHei);
  checkLayerBytes(
    level.place,
    grids.reduce((sum, { __cWid, __cHei }) => sum + __cWid * __cHei * BYTES_A_CELL, 0),
  );
  checkMarkerCount(
    level.place,
    headers.reduce((sum, { entityInstances }) => sum + entityInstances.length, 0),
  );

  return headers.map((header) => {
    const { place, __identifier: name, __type: type, __gridSize: gridSize } = header;
    return {
      name,
      place,
      type,
      gridSize,
      offset: { x: header.__pxTotalOffsetX, y: header.__pxTotalOffsetY },
      values: valuesOf(level, name),
      tileset: level.definitions?.tilesets.find(({ uid }) => uid === header.__tilesetDefUid),
      eachCell:
        type === "IntGrid"
          ? intGridCells(place, header.__cWid, header.__cHei, header.intGridCsv)
          : tileCells(place, gridSize, type === "Tiles" ? header.gridTiles : header.autoLayerTiles),
      entities: header.entityInstances.map((fields, index) => readEntity(place, fields, index)),
    };
  });
}

function valuesOf({ definitions }: OpenLevel, layer: string): Layer["values"] {
  const definition = definitions?.layers.find(({ identifier }) => identifier === layer);
  const groups = new Map(definition?.intGridValuesGroups.map(({ uid, identifier }) => [uid, identifier]));
  return (definition?.intGridValues ?? []).map(({ value, identifier, groupUid }) => ({
    value,
    names: [identifier, groups.get(groupUid) ?? ""].filter((name) => name !== ""),
  }));
}

function intGridCells(place: string, width: number, height: number, list?: unknown[]): Layer["eachCell"] {
  if (!list) refuseAt(place, '"intGridCsv" is missing. Save the project with LDtk 0.8 or later.');
  if (list.length !== width * height) {
    refuseAt(
      place,
      `It is ${width} × ${height}, so it needs ${width * height} values, but has ${list.length}.`,
    );
  }
  const bad = list.findIndex((value) => typeof value !== "number" || value >>> 0 !== value);
  if (bad >= 0)
    refuseAt(place, `Value ${bad + 1} must be a whole number, 0 or more, but is ${quote(list[bad])}.`);
  const values = list as number[];
  return (visit) => {
    for (let i = 0; i < values.length; i++) {
      if (values[i] !== 0) visit(i % width, Math.floor(i / width), values[i]);
    }
  };
}

/** A rule may nudge a tile off its cell. */
function tileCells(place: string, gridSize: number, list: readonly unknown[]): Layer["eachCell"] {
  const tiles = list.map((fields, index) => readAs(TILE, `${place}, tile ${index + 1}`, fields));
  return (visit) => {
    for (const { px, t } of tiles) visit(Math.round(px[0] / gridSize), Math.round(px[1] / gridSize), t);
  };
}

function readEntity(layerPlace: string, fields: unknown, index: number): Entity {
  const entity = readAs(ENTITY, `${layerPlace}, entity ${index + 1}`, fields);
  const place = `${layerPlace}, entity ${quote(entity.__identifier)} at pixel (${entity.px.join(", ")})`;
  return {
    ...entity,
    place,
    properties: propertiesFrom(readFields(place, entity.fieldInstances, copyPoint)),
  };
}

import { type Point, pointBetween } from "../../core/point.js";
import { cornersOf } from "../bounds.js";
import type { Placement, Projection } from "../draft.js";
import { type KindOf, roleOf } from "../kinds.js";
import { placeMarker } from "../place-marker.js";
import { propertyOf } from "../properties.js";
import { plainWord } from "../words.js";
import { type Field, propertiesFrom, readFields } from "./fields.js";
import type { Entity, Layer } from "./layers.js";
import type { OpenLevel } from "./project.js";

/** A field of points with such a name is the way that its entity goes. */
const PATH_NAME = /^(patrol)?(route|path|points|waypoints)$|^patrol$/;

export interface Setting extends Projection {
  readonly level: OpenLevel;
  readonly kindOf: KindOf;
  /** Of the level's entities. */
  readonly ids: ReadonlySet<string>;
}

/** `index` stands in for the id that entities lacked before LDtk 1.0. */
export function placeEntity(setting: Setting, layer: Layer, entity: Entity, index: number): Placement {
  const { level, kindOf, ids, toCells } = setting;
  const { gridSize, offset } = layer;
  const fields = readFields(entity.place, entity.fieldInstances, ({ x, y }) =>
    toCells({ x: offset.x + (x + 0.5) * gridSize, y: offset.y + (y + 0.5) * gridSize }),
  );
  const properties = propertiesFrom(fields);
  const name = propertyOf({ properties }, "name");
  const kind = kindOf(entity.__identifier);
  const outline = boxOf(layer, entity).map(toCells);
  const path = pathOf(kind, fields);
  const marker = {
    id: entity.iid || `entity-${index + 1}`,
    kind,
    name: typeof name === "string" ? name : "",
    // LDtk draws a path from its entity.
    points: path ? [pointBetween(outline[0], outline[2], 0.5), ...path.points] : [],
    closed: path !== undefined && isLoop(level, entity, path),
    properties,
  };
  const leadsAway = fields.some(
    ({ name, references }) => plainWord(name) === "to" && references.some((id) => !ids.has(id)),
  );
  return { ...placeMarker(entity.place, marker, outline), leadsAway };
}

/** An entity's corners in the level, in pixels. */
export function boxOf({ offset }: Layer, { px, __pivot, width, height }: Entity): Point[] {
  const [x, y] = [offset.x + px[0] - __pivot[0] * width, offset.y + px[1] - __pivot[1] * height];
  return cornersOf({ x, y, width, height });
}

/** The points of a route or a link can be nothing but its path, whatever their field is called. */
function pathOf(kind: string, fields: readonly Field[]): Field | undefined {
  const drawn = fields.filter(({ points }) => points.length > 0);
  const isAllPath = roleOf(kind) === "route" || roleOf(kind) === "link";
  return drawn.find(({ name }) => PATH_NAME.test(plainWord(name))) ?? (isAllPath ? drawn[0] : undefined);
}

function isLoop({ definitions }: OpenLevel, entity: Entity, path: Field): boolean {
  const definition = definitions?.entities.find(({ identifier }) => identifier === entity.__identifier);
  const field = definition?.fieldDefs.find(({ identifier }) => identifier === path.name);
  return field?.editorDisplayMode === "PointPathLoop";
}

import { type Point, pointBetween } from "../../core/point.js";
import type { Terrain } from "../../space/grid/cells.js";
import { cornersOf } from "../markers/bounds.js";
import type { Placement, Projection } from "../draft.js";
import { type KindOf, roleOf } from "../markers/kinds.js";
import { assignIds } from "../markers/marker-ids.js";
import { feetOf, placeMarker } from "../markers/place-marker.js";
import { propertyOf } from "../markers/properties.js";
import { plainWord } from "../markers/words.js";
import { type Field, propertiesFrom, readFields } from "./fields.js";
import type { Entity, Layer } from "./layers.js";
import type { OpenLevel } from "./project.js";

/** A field of points with such a name is the way that its entity goes. */
const PATH_NAME = /^(patrol)?(route|path|points|waypoints)$|^patrol$/;

export function placeEntities(
  level: OpenLevel,
  layers: readonly Layer[],
  { toCells }: Projection,
  terrain: Terrain,
  kindOf: KindOf,
): Map<Entity, Placement> {
  const instances = layers
    .flatMap((layer) => layer.entities.map((entity) => ({ layer, entity })))
    // Entities had no ids before LDtk 1.0.
    .map(({ layer, entity }, i) => ({
      layer,
      entity,
      editorId: entity.iid || `entity-${i + 1}`,
      name: nameOf(entity),
    }));
  const { ids, idOf } = assignIds(instances);
  const here = new Set(instances.map(({ editorId }) => editorId));

  const placed = instances.map(({ layer, entity, editorId, name }, index): [Entity, Placement] => {
    const { gridSize, offset } = layer;
    const locate = ({ x, y }: Point) =>
      toCells({ x: offset.x + (x + 0.5) * gridSize, y: offset.y + (y + 0.5) * gridSize });
    const fields = readFields(entity.place, entity.fieldInstances, locate, idOf);
    const kind = kindOf(entity.__identifier);
    const outline = boxOf(layer, entity).map(toCells);
    const path = pathOf(kind, fields);
    // An entity is a picture if it shows a tile, or is pinned at its foot as characters are.
    const feet = feetOf(kind, outline, Boolean(entity.__tile) || entity.__pivot[1] === 1, terrain);
    const marker = {
      id: ids[index],
      editorId,
      kind,
      name,
      // LDtk draws a path from its entity.
      points: path ? [feet ?? pointBetween(outline[0], outline[2], 0.5), ...path.points] : [],
      closed: path !== undefined && isLoop(level, entity, path),
      properties: propertiesFrom(fields),
    };
    const leadsAway = fields.some(
      ({ name, references }) => plainWord(name) === "to" && references.some((iid) => !here.has(iid)),
    );
    return [entity, { ...placeMarker(entity.place, marker, outline, feet), leadsAway }];
  });
  return new Map(placed);
}

/** An entity's corners in the level, in pixels. */
export function boxOf({ offset }: Layer, { px, __pivot, width, height }: Entity): Point[] {
  const [x, y] = [offset.x + px[0] - __pivot[0] * width, offset.y + px[1] - __pivot[1] * height];
  return cornersOf({ x, y, width, height });
}

export function nameOf(entity: Entity): string {
  const name = propertyOf(entity, "name");
  return typeof name === "string" ? name : "";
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

import type { Point } from "../../core/point.js";
import type { Placement } from "../draft.js";
import { placeMarker } from "../place-marker.js";
import { propertyOf } from "../properties.js";
import { isWallName } from "../walls/wall-names.js";
import { outlineOf } from "./outline.js";
import type { WholeObject } from "./resolve-objects.js";
import type { View } from "./view.js";

const MAP_FILE = /\.(tmx|tmj|json)\s*$/i;

export function placeObject(view: View, origin: Point, object: WholeObject): Placement {
  const { id, editorId, kind, name, properties, place, layer } = object;
  const outline = outlineOf(view, object).map(({ x, y }) => ({ x: x - origin.x, y: y - origin.y }));
  const isLine = (object.polygon ?? object.polyline) !== undefined;
  // A bare polygon on a collision layer is an obstacle, and must not call up a guard.
  const plainKind = isLine && !layer.names.some(isWallName) ? "route" : "object";
  const fields = {
    id,
    editorId,
    kind: kind || plainKind,
    name,
    points: isLine ? outline : [],
    closed: object.polygon !== undefined,
    properties,
  };
  const to = propertyOf(object, "to");
  return { ...placeMarker(place, fields, outline), leadsAway: typeof to === "string" && MAP_FILE.test(to) };
}

import type { Point } from "../../core/point.js";
import type { Placement } from "../draft.js";
import { feetOf, placeMarker } from "../markers/place-marker.js";
import { propertyOf } from "../markers/properties.js";
import type { Layout } from "../walls/lay-walls.js";
import { optionSuggestedBy } from "../walls/vocabulary.js";
import { footprintOf, outlineOf } from "./outline.js";
import type { WholeObject } from "./resolve-objects.js";
import type { View } from "./view.js";

const MAP_FILE = /\.(tmx|tmj|json)\s*$/i;

export function placeObject(view: View, { origin, terrain }: Layout, object: WholeObject): Placement {
  const { id, editorId, kind, name, properties, place, layer } = object;
  const toCells = ({ x, y }: Point) => ({ x: x - origin.x, y: y - origin.y });
  const outline = outlineOf(view, object).map(toCells);
  const isLine = (object.polygon ?? object.polyline) !== undefined;
  // A bare polygon on a layer that sounds solid is an obstacle, and must not call up a guard.
  const plainKind = isLine && !layer.names.some(optionSuggestedBy) ? "route" : "object";
  const fields = {
    id,
    editorId,
    kind: kind || plainKind,
    name,
    points: isLine ? outline : [],
    closed: object.polygon !== undefined,
    properties,
  };
  // On an isometric map the outline is on the ground already. A picture that is turned is seen from above.
  const isUpright = !view.isIsometric && !object.rotation && !isLine && !object.text;
  const body =
    isUpright && object.tile
      ? footprintOf(view, object).flatMap(({ corners }) => corners.map(toCells))
      : outline;
  const feet = isUpright ? feetOf(kind, body, object.tile !== undefined, terrain) : undefined;
  const to = propertyOf(object, "to");
  return {
    ...placeMarker(place, fields, outline, feet),
    leadsAway: typeof to === "string" && MAP_FILE.test(to),
  };
}

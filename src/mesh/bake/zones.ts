// The zones that a scene marks with boxes.
import { within } from "../../core/input-error.js";
import { textOf } from "../../levels/markers/properties.js";
import { oneNameOf } from "../../levels/grid/read-fittings.js";
import { cellsAround } from "../../space/grid/cells.js";
import { type LayeredZone } from "../../space/layered/layered-grid.js";
import { nameFromId } from "../../space/zones/install-zones.js";
import { zoneNameOf } from "../tags/names.js";
import type { Site } from "./footing.js";
import { isOverPrism } from "./prisms.js";
import type { PlacedTag } from "./place-tags.js";

/** A zone holds the floor from this far below its base to this far below its top, in metres. */
const ZONE_SLACK = 0.5;
/** What Blender adds to the name of a copy. */
const BLENDER_COPY = /\.\d{3}$/;

/** Boxes that share a name make one zone. */
export function markedZones(
  { bake, floor, problems }: Site,
  tags: readonly PlacedTag[],
): Omit<LayeredZone, "storey">[] {
  const zones = new Map<string, Omit<LayeredZone, "storey">>();
  for (const tag of tags.filter(({ kind }) => kind === "zone")) {
    const { prism, position } = tag;
    const [low, high] = [
      prism.bottom - ZONE_SLACK,
      Math.max(prism.top - ZONE_SLACK, prism.bottom + ZONE_SLACK),
    ];
    const cells = cellsAround(floor, prism, prism.halfLength + prism.halfWidth).filter((cell) => {
      const [x, y, z] = bake.cells.centres.subarray(3 * cell, 3 * cell + 3);
      return z >= low && z <= high && isOverPrism(prism, x, y, 0);
    });
    if (cells.length === 0) {
      problems.push({
        kind: "fitting",
        message: `The zone "${tag.id}" holds no floor. Make its box reach down to the floor.`,
        position,
      });
      continue;
    }
    const needs = within(tag.place, () => oneNameOf(tag, "needs", "pass")) ?? null;
    const key = JSON.stringify([zoneNameOf(tag.name).replace(BLENDER_COPY, "") || tag.id, needs]);
    const { id = tag.id, cells: before = [] } = zones.get(key) ?? {};
    const name = zones.get(key)?.name ?? within(tag.place, () => textOf(tag, "called")) ?? nameFromId(id);
    zones.set(key, { id, name, needs, cells: [...new Set([...before, ...cells])] });
  }
  return [...zones.values()];
}

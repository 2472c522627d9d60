// Says where a door or a stair nearly joins two islands.
import { copyPoint } from "../../core/point.js";
import { spellPlace } from "../../levels/markers/describe-marker.js";
import type { Problem } from "../../levels/problems/problem.js";
import { markedAreas } from "../../levels/problems/sealed-areas.js";
import { areaLabels } from "../../space/grid/areas.js";
import { centreOf } from "../../space/grid/cells.js";
import type { MeshLevel } from "../level.js";
import type { BakeSettings } from "../options.js";
import { findCrossings, type Ground } from "./crossings.js";
import type { Island } from "./islands.js";
import { obstructionOn } from "./obstructions.js";
import { above, createProbe } from "./probe.js";

const MOST_LISTED = 10;
/** It bounds the time that the searches take. */
const MOST_PLACES = 100_000;
/** An island with this share of the main one's area is more than scenery, in the open and under a ceiling. */
const LEAST_SHARE = { open: 0.2, covered: 0.02 };
/** In metres. An island with a ceiling this near over most of it is a room. */
const HIGHEST_CEILING = 6;

/**
 * The top of a crate or a rock is an island too, and is meant to be one. So a fault in the floor is reported only for an
 * island that is large, is a room or has a marker. A low or narrow opening is reported for anything but a roof.
 */
export function nearMisses(level: MeshLevel, islands: readonly Island[], settings: BakeSettings): Problem[] {
  const [main, ...others] = islands;
  if (others.length === 0) return [];
  const { bake } = level.baked;
  const labels = areaLabels(level.grid);
  const ground: Ground = { bake, labels, settings, probe: createProbe(bake), budget: MOST_PLACES };
  const marked = markedAreas(level);
  const isCovered = (cell: number): boolean =>
    ground.probe(above(centreOf(level.grid, cell), 1), 0, 0, HIGHEST_CEILING) !== undefined;
  const wanted = new Set(
    islands.filter(
      ({ label, area, cells }) =>
        marked.has(label) ||
        area >= LEAST_SHARE.open * main.area ||
        (area >= LEAST_SHARE.covered * main.area && 2 * cells.filter(isCovered).length > cells.length),
    ),
  );
  const voxelsOf: number[][] = [];
  bake.voxels.cells.forEach((cell, voxel) => cell >= 0 && (voxelsOf[labels[cell]] ??= []).push(voxel));

  const problems: Problem[] = [];
  const searched = new Set<Island>();
  for (const island of others.filter((each) => wanted.has(each) || !each.isRoof)) {
    if (problems.length >= MOST_LISTED) break;
    for (const { to, path } of findCrossings(ground, island.label, voxelsOf[island.label])) {
      const other = islands.find(({ label }) => label === to)!;
      // Each pair is reported once, from the side of its smaller island.
      if (other !== main && !(searched.has(other) && wanted.has(other))) continue;
      const obstruction = obstructionOn(ground, path);
      if (!obstruction || !(obstruction.isOpening || wanted.has(island))) continue;
      const [which, position] = [
        other === main ? "the main one" : `one of ${Math.round(other.area)} m²`,
        copyPoint(obstruction.at),
      ];
      const message = `An island of ${Math.round(island.area)} m² nearly joins ${which} at ${spellPlace(level, position)}, but ${obstruction.why}`;
      problems.push({ kind: "gap", message, position });
    }
    searched.add(island);
  }
  return problems.slice(0, MOST_LISTED);
}

import { copyPoint } from "../../core/point.js";
import { spellPlace } from "../../levels/markers/describe-marker.js";
import type { Problem } from "../../levels/problems/problem.js";
import type { MeshLevel } from "../level.js";
import { frameProblems } from "./frame-problems.js";
import { type Island, islandsOf } from "./islands.js";
import { nearMisses } from "./near-misses.js";
import type { Subject } from "./trial-bakes.js";

/** At a wrong scale every door or stair may be a near miss, so only so many are listed. */
const MOST_AT_WRONG_SCALE = 3;
/** Up to this share of the floor may be cut off without a problem, since ledges and the tops of walls are floor too. */
const MOST_CUT_OFF = 0.5;

/** What is wrong with the shape of a level that has just been baked. */
export function geometryProblems(level: MeshLevel, subject: Subject): Problem[] {
  const islands = islandsOf(level);
  const framing = frameProblems(subject, islands, level.baked.bake.doors);
  // A level that lies on its side has no steps or doors to measure.
  if (framing.some(({ kind }) => kind === "up axis")) return framing;
  const gaps = nearMisses(level, islands, subject.settings);
  if (framing.length > 0) return [...framing, ...gaps.slice(0, MOST_AT_WRONG_SCALE)];
  return [...gaps, ...cutOffFloor(level, islands)];
}

/** Roofs do not count, since nobody is meant to reach them. */
function cutOffFloor(level: MeshLevel, [main, ...others]: readonly Island[]): Problem[] {
  const cutOff = others.filter(({ isRoof }) => !isRoof);
  if (cutOff.length === 0) return [];
  const area = cutOff.reduce((sum, island) => sum + island.area, 0);
  const share = area / (area + main.area);
  if (share <= MOST_CUT_OFF) return [];
  const [largest] = cutOff;
  const message =
    `${Math.round(100 * share)}% of the floor, not counting roofs, is cut off from the main island. ` +
    `The largest such part has ${Math.round(largest.area)} m², round ${spellPlace(level, largest.position)}. ` +
    "Join the parts with stairs, ladders or doors, or place everybody on the main island, whose cells mainArea lists.";
  return [{ kind: "sealed area", message, position: copyPoint(largest.position) }];
}

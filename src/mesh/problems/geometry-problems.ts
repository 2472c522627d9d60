import type { Problem } from "../../levels/problems/problem.js";
import type { MeshLevel } from "../level.js";
import { frameProblems } from "./frame-problems.js";
import { islandsOf } from "./islands.js";
import { nearMisses } from "./near-misses.js";
import type { Subject } from "./trial-bakes.js";

/** What is wrong with the shape of a level that has just been baked. In the wrong frame, every door would be reported. */
export function geometryProblems(level: MeshLevel, subject: Subject): Problem[] {
  const islands = islandsOf(level);
  const problems = frameProblems(subject, islands, level.baked.bake.doors);
  return problems.length > 0 ? problems : nearMisses(level, islands, subject.settings);
}

// What an agent would see from somewhere else, for choosing where to stand.
import type { Point } from "../../core/point.js";
import { createEye, type Eye } from "../../sense/sight.js";
import { type AgentContext, inside } from "../context.js";

/** Its own eyes, looking all round from a place, on the level as it remembers it. */
export function eyeAt(context: AgentContext, place: Point): Eye {
  const { grid, agent, archetype } = inside(context);
  return createEye(grid, place, null, agent.options, archetype.lineOfSight, agent.options.torch);
}

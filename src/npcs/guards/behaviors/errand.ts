// Running to a colleague with news, without passing the threat. Guards and bystanders both do it.
import { distance, type Point } from "../../../core/point.js";
import { canSee } from "../../../space/sight/line-of-sight.js";
import type { AgentContext, Ally } from "../../../world/index.js";
import { type Berth, followWay, isClearOf, skirt } from "./skirt.js";

export type Helper = Pick<Ally, "id" | "position">;

export interface Errand {
  /** Where colleagues are usually to be found, less the places that it has tried. */
  haunts: Point[];
  /** Where it last saw the one whom it is running to. */
  glimpse: Helper | null;
  /** Those whom it has seen, and cannot get to. */
  cutOff: string[];
  /** Where it last knew the threat to be. */
  threat: Point;
  /** The corners still to turn, or null when the way must be planned. */
  way: Point[] | null;
  plannedAt: number;
}

export const ERRAND_SHAPE = {
  haunts: ["point"],
  "glimpse?": { id: "text", position: "point" },
  cutOff: ["text"],
  threat: "point",
  "way?": ["point"],
  plannedAt: "number",
} as const;

/** A haunt counts as tried from this near, in cells. */
const NEAR_ENOUGH = 1.5;
/** The way is planned again this often, in seconds, since both the threat and colleagues move. */
export const REPLAN_SECONDS = 0.5;

export function startErrand(context: AgentContext, threat: Point, haunts: readonly Point[]): Errand {
  return {
    haunts: safestFirst(context, threat, haunts),
    glimpse: null,
    cutOff: [],
    threat,
    way: null,
    plannedAt: 0,
  };
}

/** Nearest first, but those that lie beyond the threat last. */
export function safestFirst({ agent }: AgentContext, threat: Point, places: readonly Point[]): Point[] {
  const isBeyond = (place: Point): number =>
    Number(distance(threat, place) < distance(agent.position, place));
  return places.toSorted(
    (a, b) => isBeyond(a) - isBeyond(b) || distance(agent.position, a) - distance(agent.position, b),
  );
}

/** Heads for the likeliest place to find help, and says whether there is any running left to do. `helpers` are in view. */
export function runErrand(
  context: AgentContext,
  errand: Errand,
  helpers: readonly Helper[],
  voiceRange: number,
  berth?: Berth,
): boolean {
  const { agent, time } = context;
  const friend = helpers
    .filter(({ id }) => !errand.cutOff.includes(id))
    .sort((a, b) => distance(agent.position, a.position) - distance(agent.position, b.position))
    .at(0);
  if (friend) errand.glimpse = { id: friend.id, position: friend.position };
  if (friend && distance(agent.position, friend.position) < voiceRange / 2) return false;

  if (time >= errand.plannedAt + REPLAN_SECONDS) errand.way = null;
  for (let goal; (goal = errand.glimpse?.position ?? errand.haunts.at(0)); errand.way = null) {
    if (!errand.way)
      Object.assign(errand, { way: wayTo(context, errand.threat, goal, voiceRange, berth), plannedAt: time });
    const away = distance(agent.position, goal);
    const isThere = away < NEAR_ENOUGH && canSee(context.grid, agent.position, goal) && !errand.glimpse;
    if (!isThere && followWay(context, errand.way!)) return true;

    const { glimpse } = errand;
    if (!glimpse) errand.haunts.shift();
    else if (helpers.some(({ id }) => id === glimpse.id)) {
      // In sight but out of reach, as across a moat. A shout may still carry.
      if (away < voiceRange) return false;
      errand.cutOff.push(glimpse.id);
    }
    errand.glimpse = null;
  }
  return false;
}

/** A way that stops short is worth taking only if it ends at a safe place from which a shout would carry. */
function wayTo(
  context: AgentContext,
  threat: Point,
  goal: Point,
  voiceRange: number,
  berth?: Berth,
): Point[] {
  const { status, points } = skirt(context, threat, goal, berth);
  const end = points.at(-1);
  if (!end || status !== "unreachable") return points;
  return isClearOf(threat, end) && distance(end, goal) < voiceRange && canSee(context.grid, end, goal)
    ? points
    : [];
}

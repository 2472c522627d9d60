import { type Options, resolveOptions, type Settings } from "../../../core/options.js";
import { distance, type Point } from "../../../core/point.js";
import { action, condition } from "../../../decide/action.js";
import type { Behavior } from "../../../decide/behavior.js";
import { resumingSequence } from "../../../decide/tree/sequence.js";
import { cooldown } from "../../../decide/tree/timers.js";
import { canSee } from "../../../space/sight/line-of-sight.js";
import {
  type AgentContext,
  callOut,
  type Ally,
  huntersInView,
  inState,
  isStillHunting,
  knownPosts,
  needsParts,
  quarryOf,
  trackOf,
  walkTo,
} from "../../../world/index.js";
import { isClearOf, skirt } from "./skirt.js";

export const FETCH_HELP_OPTIONS = {
  voiceRange: {
    default: 6,
    min: 2,
    max: 256,
    unit: "cells",
    about: "How far its news is heard, once it gets there.",
  },
  restSeconds: {
    default: 10,
    min: 0,
    max: 3600,
    unit: "seconds",
    about: "How long after one errand before it will run another.",
  },
} satisfies Options;

interface Errand {
  /** Where colleagues are usually to be found, less the places that it has tried. */
  haunts: Point[];
  /** Where it last saw the one whom it is running to. */
  glimpse: { readonly id: string; readonly position: Point } | null;
  /** Those whom it has seen, and cannot get to. */
  cutOff: string[];
  /** Whom the news is about, and where it last saw them. */
  target?: string | null;
  threat: Point;
  /** The corners still to turn, or null when the way must be planned. */
  way: Point[] | null;
  plannedAt: number;
}

/** A haunt counts as tried from this near, and a corner as turned, in cells. */
const NEAR_ENOUGH = 1.5;
const CORNER = 0.4;
/** The way is planned again this often, in seconds, since both the target and colleagues move. */
const REPLAN_SECONDS = 0.5;

/**
 * Having spotted a target, runs to a colleague and tells them. It does not know where they are: it tries their
 * posts and the stops of their routes until it sees one. With nowhere left to run, it shouts from where it is.
 */
export function fetchHelp<Data>(
  options?: Partial<Settings<typeof FETCH_HELP_OPTIONS>>,
): Behavior<AgentContext<Data>> {
  type Context = AgentContext<Data>;
  const { voiceRange, restSeconds } = resolveOptions(FETCH_HELP_OPTIONS, options);

  const hasNews = condition<Context>(
    "it has seen a target, and has colleagues",
    (context) =>
      quarryOf(context) !== undefined && knownPosts(context).length + huntersInView(context).length > 0,
  );

  const runErrand = action<Context, Errand>("run to the others", {
    remembers: {
      haunts: ["point"],
      "glimpse?": { id: "text", position: "point" },
      cutOff: ["text"],
      "target?": "text",
      threat: "point",
      "way?": ["point"],
      plannedAt: "number",
    },
    start(context) {
      const { target = null, lastKnown: threat = context.agent.position } = quarryOf(context) ?? {};
      return {
        haunts: hauntsOf(context, threat),
        glimpse: null,
        cutOff: [],
        target,
        threat,
        way: null,
        plannedAt: 0,
      };
    },
    tick(context, errand) {
      const quarry = quarryOf(context);
      if (quarry) Object.assign(errand, { target: quarry.target, threat: quarry.lastKnown });
      if (!isStillHunting(context.knowledge, errand.target)) return "failure";
      const friend = nearestColleague(context, errand.cutOff);
      if (friend) errand.glimpse = { id: friend.id, position: friend.position };
      const isWithFriend = friend && distance(context.agent.position, friend.position) < voiceRange / 2;
      if (!isWithFriend && runOn(context, errand, voiceRange)) return "running";
      callOut(context, voiceRange, { about: trackOf(context.knowledge, errand.target ?? null)?.faction });
      return "success";
    },
  });

  const branch = inState("fetch help", cooldown(restSeconds, resumingSequence(hasNews, runErrand)));
  return needsParts("fetchHelp", ["body", "belief"], branch);
}

/** Heads for the likeliest place to find help, and says whether there is any running left to do. */
function runOn<Data>(context: AgentContext<Data>, errand: Errand, voiceRange: number): boolean {
  const { agent, time } = context;
  if (time >= errand.plannedAt + REPLAN_SECONDS) errand.way = null;
  for (let goal; (goal = errand.glimpse?.position ?? errand.haunts.at(0)); errand.way = null) {
    if (!errand.way)
      Object.assign(errand, { way: wayTo(context, errand.threat, goal, voiceRange), plannedAt: time });
    const away = distance(agent.position, goal);
    const isThere = away < NEAR_ENOUGH && canSee(context.grid, agent.position, goal) && !errand.glimpse;
    if (!isThere && follow(context, errand.way!)) return true;

    const { glimpse } = errand;
    if (!glimpse) errand.haunts.shift();
    else if (huntersInView(context).some(({ id }) => id === glimpse.id)) {
      // In sight but out of reach, as across a moat. A shout may still carry.
      if (away < voiceRange) return false;
      errand.cutOff.push(glimpse.id);
    }
    errand.glimpse = null;
  }
  return false;
}

/** A way that stops short is worth taking only if it ends at a safe place from which a shout would carry. */
function wayTo<Data>(context: AgentContext<Data>, threat: Point, goal: Point, voiceRange: number): Point[] {
  const { status, points } = skirt(context, threat, goal);
  const end = points.at(-1);
  if (!end || status !== "unreachable") return points;
  return isClearOf(threat, end) && distance(end, goal) < voiceRange && canSee(context.grid, end, goal)
    ? points
    : [];
}

/** Walks a way for this tick, dropping the corners that it turns, and says whether it is still under way. */
function follow<Data>(context: AgentContext<Data>, way: Point[]): boolean {
  for (; way.length > 0; way.shift()) {
    const status = walkTo(context, way[0], { within: CORNER });
    if (status !== "success") return status === "running";
  }
  return false;
}

function nearestColleague<Data>(context: AgentContext<Data>, except: readonly string[]): Ally | undefined {
  const { position } = context.agent;
  return huntersInView(context)
    .filter(({ id }) => !except.includes(id))
    .sort((a, b) => distance(position, a.position) - distance(position, b.position))
    .at(0);
}

/** Nearest first, but those that lie beyond the target last. */
function hauntsOf<Data>(context: AgentContext<Data>, threat: Point): Point[] {
  const { agent } = context;
  const isBeyond = (place: Point): number =>
    Number(distance(threat, place) < distance(agent.position, place));
  return knownPosts(context).sort(
    (a, b) => isBeyond(a) - isBeyond(b) || distance(agent.position, a) - distance(agent.position, b),
  );
}

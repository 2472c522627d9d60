import { type Options, resolveOptions, type Settings } from "../../../core/options.js";
import { distance, type Point } from "../../../core/point.js";
import { action, condition } from "../../../decide/action.js";
import type { Behavior } from "../../../decide/behavior.js";
import { resumingSequence } from "../../../decide/tree/sequence.js";
import { cooldown } from "../../../decide/tree/timers.js";
import { walkTo } from "../../movement/walk-to.js";
import { callOut } from "../call-out.js";
import { colleaguesInView, type GuardContext } from "../context.js";
import { quarryOf } from "./chase.js";
import { inState } from "./in-state.js";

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
  glimpse: Point | null;
}

/** A haunt counts as tried from this near, in cells. */
const NEAR_ENOUGH = 1.5;

/**
 * Having spotted a target, runs to a colleague and tells them. It does not know where they are:
 * it tries their posts and the stops of their routes until it sees one.
 */
export function fetchHelp<Data>(
  options?: Partial<Settings<typeof FETCH_HELP_OPTIONS>>,
): Behavior<GuardContext<Data>> {
  type Context = GuardContext<Data>;
  const { voiceRange, restSeconds } = resolveOptions(FETCH_HELP_OPTIONS, options);

  const hasNews = condition<Context>(
    "it has seen a target, and has colleagues",
    (context) => quarryOf(context) !== undefined && context.team.state.guards.length > 1,
  );

  const runErrand = action<Context, Errand>("run to the others", {
    start: (context) => ({ haunts: hauntsOf(context), glimpse: null }),
    tick(context, errand) {
      const { position } = context.guard;
      const friend = colleaguesInView(context)
        .sort((a, b) => distance(position, a.position) - distance(position, b.position))
        .at(0);
      if (friend && distance(position, friend.position) < voiceRange / 2) {
        callOut(context, voiceRange);
        return "success";
      }
      errand.glimpse = friend?.position ?? errand.glimpse;
      const goal = errand.glimpse ?? errand.haunts.at(0);
      if (!goal) return "failure";
      if (walkTo(context, goal, { within: Math.min(NEAR_ENOUGH, voiceRange / 3) }) === "running")
        return "running";
      if (friend) {
        // In sight but out of reach, as across a moat. A shout is all that is left.
        callOut(context, voiceRange);
        return "success";
      }
      if (errand.glimpse) errand.glimpse = null;
      else errand.haunts.shift();
      return "running";
    },
  });

  return inState("fetch help", cooldown(restSeconds, resumingSequence(hasNews, runErrand)));
}

/** Nearest first, but those that lie beyond the target last. */
function hauntsOf<Data>(context: GuardContext<Data>): Point[] {
  const { guard, team } = context;
  const threat = quarryOf(context)!.lastKnown;
  const isBeyond = (place: Point): number =>
    Number(distance(threat, place) < distance(guard.position, place));
  return team.state.guards
    .filter((other) => other !== guard)
    .flatMap(({ route, post }): Point[] =>
      route.length > 1 ? route.filter(({ isStop }) => isStop) : [post.position],
    )
    .sort((a, b) => isBeyond(a) - isBeyond(b) || distance(guard.position, a) - distance(guard.position, b));
}

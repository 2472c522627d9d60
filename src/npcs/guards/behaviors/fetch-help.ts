import { type Options, resolveOptions, type Settings } from "../../../core/options.js";
import { action, condition } from "../../../decide/action.js";
import type { Behavior } from "../../../decide/behavior.js";
import { resumingSequence } from "../../../decide/tree/sequence.js";
import { cooldown } from "../../../decide/tree/timers.js";
import {
  type AgentContext,
  callOut,
  explainQuarry,
  huntersInView,
  inState,
  isStillHunting,
  knownPosts,
  needsParts,
  quarryOf,
  trackOf,
} from "../../../world/index.js";
import { type Errand, ERRAND_SHAPE, runErrand, startErrand } from "./errand.js";

/** The options of the `fetchHelp` branch. */
export const FETCH_HELP_OPTIONS = {
  voiceRange: {
    default: 6,
    min: 2,
    max: 256,
    unit: "cells",
    about: "How far its shout carries.",
  },
  restSeconds: {
    default: 10,
    min: 0,
    max: 3600,
    unit: "seconds",
    about: "The wait before it fetches help again.",
  },
} satisfies Options;

interface Mission extends Errand {
  /** Whom the news is about. */
  target?: string | null;
}

/**
 * A tree branch in which a guard who has spotted a target runs to tell a colleague, in the state `fetch help`. Use it
 * with `sharedBelief: false`, because colleagues who share a belief know already.
 *
 * The guard tries its colleagues' posts and route stops until it sees one of them, and keeps clear of where it last saw
 * the target. It then emits `called`, and every ally in earshot starts to search. A guard who is cornered, or who finds
 * nobody, shouts from where it is.
 *
 * The next branch then takes over. For a guard who never fights, follow this one with `takePosition(fleeQuery())`.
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
    (context, holds) => (quarryOf(context) && !holds ? "it knows of no colleague" : explainQuarry(context)),
  );

  const runToOthers = action<Context, Mission>("run to the others", {
    remembers: { ...ERRAND_SHAPE, "target?": "text" },
    start(context) {
      const { target = null, lastKnown: threat = context.agent.position } = quarryOf(context) ?? {};
      return { ...startErrand(context, threat, knownPosts(context)), target };
    },
    tick(context, errand) {
      const quarry = quarryOf(context);
      if (quarry) Object.assign(errand, { target: quarry.target, threat: quarry.lastKnown });
      if (!isStillHunting(context.knowledge, errand.target)) return "failure";
      if (runErrand(context, errand, huntersInView(context), voiceRange)) return "running";
      callOut(context, voiceRange, { about: trackOf(context.knowledge, errand.target ?? null)?.faction });
      return "success";
    },
  });

  const branch = inState("fetch help", cooldown(restSeconds, resumingSequence(hasNews, runToOthers)));
  return needsParts("fetchHelp", ["body", "belief"], branch);
}

import { distance } from "../../../core/point.js";
import { action } from "../../../decide/action.js";
import type { Behavior } from "../../../decide/behavior.js";
import { guard } from "../../../decide/tree/decorators.js";
import { canSee } from "../../../space/sight/line-of-sight.js";
import { lookAt } from "../../movement/context.js";
import { walkTo } from "../../movement/walk-to.js";
import type { GuardContext } from "../context.js";
import type { Track } from "../state.js";
import { inState } from "./in-state.js";

/** A guard stops this near its quarry, in cells. */
const ARMS_LENGTH = 0.25;
/** It eases in over this many seconds, so that behind a slower target it matches pace instead of stopping and starting. */
const EASING_SECONDS = 0.08;
/** Another target must be this many times nearer to draw a guard off the one that it is after. */
const LOYALTY = 1.5;
/** A target that only a team-mate sees counts as this many cells further off. */
const HEARSAY = 1000;

/** Runs at a target that is in sight, its own or a team-mate's, or was a moment ago. */
export function chase<Data>(): Behavior<GuardContext<Data>> {
  return inState(
    "chase",
    guard<GuardContext<Data>>(
      "a target is in sight",
      (context) => quarryOf(context) !== undefined,
      action("run at it", {
        tick(context) {
          const { target, lastKnown } = quarryOf(context)!;
          context.guard.claim = { target, viewpoint: null };
          const slack = Math.max(0, distance(context.guard.position, lastKnown) - ARMS_LENGTH);
          const speed = Math.min(context.guard.options.speed, slack / EASING_SECONDS);
          walkTo(context, lastKnown, { speed, within: ARMS_LENGTH * 1.02 });
          const isWatchable =
            context.guard.sees.includes(target!) || canSee(context.grid, context.guard.position, lastKnown);
          if (isWatchable) lookAt(context, lastKnown);
          return "running";
        },
        abort: ({ guard }) => void (guard.claim = null),
      }),
    ),
  );
}

/** The target that this guard should chase now, if any. */
export function quarryOf<Data>({ guard, knowledge, team, time }: GuardContext<Data>): Track | undefined {
  let [quarry, least]: [Track | undefined, number] = [undefined, Infinity];
  for (const track of knowledge.tracks) {
    if (time - track.spottedAt > team.state.options.loseSeconds) continue;
    const isOwn = guard.contacts.some(({ target, stage }) => target === track.target && stage === "spotted");
    const away =
      distance(guard.position, track.lastKnown) / (guard.claim?.target === track.target ? LOYALTY : 1);
    const remoteness = away + (isOwn ? 0 : HEARSAY);
    if (remoteness < least) [quarry, least] = [track, remoteness];
  }
  return quarry;
}

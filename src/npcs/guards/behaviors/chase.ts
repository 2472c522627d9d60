import { distance } from "../../../core/point.js";
import { action } from "../../../decide/action.js";
import type { Behavior } from "../../../decide/behavior.js";
import { guard } from "../../../decide/tree/decorators.js";
import { canSee } from "../../../space/sight/line-of-sight.js";
import {
  type AgentContext,
  claim,
  inState,
  lookAt,
  needsParts,
  quarryOf,
  closestApproach,
  type Track,
  walkTo,
} from "../../../world/index.js";

/** It eases in over this many seconds, so that behind a slower target it matches pace instead of stopping and starting. */
const EASING_SECONDS = 0.08;

/** Runs at a target that is in sight, its own or a team-mate's, or was a moment ago. */
export function chase<Data>(): Behavior<AgentContext<Data>> {
  const branch = inState(
    "chase",
    guard<AgentContext<Data>>(
      "a target is in sight",
      (context) => quarryOf(context) !== undefined,
      action("run at it", {
        tick(context) {
          const quarry = quarryOf(context)!;
          const { target, faction, lastKnown } = quarry;
          claim(context, { target, viewpoint: null });
          const reach = stoppingDistance(quarry, context.agent.options.radius);
          const slack = Math.max(0, distance(context.agent.position, lastKnown) - reach);
          const speed = Math.min(context.agent.options.speed, slack / EASING_SECONDS);
          walkTo(context, lastKnown, { speed, within: reach * 1.02, prey: faction });
          const isWatchable =
            context.agent.sees.includes(target!) || canSee(context.grid, context.agent.position, lastKnown);
          if (isWatchable) lookAt(context, lastKnown);
          return "running";
        },
        abort: (context) => claim(context, null),
      }),
    ),
  );
  return needsParts("chase", ["body", "belief"], branch);
}

/** A chaser stops at an agent when their bodies touch. It goes a little nearer to a target, so that the game sees a catch. */
function stoppingDistance({ radius, isAgent }: Track, own: number): number {
  return isAgent ? radius + own : closestApproach(radius, own);
}

import { distance } from "../../../core/point.js";
import { action } from "../../../decide/action.js";
import type { Behavior } from "../../../decide/behavior.js";
import { guard } from "../../../decide/tree/decorators.js";
import { selector } from "../../../decide/tree/selector.js";
import { canSee, canTouch } from "../../../space/sight/line-of-sight.js";
import {
  type AgentContext,
  claim,
  claimAttack,
  closestApproach,
  explainQuarry,
  explainRole,
  hasRole,
  inState,
  interceptOf,
  lookAt,
  needsParts,
  noteOutOfReach,
  quarryOf,
  teamMates,
  type Track,
  walkTo,
} from "../../../world/index.js";
import { coverExit, goRound } from "./team-roles.js";

/** It eases in over this many seconds, so that behind a slower target it matches pace instead of stopping and starting. */
const EASING_SECONDS = 0.08;
/** One who has no turn to attack waits this many cells further out. It asks for one from twice as far. */
const WAITING_ROOM = 1.2;
/** In cells: a guard with another role runs at a target within `reach` of its place, or within `touch` of itself. */
const LUNGE = { reach: 2.5, touch: 0.8 };

/**
 * A tree branch that runs after a spotted target, in the state `chase`. It fails unless the guard, or a team-mate who
 * shares its belief, has seen the target within `loseSeconds`.
 *
 * The guard's role decides whether it runs straight at the target, flanks it or covers an exit. At most `attackers`
 * guards close in on one target, and the other chasers wait 1.2 cells further out. Catching is up to your game.
 *
 * Of several targets, a guard takes the nearest that it sees itself. When two guards have caught up with one target
 * and nobody is after another that is in sight, the further guard goes after that one.
 */
export function chase<Data>(): Behavior<AgentContext<Data>> {
  type Context = AgentContext<Data>;
  const runAtIt = action<Context>("run at it", {
    tick(context) {
      const { agent } = context;
      const quarry = claimQuarry(context);
      const { target, faction, lastKnown } = quarry;
      const gap = distance(agent.position, lastKnown);
      const touch = stoppingDistance(quarry, agent.options.radius);
      // One who is behind a wall, or cannot walk up to the target, would keep a turn from those who can use it.
      const asksWithin = agent.options.speed > 0 ? touch + 2 * WAITING_ROOM : touch;
      const wantsTurn = gap < asksWithin && canTouch(context.grid, agent.position, lastKnown);
      const reach = wantsTurn && !claimAttack(context, target!) ? touch + WAITING_ROOM : touch;
      const speed = Math.min(agent.options.speed, Math.max(0, gap - reach) / EASING_SECONDS);
      if (walkTo(context, lastKnown, { speed, within: reach * 1.02, prey: faction }) === "failure")
        noteOutOfReach(context, target!);
      if (wantsTurn && isNeededElsewhere(context, quarry)) {
        noteOutOfReach(context, target!);
        // It claims the other target at once, or the next guard in this tick would leave too.
        claimQuarry(context);
      }
      if (agent.sees.includes(target!) || canSee(context.grid, agent.position, lastKnown))
        lookAt(context, lastKnown);
      return "running";
    },
    abort: (context) => claim(context, null),
  });

  const cutItOff = action<Context>("cut it off", {
    tick(context) {
      const quarry = claimQuarry(context);
      walkTo(context, interceptOf(context, quarry), { prey: quarry.faction });
      return "running";
    },
    abort: (context) => claim(context, null),
  });

  const isTooFarToLunge = (context: Context): boolean => {
    const { lastKnown, radius } = quarryOf(context)!;
    const { position, options, assignment } = context.agent;
    // One who covers an exit is not lured from it.
    const from = hasRole(context, "exit-cover") ? (assignment!.position ?? position) : position;
    const gap = distance(position, lastKnown) - radius - options.radius;
    return gap > LUNGE.reach || (gap > LUNGE.touch && distance(from, lastKnown) > LUNGE.reach + radius);
  };
  const branch = inState(
    "chase",
    guard<Context>(
      "it or a team-mate sees a target",
      (context) => quarryOf(context) !== undefined,
      selector(
        guard(
          "it is too far off to lunge",
          isTooFarToLunge,
          selector(
            coverExit(),
            goRound(),
            guard<Context>("it is to flank", (context) => hasRole(context, "flanker"), cutItOff, explainRole),
          ),
          explainGap,
        ),
        runAtIt,
      ),
      explainQuarry,
    ),
  );
  return needsParts("chase", ["body", "belief"], branch);
}

/** Only one with a role other than the chaser's is kept from running straight at the target by the gap. */
function explainGap(context: AgentContext, holds: boolean): string {
  if (holds || !context.agent.assignment || hasRole(context, "chaser")) return "";
  const { target, lastKnown } = quarryOf(context)!;
  return `${target} is only ${distance(context.agent.position, lastKnown).toFixed(1)} cells off`;
}

/** Whether a nearer team-mate is on this target too, while another target is in sight with nobody after it. */
function isNeededElsewhere(context: AgentContext, { target, lastKnown }: Track): boolean {
  const { agent, knowledge, time } = context;
  const others = knowledge.tracks.filter((track) => track.target !== target && track.spottedAt === time);
  if (others.length === 0) return false;
  const mates = teamMates(context);
  const chasersOf = (id: string | null) => mates.filter((mate) => mate.claim?.target === id);
  const gap = distance(agent.position, lastKnown);
  return (
    chasersOf(target).some(({ position }) => distance(position, lastKnown) < gap) &&
    others.some((other) => chasersOf(other.target).length === 0)
  );
}

function claimQuarry(context: AgentContext): Readonly<Track> {
  const quarry = quarryOf(context)!;
  claim(context, { target: quarry.target, viewpoint: null });
  return quarry;
}

/** A chaser stops at an agent when their bodies touch. It goes a little nearer to a target, so that the game sees a catch. */
function stoppingDistance({ radius, isAgent }: Track, own: number): number {
  return isAgent ? radius + own : closestApproach(radius, own);
}

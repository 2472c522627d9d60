import { type Options, resolveOptions, type Settings } from "../../../core/options.js";
import { bearing, distance, type Point, pointAt } from "../../../core/point.js";
import { action, condition } from "../../../decide/action.js";
import type { Behavior } from "../../../decide/behavior.js";
import { race } from "../../../decide/tree/parallel.js";
import { selector } from "../../../decide/tree/selector.js";
import { resumingSequence } from "../../../decide/tree/sequence.js";
import { cooldown, wait } from "../../../decide/tree/timers.js";
import { canWalkStraight } from "../../../space/paths/body.js";
import { BODY_RADIUS } from "../../../space/paths/body-radius.js";
import {
  type AgentContext,
  asAttack,
  believedPosition,
  claimAttack,
  emit,
  explainQuarry,
  inState,
  isStillHunting,
  lookAt,
  needsParts,
  quarryOf,
  walkTo,
} from "../../../world/index.js";
import { chase } from "./chase.js";

/** The options of the `charge` branch. */
export const CHARGE_OPTIONS = {
  range: { default: 5, min: 1, max: 12, unit: "cells", about: "The furthest target that it charges at." },
  burst: { default: 2, min: 1, max: 10, unit: "", about: "Multiplies its speed during a charge." },
  windUpSeconds: {
    default: 0.35,
    min: 0,
    max: 60,
    unit: "seconds",
    about: "How long it stands still before a charge, as a warning.",
  },
  windedSeconds: {
    default: 0.6,
    min: 0,
    max: 60,
    unit: "seconds",
    about: "How long it stands after a charge.",
  },
  restSeconds: {
    default: 3,
    min: 0,
    max: 600,
    unit: "seconds",
    about: "How long it only chases between two charges.",
  },
} satisfies Options;

/** A charge carries on this many cells past where the target was, if there is room. */
const OVERRUN = 1;
/** Nearer than this, in cells, it simply grabs. */
const TOO_NEAR = 1.5;
/** A charge that is obstructed ends after this many times as long as it should have taken. */
const PATIENCE = 2;

/**
 * A tree branch that chases a spotted target and rushes at it in a straight line, in the state `charge`. It fails
 * unless a target is spotted. Put it after `freeze()` and before `guardTree()`.
 *
 * When the guard has a straight run, it emits `wound-up` as a warning. It then emits `charged` with the `position` that
 * it will run to, which is one cell beyond the target if there is room. The guard does not steer during a charge, so a
 * sidestep makes it miss. It stops against a target that stays in its way. Hits and damage are up to your game.
 */
export function charge<Data>(
  options?: Partial<Settings<typeof CHARGE_OPTIONS>>,
): Behavior<AgentContext<Data>> {
  type Context = AgentContext<Data>;
  const { range, burst, windUpSeconds, windedSeconds, restSeconds } = resolveOptions(CHARGE_OPTIONS, options);

  const explainRun = (context: Context, holds: boolean): string | undefined => {
    const quarry = quarryOf(context);
    if (!quarry) return explainQuarry(context);
    const away = distance(context.agent.position, quarry.lastKnown);
    if (away > TOO_NEAR && away <= range)
      return holds ? undefined : `it has no straight run at ${quarry.target}`;
    return `${quarry.target} is ${away.toFixed(1)} cells off, and it charges from ${TOO_NEAR} to ${range}`;
  };
  const hasRun = condition<Context>(
    "it has a straight run at a target",
    (context) => {
      const quarry = quarryOf(context);
      const { sees, position, options } = context.agent;
      if (!quarry || !sees.includes(quarry.target!) || options.speed === 0) return false;
      const away = distance(position, quarry.lastKnown);
      return (
        away > TOO_NEAR &&
        away <= range &&
        canWalkStraight(
          context.grid,
          position,
          quarry.lastKnown,
          Math.max(options.radius / 2, BODY_RADIUS.min),
        ) &&
        claimAttack(context, quarry.target!)
      );
    },
    explainRun,
  );

  const windUp = action<Context>("wind up", {
    start(context) {
      const quarry = quarryOf(context);
      if (quarry) emit(context, "wound-up", { target: quarry.target!, position: quarry.lastKnown });
    },
    tick(context) {
      const quarry = quarryOf(context);
      if (!quarry || !claimAttack(context, quarry.target!)) return "failure";
      lookAt(context, quarry.lastKnown);
      return "running";
    },
  });

  const rush = action<Context, { target?: string | null; goal: Point; endsAt: number }>("rush", {
    remembers: { "target?": "text", goal: "point", endsAt: "time" },
    start(context) {
      const { grid, agent, time } = context;
      const quarry = quarryOf(context);
      // An edited save can begin here, without the check that comes before.
      if (!quarry) return { target: null, goal: agent.position, endsAt: time };
      const { target, lastKnown } = quarry;
      const beyond = pointAt(lastKnown, bearing(agent.position, lastKnown), OVERRUN);
      const goal = canWalkStraight(grid, agent.position, beyond, agent.options.radius) ? beyond : lastKnown;
      emit(context, "charged", { target: target!, position: goal });
      return {
        target,
        goal,
        endsAt: time + (PATIENCE * distance(agent.position, goal)) / (agent.options.speed * burst),
      };
    },
    tick(context, { target, goal, endsAt }) {
      if (!isStillHunting(context.knowledge, target)) return "failure";
      if (target) claimAttack(context, target);
      const status = walkTo(context, goal, { speed: context.agent.options.speed * burst, within: 0.2 });
      watchTarget(context);
      return status === "running" && context.time < endsAt ? "running" : "success";
    },
  });

  const pant = action<Context>("get its breath", (context) => {
    watchTarget(context);
    return "running";
  });

  const oneCharge = resumingSequence(
    hasRun,
    race(windUp, wait(windUpSeconds)),
    rush,
    race(pant, wait(windedSeconds)),
  );
  const branch = inState("charge", selector(cooldown(restSeconds, oneCharge), chase()));
  return needsParts("charge", ["body", "sight", "belief"], asAttack(branch));
}

/** Its feet are committed, but its head is not. Otherwise every dodge would end the chase. */
function watchTarget<Data>(context: AgentContext<Data>): void {
  const target = believedPosition(context);
  if (target) lookAt(context, target);
}

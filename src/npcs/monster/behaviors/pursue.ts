// Pursuing: it runs at its prey and strikes. The game decides what a blow does.
import { distance } from "../../../core/point.js";
import { action, condition } from "../../../decide/action.js";
import type { Behavior, Status } from "../../../decide/behavior.js";
import { race } from "../../../decide/tree/parallel.js";
import { selector } from "../../../decide/tree/selector.js";
import { resumingSequence } from "../../../decide/tree/sequence.js";
import { wait } from "../../../decide/tree/timers.js";
import { canTouch } from "../../../space/sight/line-of-sight.js";
import {
  claimAttack,
  emit,
  explainQuarry,
  lookAt,
  quarryOf,
  type Track,
  trackOf,
  walkTo,
} from "../../../world/index.js";
import { chase } from "../../guards/behaviors/chase.js";
import type { MonsterContext } from "../state.js";

interface Blow {
  readonly target: string;
  seconds: number;
}

export function pursue(): Behavior<MonsterContext> {
  const canStrike = condition<MonsterContext>(
    "its prey is within reach",
    (context) => {
      const quarry = quarryOf(context);
      return quarry !== undefined && isInReach(context, quarry) && claimAttack(context, quarry.target!);
    },
    explainReach,
  );
  const swing = action<MonsterContext, Blow>("swing", {
    remembers: { target: "text", seconds: "number" },
    start(context) {
      const { target = "", lastKnown: position = context.agent.position } = quarryOf(context) ?? {};
      emit(context, "swung", { target, position });
      return { target: target!, seconds: 0 };
    },
    tick: (context, blow, dt) => ((blow.seconds += dt), land(context, blow)),
    abort: (context, { target }) => endBlow(context, "missed", target),
  });
  const watch = action<MonsterContext>("recover", (context) => {
    const quarry = quarryOf(context);
    if (quarry) lookAt(context, quarry.lastKnown);
    return "running";
  });
  const recover = race(
    watch,
    wait<MonsterContext>(({ agent }) => agent.options.recoverSeconds),
  );
  return selector<MonsterContext>(resumingSequence(canStrike, swing, recover), chase());
}

function explainReach(context: MonsterContext, holds: boolean): string | undefined {
  const quarry = quarryOf(context);
  if (holds) return undefined;
  if (!quarry || quarry.spottedAt < context.time) return explainQuarry(context);
  if (isInReach(context, quarry)) return "it is another's turn to attack";
  const { position, options } = context.agent;
  const [away, reach] = [
    distance(position, quarry.lastKnown),
    options.radius + quarry.radius + options.attackRange,
  ];
  return away > reach
    ? `${quarry.target} is ${away.toFixed(1)} cells off, and its reach is ${reach.toFixed(1)}`
    : `something is between it and ${quarry.target}`;
}

/** It hits only what it senses in this very tick. */
function isInReach(
  { agent, grid, time }: MonsterContext,
  { lastKnown, radius, spottedAt }: Readonly<Track>,
): boolean {
  const { position, options } = agent;
  return (
    spottedAt === time &&
    distance(position, lastKnown) <= options.radius + radius + options.attackRange &&
    canTouch(grid, position, lastKnown)
  );
}

function land(context: MonsterContext, { target, seconds }: Blow): Status {
  const { memory, options } = context.agent;
  const prey = trackOf(context.knowledge, target);
  if (!prey) return endBlow(context, "missed", target);
  const { lastKnown: position, radius, faction } = prey;
  claimAttack(context, target);
  lookAt(context, position);
  if (seconds < options.swingSeconds) {
    memory.swing = seconds / options.swingSeconds;
    walkTo(context, position, { within: options.radius + radius, prey: faction });
    return "running";
  }
  return endBlow(context, isInReach(context, prey) ? "struck" : "missed", target);
}

function endBlow(context: MonsterContext, outcome: "struck" | "missed", target: string): Status {
  const { agent, knowledge } = context;
  agent.memory.swing = null;
  emit(context, outcome, { target, position: trackOf(knowledge, target)?.lastKnown ?? agent.position });
  return "success";
}

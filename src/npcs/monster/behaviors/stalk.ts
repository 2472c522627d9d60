// Stalking: it knows which zone its prey is in, and is in no hurry.
import { action } from "../../../decide/action.js";
import type { Behavior } from "../../../decide/behavior.js";
import { rules } from "../../../decide/rules.js";
import { cooldown, timeout } from "../../../decide/tree/timers.js";
import { explainQuarry, lookAt, noteOutOfReach, quarryOf, walkTo } from "../../../world/index.js";
import { chooseDoor, exitsOf, leadsCloser, type Weights } from "../doors.js";
import { type MonsterContext, paceOf } from "../state.js";
import { lurk } from "./lurk.js";
import { comb, headFor, searchSpeed } from "./search.js";
import { takeDoor } from "./take-door.js";

/** In seconds: a wait that is shorter than this is not worth walking to the door for. */
const SHORTEST_LURK = 2;
/** After lurking, it goes in, and does not lurk again for this many times `lurkSeconds`. */
const LURK_REST = 3;
/** The place where its prey vanished counts as reached from this many cells beyond its radius. */
const NEAR_ENOUGH = 0.7;

export function stalk(weights: Weights): Behavior<MonsterContext> {
  const waitByDoor = lurk("wait by the door", (context) => {
    const { aim, suspect } = context.agent.memory;
    return chooseDoor(context, {
      state: "stalking",
      weights,
      aim: aim!,
      accepts: (_, { to }) => to === suspect,
    });
  });
  return rules<MonsterContext>(
    {
      name: "menace",
      when: (context) => quarryOf(context) !== undefined,
      explain: explainQuarry,
      does: action("walk slowly at its prey", menace),
    },
    {
      name: "follow",
      when: ({ agent }) => agent.memory.trail !== null,
      explain: (_, holds) => (holds ? "" : "it has no trail to follow"),
      does: action("run to where it lost its prey", follow),
    },
    {
      name: "lurk",
      when: (context) => isElsewhere(context) && isNextDoor(context) && patienceOf(context) >= SHORTEST_LURK,
      explain: (context, holds) =>
        holds || !isElsewhere(context) || !isNextDoor(context)
          ? explainWhere(context)
          : `at its hunger it would wait only ${patienceOf(context).toFixed(1)} s`,
      does: cooldown(({ agent }) => LURK_REST * agent.options.lurkSeconds, timeout(patienceOf, waitByDoor)),
    },
    {
      name: "close in",
      when: (context) => isElsewhere(context) && !isNextDoor(context),
      explain: explainWhere,
      does: takeDoor("take a door", {
        state: "stalking",
        weights,
        aim: ({ agent }) => agent.memory.aim!,
        accepts: leadsCloser,
        speed: searchSpeed,
        otherwise: headFor,
      }),
    },
    { name: "go in", does: comb() },
  );
}

function explainWhere(context: MonsterContext): string {
  if (!isElsewhere(context)) return "it is not sure that its prey is in another room";
  return `its prey seems to be ${isNextDoor(context) ? "next door" : "further than next door"}`;
}

function isElsewhere({ agent: { memory } }: MonsterContext): boolean {
  return memory.aim !== null && memory.suspect !== memory.zone && memory.doubtTicks === 0;
}

function isNextDoor(context: MonsterContext): boolean {
  return exitsOf(context).some(({ to }) => to === context.agent.memory.suspect);
}

function patienceOf({ agent: { memory, options } }: MonsterContext): number {
  return options.lurkSeconds * (1 - memory.hunger);
}

function menace(context: MonsterContext): "running" {
  const { target, lastKnown, faction, radius } = quarryOf(context)!;
  const within = radius + context.agent.options.radius;
  const status = walkTo(context, lastKnown, { speed: paceOf(context, "menaceSpeed"), within, prey: faction });
  if (status === "failure") noteOutOfReach(context, target!);
  lookAt(context, lastKnown);
  return "running";
}

function follow(context: MonsterContext): "running" | "failure" {
  const { memory, options } = context.agent;
  if (walkTo(context, memory.trail!, { within: options.radius + NEAR_ENOUGH }) === "running")
    return "running";
  memory.trail = null;
  return "failure";
}

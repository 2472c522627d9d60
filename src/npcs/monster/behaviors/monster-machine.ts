import { distance } from "../../../core/point.js";
import type { Behavior } from "../../../decide/behavior.js";
import type { Transition } from "../../../decide/machine/chart.js";
import { selector } from "../../../decide/tree/selector.js";
import { action } from "../../../decide/action.js";
import { explainQuarry, inState, lookAround, needsParts, quarryOf } from "../../../world/index.js";
import { engageRange } from "../../predator/hunger.js";
import { predatorMachine, type PredatorState } from "../../predator/state-machine.js";
import { describeCertainty, hasLostTrack } from "../../predator/suspicion.js";
import type { Weights } from "../doors.js";
import type { MonsterContext, RetreatCause } from "../state.js";
import { pursue } from "./pursue.js";
import { flee, isSafe, mustFlee, wander } from "./retreat.js";
import { search } from "./search.js";
import { stalk } from "./stalk.js";

/** From this much fear, it attacks as if it were starving. */
const PROVOKED = 0.05;

export function monsterMachine(weights: Weights): Behavior<MonsterContext> {
  const stand = action<MonsterContext>("look round", (context) => (lookAround(context), "running"));
  const named = (state: PredatorState, does: Behavior<MonsterContext>) =>
    inState(state, selector(does, stand));
  const machine = predatorMachine<MonsterContext>({
    does: {
      searching: named("searching", search(weights)),
      stalking: named("stalking", stalk(weights)),
      pursuing: named("pursuing", pursue()),
      wandering: named("wandering", wander(weights)),
      fleeing: named("fleeing", flee(weights)),
    },
    isSure: (context) => seesPrey(context) || isSureOfZone(context),
    hasLostTrack: (context) => {
      const { memory } = context.agent;
      return !seesPrey(context) && !memory.trail && (!memory.aim || hasLostTrack(memory));
    },
    seesPrey,
    isInRange: (context) =>
      seesPrey(context) && distance(context.agent.position, quarryOf(context)!.lastKnown) <= rangeOf(context),
    mustFlee,
    isSafe,
    explain: {
      certainty(context) {
        const { memory, options, sees } = context.agent;
        const certainty = describeCertainty(memory.aim ? memory.certainty : 0, options.stalkAt);
        return sees.length > 0 && !seesPrey(context)
          ? `${explainQuarry(context)}, and ${certainty}`
          : certainty;
      },
      range(context) {
        const { target, lastKnown } = quarryOf(context)!;
        const away = distance(context.agent.position, lastKnown);
        return `${target} is ${away.toFixed(1)} cells off, and it attacks within ${rangeOf(context).toFixed(1)}`;
      },
      sight: explainQuarry,
    },
    enter({ agent }, state) {
      if (state === "fleeing") agent.memory.refuge = agent.memory.settledAt = null;
    },
    forced: [
      withdrawal("fear", "it was driven off"),
      withdrawal("hint", "it was told to withdraw"),
      withdrawal("meal", "it has fed"),
      withdrawal("frustration", "it cannot get to its prey"),
      {
        to: "searching",
        when: (context) => !isHunter(context) && !context.agent.memory.retreat,
        because: "its retreat is over",
        explain: ({ agent: { memory }, time }, isTaken) =>
          isTaken
            ? undefined
            : memory.retreat
              ? `its retreat has ${(memory.retreat.until - time).toFixed(1)} s left`
              : "",
      },
    ],
  });
  return needsParts("monster", ["body", "belief", "fear"], machine);
}

function withdrawal(cause: RetreatCause, because: string): Transition<MonsterContext, PredatorState> {
  return {
    to: "fleeing",
    because,
    explain: (context, isTaken) =>
      isTaken ? because : context.agent.memory.retreat ? "" : "nothing has made it retreat",
    when: (context) => isHunter(context) && context.agent.memory.retreat?.cause === cause,
  };
}

/** How near its prey must be for it to pursue, in cells from centre to centre. It is never less than its reach. */
export function rangeOf({ agent: { memory, options, fear } }: MonsterContext): number {
  const range = engageRange(fear.level >= PROVOKED ? 1 : memory.hunger, options);
  return Math.max(range, options.radius + options.attackRange + 1);
}

/** Whether it is in one of the three states in which it hunts. */
export function isHunter({ agent: { state } }: MonsterContext): boolean {
  return state !== "fleeing" && state !== "wandering";
}

function seesPrey(context: MonsterContext): boolean {
  return quarryOf(context) !== undefined;
}

function isSureOfZone({ agent: { memory, options } }: MonsterContext): boolean {
  return memory.aim !== null && memory.certainty >= options.stalkAt;
}

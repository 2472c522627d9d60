import { action } from "../../../decide/action.js";
import type { Behavior } from "../../../decide/behavior.js";
import { guard } from "../../../decide/tree/decorators.js";
import { race } from "../../../decide/tree/parallel.js";
import { selector } from "../../../decide/tree/selector.js";
import { resumingSequence } from "../../../decide/tree/sequence.js";
import { wait } from "../../../decide/tree/timers.js";
import {
  type AgentContext,
  dropLead,
  emit,
  inState,
  lookAt,
  needsParts,
  reachLead,
  trackOf,
  walkTo,
} from "../../../world/index.js";
import { sweep } from "./sweep.js";

/** A guard stops and turns for this many seconds before it comes to look. */
const DOUBLE_TAKE = 0.7;
const NEAR_ENOUGH = 0.8;

/** Turns to a noise or a glimpse, walks over, looks round, and shrugs it off. */
export function investigate<Data>(): Behavior<AgentContext<Data>> {
  type Context = AgentContext<Data>;
  const turn = action<Context>("turn to it", (context) => {
    context.gaze = context.agent.lead!.direction;
    return "running";
  });

  const walkOver = action<Context>("walk over", (context) => {
    const { agent } = context;
    const lead = agent.lead!;
    if (walkTo(context, lead.position, { speed: warySpeed(context), within: NEAR_ENOUGH }) !== "running")
      reachLead(context);
    if (lead.target !== null && agent.sees.includes(lead.target)) lookAt(context, lead.position);
    return "running";
  });

  const shrug = action<Context>("shrug it off", (context) => {
    emit(context, "dismissed", { position: context.agent.position });
    dropLead(context);
    return "success";
  });

  const isLookingRound = ({ agent: { lead, options }, knowledge, time }: Context): boolean =>
    time < lead!.reachedAt! + options.investigateSeconds && trackOf(knowledge, lead!.target) !== undefined;

  const branch = inState(
    "investigate",
    guard<Context>(
      "it has a lead",
      ({ agent }) => agent.lead !== null,
      selector(
        guard(
          "it is not there yet",
          ({ agent }) => agent.lead!.reachedAt === null,
          resumingSequence(race(turn, wait(DOUBLE_TAKE)), walkOver),
        ),
        guard(
          "it is still curious",
          isLookingRound,
          sweep("look round", ({ agent, knowledge }) => trackOf(knowledge, agent.lead!.target)!, warySpeed),
        ),
        shrug,
      ),
    ),
  );
  return needsParts("investigate", ["body", "belief"], branch);
}

function warySpeed<Data>({ agent: { options } }: AgentContext<Data>): number {
  return Math.min(options.speed, (options.speed + options.patrolSpeed) / 2);
}

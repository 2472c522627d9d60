import { action } from "../../../decide/action.js";
import type { Behavior } from "../../../decide/behavior.js";
import { guard } from "../../../decide/tree/decorators.js";
import { race } from "../../../decide/tree/parallel.js";
import { selector } from "../../../decide/tree/selector.js";
import { resumingSequence } from "../../../decide/tree/sequence.js";
import { wait } from "../../../decide/tree/timers.js";
import { emit, lookAt } from "../../movement/context.js";
import { walkTo } from "../../movement/walk-to.js";
import { trackOf } from "../beliefs/knowledge.js";
import type { GuardContext } from "../context.js";
import { inState } from "./in-state.js";
import { sweep } from "./sweep.js";

/** A guard stops and turns for this many seconds before it comes to look. */
const DOUBLE_TAKE = 0.7;
const NEAR_ENOUGH = 0.8;

/** Turns to a noise or a glimpse, walks over, looks round, and shrugs it off. */
export function investigate<Data>(): Behavior<GuardContext<Data>> {
  type Context = GuardContext<Data>;
  const turn = action<Context>("turn to it", (context) => {
    context.gaze = context.guard.lead!.direction;
    return "running";
  });

  const walkOver = action<Context>("walk over", (context) => {
    const { guard, time } = context;
    const lead = guard.lead!;
    if (walkTo(context, lead.position, { speed: warySpeed(context), within: NEAR_ENOUGH }) !== "running")
      lead.reachedAt = time;
    if (lead.target !== null && guard.sees.includes(lead.target)) lookAt(context, lead.position);
    return "running";
  });

  const shrug = action<Context>("shrug it off", (context) => {
    emit(context, "dismissed", { position: context.guard.position });
    context.guard.lead = null;
    return "success";
  });

  const isLookingRound = ({ guard: { lead, options }, knowledge, time }: Context): boolean =>
    time < lead!.reachedAt! + options.investigateSeconds && trackOf(knowledge, lead!.target) !== undefined;

  return inState(
    "investigate",
    guard<Context>(
      "it has a lead",
      ({ guard }) => guard.lead !== null,
      selector(
        guard(
          "it is not there yet",
          ({ guard }) => guard.lead!.reachedAt === null,
          resumingSequence(race(turn, wait(DOUBLE_TAKE)), walkOver),
        ),
        guard(
          "it is still curious",
          isLookingRound,
          sweep("look round", ({ guard, knowledge }) => trackOf(knowledge, guard.lead!.target)!, warySpeed),
        ),
        shrug,
      ),
    ),
  );
}

function warySpeed<Data>({ guard: { options } }: GuardContext<Data>): number {
  return Math.min(options.speed, (options.speed + options.patrolSpeed) / 2);
}

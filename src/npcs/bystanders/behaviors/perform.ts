// What goes on round a script: its seats and its partner are held from its first line, and let go however it ends.
import { distance } from "../../../core/point.js";
import { randomWeighted } from "../../../core/random.js";
import { action } from "../../../decide/action.js";
import type { Behavior } from "../../../decide/behavior.js";
import { race } from "../../../decide/tree/parallel.js";
import { resumingSequence } from "../../../decide/tree/sequence.js";
import { emit } from "../../movement/context.js";
import { type BystanderContext, othersInView, partnerOf } from "../context.js";
import { isConversation, type Pastime, placesIn, type CrisisResponse } from "../programme.js";
import { freeSeats, leaveSeats, takeSeat } from "../seats.js";
import type { BystanderState } from "../state.js";

type Context = BystanderContext;

/** Nobody crosses more of the room than this to talk, in cells. */
const FURTHEST_PARTNER = 8;

export function canBegin(context: Context, script: Pastime | CrisisResponse): boolean {
  const { body, time } = context;
  if (
    "calls" in script &&
    script.calls &&
    time < Math.max(body.helpedAt, body.calledAt) + body.options.helpSeconds
  )
    return false;
  return (
    placesIn(script).every((kind) => freeSeats(context, kind).length > 0) &&
    (!isConversation(script) || willingOthers(context).length > 0)
  );
}

export function perform(script: Pastime | CrisisResponse, lines: Behavior<Context>): Behavior<Context> {
  const [kinds, takesTwo, isResponse] = [placesIn(script), isConversation(script), "weights" in script];
  const isCall = "calls" in script && script.calls === true;

  const hold = action<Context, { beganAt: number }>(script.name, {
    start(context) {
      Object.assign(context.body, { activity: script.name, isHurried: isResponse });
      for (const kind of kinds) takeSeat(context, kind);
      if (takesTwo) buttonhole(context);
      emit(context, "began", { text: script.name });
      return { beganAt: context.time };
    },
    tick(context, { beganAt }) {
      const { conversation, helpedAt, calledAt } = context.body;
      const isForestalled = isCall && helpedAt >= beganAt && calledAt < beganAt;
      if (!isForestalled && !(takesTwo && conversation === null)) return "running";
      letGo(context);
      return "failure";
    },
    abort: letGo,
  });

  const thank = action<Context>("it does the partner as much good", (context) => {
    const { needs } = partnerOf(context)!;
    for (const [need, amount] of Object.entries((script as Pastime).satisfies ?? {}))
      needs[need] = Math.max(0, needs[need] - amount);
    return "success";
  });
  return race(hold, takesTwo ? resumingSequence(lines, thank) : lines);
}

/** Ends what it is doing, which frees its seats and its partner. */
export function letGo(context: Context): void {
  const partner = partnerOf(context);
  leaveSeats(context);
  Object.assign(context.body, {
    activity: null,
    isHurried: false,
    conversation: null,
    focus: null,
    saying: null,
    animation: null,
  });
  if (partner) partner.conversation = null;
}

function willingOthers(context: Context): BystanderState[] {
  const { position } = context.body;
  return othersInView(
    context,
    (other) =>
      other.isWilling &&
      other.ladder.level !== "crisis" &&
      distance(position, other.position) <= FURTHEST_PARTNER,
  );
}

function buttonhole(context: Context): void {
  const { body } = context;
  const willing = willingOthers(context);
  const nearness = willing.map(({ position }) => 1 / (1 + distance(body.position, position)));
  const partner = willing[randomWeighted(body.random, nearness)];
  body.conversation = { partner: partner.id, isLeading: true };
  Object.assign(partner, {
    conversation: { partner: body.id, isLeading: false },
    isWilling: false,
    activity: body.activity,
  });
}

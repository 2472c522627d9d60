// What goes on round a script: its seats and its partner are held from its first line, and let go however it ends.
import { distance } from "../../../core/point.js";
import { randomWeighted } from "../../../core/random.js";
import { action } from "../../../decide/action.js";
import type { Behavior } from "../../../decide/behavior.js";
import { race } from "../../../decide/tree/parallel.js";
import { resumingSequence } from "../../../decide/tree/sequence.js";
import { areaAt } from "../../../space/grid/areas.js";
import { emit } from "../../movement/context.js";
import { type BystanderContext, othersInView, partnerOf } from "../context.js";
import { type CrisisResponse, isCall, isConversation, type Pastime, placesIn } from "../programme.js";
import { freeSeats, leaveSeats, takeSeat } from "../seats.js";
import type { BystanderState } from "../state.js";

type Context = BystanderContext;

/** Nobody crosses more of the room than this to talk, in cells. */
const FURTHEST_PARTNER = 8;
const AT_A_LOOSE_END = {
  activity: null,
  isHurried: false,
  conversation: null,
  focus: null,
  saying: null,
  animation: null,
} satisfies Partial<BystanderState>;

export function canBegin(context: Context, script: Pastime | CrisisResponse): boolean {
  const { body, time } = context;
  const expectsHelp = time < Math.max(body.helpedAt, body.calledAt) + body.options.helpSeconds;
  return (
    !(isCall(script) && expectsHelp) &&
    placesIn(script).every((kind) => freeSeats(context, kind).length > 0) &&
    (!isConversation(script) || willingOthers(context).length > 0)
  );
}

export function perform(script: Pastime | CrisisResponse, lines: Behavior<Context>): Behavior<Context> {
  const [kinds, takesTwo, isResponse] = [placesIn(script), isConversation(script), "weights" in script];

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
      const isForestalled = isCall(script) && helpedAt >= beganAt && calledAt < beganAt;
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

/** Ends what it is doing, for its partner too, and frees their seats. */
export function letGo(context: Context): void {
  for (const body of [context.body, partnerOf(context)]) {
    if (!body) continue;
    leaveSeats(context.team.state.seats, body.id);
    Object.assign(body, AT_A_LOOSE_END);
  }
}

function willingOthers(context: Context): BystanderState[] {
  const { grid, body } = context;
  const area = areaAt(grid, body.position);
  return othersInView(
    context,
    (other) =>
      other.isWilling &&
      other.ladder.level !== "crisis" &&
      distance(body.position, other.position) <= FURTHEST_PARTNER &&
      areaAt(grid, other.position) === area,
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

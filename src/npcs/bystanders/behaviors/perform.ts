// What goes on round a script: its seats and its partner are held from its first line, and let go however it ends.
import { distance } from "../../../core/point.js";
import { randomWeighted } from "../../../core/random.js";
import { action } from "../../../decide/action.js";
import type { Behavior } from "../../../decide/behavior.js";
import { race } from "../../../decide/tree/parallel.js";
import { resumingSequence } from "../../../decide/tree/sequence.js";
import { areaAt } from "../../../space/grid/areas.js";
import {
  calledAt,
  type Ally,
  concernOf,
  emit,
  fears,
  pairWith,
  partnerOf,
  peersInView,
  unpair,
} from "../../../world/index.js";
import { type CrisisResponse, isCall, isConversation, type Pastime, placesIn } from "../programme.js";
import { freeSeats, isInPassage, takeSeat } from "../seats.js";
import { type BystanderContext, UNOCCUPIED } from "../state.js";

type Context = BystanderContext;
type Script = Pastime | CrisisResponse;

/** Nobody crosses more of the room than this to talk, in cells. */
const FURTHEST_PARTNER = 8;
/** A conversation ends if the two get further apart than this, in cells. */
const FURTHEST_TALK = 2.3;

export function canBegin(context: Context, script: Script): boolean {
  const { faction, helpedAt } = concernOf(context);
  const expectsHelp =
    context.time < Math.max(helpedAt, calledAt(context, faction)) + context.agent.options.helpSeconds;
  const about = "about" in script ? script.about : undefined;
  return (
    (about?.some((whom) => whom === faction || whom === (fears(context, faction) ? "feared" : "reported")) ??
      true) &&
    !(isCall(script) && expectsHelp) &&
    placesIn(script).every((kind) => freeSeats(context, kind).length > 0) &&
    (!isConversation(script) || willingPeers(context).length > 0)
  );
}

export function perform(script: Script, lines: Behavior<Context>): Behavior<Context> {
  const [kinds, takesTwo, isResponse] = [placesIn(script), isConversation(script), "weights" in script];

  const hold = action<Context, { beganAt: number }>(script.name, {
    remembers: { beganAt: "number" },
    start(context) {
      const about = isResponse ? concernOf(context).faction : null;
      Object.assign(context.agent.memory, { activity: script.name, isHurried: isResponse, about });
      for (const kind of kinds) takeSeat(context, kind);
      if (takesTwo) startConversation(context);
      emit(context, "began", { text: script.name });
      return { beganAt: context.time };
    },
    tick(context, { beganAt }) {
      const isOver = (takesTwo && isParted(context)) || (isResponse && isOvertaken(context, script, beganAt));
      if (!isOver) return "running";
      letGo(context);
      return "failure";
    },
    abort: letGo,
  });

  const thank = action<Context>("it does the partner as much good", (context) => {
    const { needs } = partnerOf(context)!.agent.memory;
    for (const [need, amount] of Object.entries((script as Pastime).satisfies ?? {}))
      needs[need] = Math.max(0, needs[need] - amount);
    return "success";
  });
  return race(hold, takesTwo ? resumingSequence(lines, thank) : lines);
}

/** A response ends early if somebody else has made its call first, or if something worse has come into sight. */
function isOvertaken(context: Context, script: Script, beganAt: number): boolean {
  const about = context.agent.memory.about!;
  const { helpedAt = -Infinity } = context.knowledge.ladders.find(({ faction }) => faction === about) ?? {};
  if (isCall(script) && helpedAt >= beganAt && calledAt(context, about) < beganAt) return true;
  const { level, faction } = concernOf(context);
  return level === "crisis" && fears(context, faction) && !fears(context, about);
}

/** Whether its partner has left, or passers-by have jostled the two too far apart to talk. */
function isParted(context: Context): boolean {
  const { agent } = context;
  const partner = partnerOf(context)?.agent;
  if (!partner) return true;
  const isTalking = agent.memory.saying !== null || partner.memory.saying !== null;
  return isTalking && distance(agent.position, partner.position) > FURTHEST_TALK;
}

/** Ends what it is doing, for its partner too, and frees their seats. */
export function letGo(context: Context): void {
  for (const each of [context, partnerOf(context)]) if (each) Object.assign(each.agent.memory, UNOCCUPIED);
  unpair(context);
}

function willingPeers(context: Context): Ally[] {
  const { grid, agent } = context;
  const area = areaAt(grid, agent.position);
  return peersInView(context).filter(
    ({ memory, alert, position, partner }) =>
      memory.isWilling &&
      partner === null &&
      alert !== "crisis" &&
      distance(agent.position, position) <= FURTHEST_PARTNER &&
      areaAt(grid, position) === area &&
      // A partner stays where it is, and would block a doorway for the whole talk. In a corridor there is no choice.
      (!isInPassage(grid, position) || isInPassage(grid, agent.position)),
  );
}

function startConversation(context: Context): void {
  const { position, random, memory } = context.agent;
  const willing = willingPeers(context);
  // An edited save can begin here, without the check that comes before.
  if (willing.length === 0) return;
  const nearness = willing.map((peer) => 1 / (1 + distance(position, peer.position)));
  pairWith(context, willing[randomWeighted(random, nearness)].id);
  memory.isLeading = true;
  Object.assign(partnerOf(context)!.agent.memory, { isWilling: false, activity: memory.activity });
}

// What goes on round a script: its seats and its partner are held from its first line, and let go however it ends.
import { distance } from "../../../core/point.js";
import { randomFloat, randomWeighted } from "../../../core/random.js";
import { action } from "../../../decide/action.js";
import type { Behavior } from "../../../decide/behavior.js";
import { race } from "../../../decide/tree/parallel.js";
import { resumingSequence } from "../../../decide/tree/sequence.js";
import type { AlertLevel } from "../../../sense/alert-ladder.js";
import { areaAt } from "../../../space/grid/areas.js";
import { calledAt, type Ally, emit, pairWith, partnerOf, peersInView, unpair } from "../../../world/index.js";
import { gravityOf, isDanger, isNearHazard, type Threat, threatOf } from "../dangers.js";
import { type CrisisResponse, isCall, isConversation, type Pastime, placesIn } from "../programme.js";
import { dutyOf, isBreakDue } from "../routine.js";
import { freeSeats, isInPassage, takeSeat } from "../seats.js";
import { type BystanderContext, UNOCCUPIED } from "../state.js";
import { isLineOpen } from "./escapes.js";

type Context = BystanderContext;
type Script = Pastime | CrisisResponse;

/** Nobody crosses more of the room than this to talk, in cells. */
const FURTHEST_PARTNER = 8;
/** A conversation ends if the two get further apart than this, in cells. */
const FURTHEST_TALK = 2.3;
/** The chance, after each round of a duty, that one who wants company stops although nobody else has. */
const STOPS_FIRST = 0.5;

export function canBegin(context: Context, script: Script): boolean {
  return obstacleTo(context, script) === undefined;
}

/** The first thing that keeps it from beginning, in words for the trace. They are constants, so that asking costs nothing. */
export function obstacleTo(context: Context, script: Script): string | undefined {
  const misfit =
    "weights" in script ? misfitInCrisis(context, script) : misfitInMood(script, context.agent.alert);
  if (misfit) return misfit;
  if (!placesIn(script).every((kind) => freeSeats(context, kind).length > 0))
    return "it knows of no free place for it";
  return isConversation(script) && willingPeers(context, script).length === 0
    ? "it sees nobody who is free to talk"
    : undefined;
}

function misfitInCrisis(context: Context, response: CrisisResponse): string | undefined {
  const { agent, time } = context;
  const threat = threatOf(context);
  const helpedAt = Math.max(helpedAgainst(context, threat.faction), calledAt(context, threat.faction));
  if (!isAbout(context, response, threat)) return "it is for another kind of threat";
  if (isCall(response) && time < helpedAt + agent.options.helpSeconds)
    return "help has been called or has come";
  const closed = response.lines.find((line) => !isLineOpen(context, line));
  if (!closed) return undefined;
  return "hide" in closed
    ? "it knows of no hiding place near by"
    : "it has just told a guard, or knows of none";
}

/** A danger that no response names is met with those that have no words, since any words would be about a person. */
function isAbout(context: Context, response: CrisisResponse, { cause, faction }: Threat): boolean {
  if (!isDanger(context, cause))
    return response.about?.some((whom) => whom === faction || whom === cause) ?? true;
  const namesIt = ({ about = [] }: CrisisResponse): boolean =>
    about.includes(cause) || about.includes("danger");
  if (context.common.programme.responses.some(namesIt)) return namesIt(response);
  return response.lines.every((line) => !("say" in line || "tellGuard" in line));
}

function helpedAgainst({ knowledge }: Context, about: string): number {
  return knowledge.ladders.find(({ faction }) => faction === about)?.helpedAt ?? -Infinity;
}

function fitsMood({ mood }: Pastime, alert: AlertLevel): boolean {
  return mood === undefined || mood === (alert === "alert" || alert === "crisis" ? "alert" : "calm");
}

function misfitInMood(pastime: Pastime, alert: AlertLevel): string | undefined {
  if (fitsMood(pastime, alert)) return undefined;
  return pastime.mood === "calm" ? "it is too alarmed" : "it is not alarmed enough";
}

/** The activity that its routine calls for, if it can be begun. One that cannot leaves it free until it can. */
export function openDuty(context: Context): Pastime | undefined {
  const duty = dutyOf(context);
  return duty && canBegin(context, duty) ? duty : undefined;
}

/** Whether to stop for a need that presses. For a conversation, somebody has to stop first and see whether anybody joins it. */
function takesBreak(context: Context): boolean {
  const { agent, common } = context;
  const isNear = ({ position }: Ally): boolean => distance(agent.position, position) <= FURTHEST_PARTNER;
  const mayFindPartner = (activity: Pastime): boolean =>
    isConversation(activity) &&
    fitsMood(activity, agent.alert) &&
    peersInView(context).some(isNear) &&
    randomFloat(agent.random) < STOPS_FIRST;
  return common.programme.activities.some(
    (activity) => isBreakDue(context, activity) && (canBegin(context, activity) || mayFindPartner(activity)),
  );
}

export function perform(script: Script, lines: Behavior<Context>): Behavior<Context> {
  const [kinds, takesTwo, isResponse] = [placesIn(script), isConversation(script), "weights" in script];

  const hold = action<Context, { beganAt: number }>(script.name, {
    remembers: { beganAt: "number" },
    start(context) {
      const { faction: about = null, cause = null } = isResponse ? threatOf(context) : {};
      Object.assign(context.agent.memory, {
        activity: script.name,
        isHurried: isResponse,
        about,
        cause,
        hasMovedOn: false,
      });
      for (const kind of kinds) takeSeat(context, kind);
      if (takesTwo) startConversation(context, script);
      emit(context, "began", { text: script.name });
      return { beganAt: context.time };
    },
    tick(context, { beganAt }) {
      const isOver =
        (takesTwo && isParted(context)) ||
        (isResponse ? isOvertaken(context, script, beganAt) : isSpoilt(context, script));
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
  return race(hold, takesTwo ? resumingSequence(lines, thank) : repeatOnDuty(script, lines));
}

/** A duty begins again at once, keeping its seats, until the shift ends or a break is due. This adds nothing to the tree's outline. */
function repeatOnDuty(script: Script, lines: Behavior<Context>): Behavior<Context> {
  if ("weights" in script) return lines;
  return {
    ...lines,
    tick(run, at) {
      const status = lines.tick(run, at);
      if (status !== "success" || dutyOf(run.context)?.name !== script.name || takesBreak(run.context))
        return status;
      return lines.tick(run, at) === "failure" ? "failure" : "running";
    },
  };
}

/** An activity ends early if it no longer fits the mood, if its place is by a hazard, or if the routine has just moved on. */
function isSpoilt(context: Context, activity: Pastime): boolean {
  const { agent, common } = context;
  const { seats, hasMovedOn } = agent.memory;
  const partner = activity.mood === "calm" ? partnerOf(context) : undefined;
  return (
    !fitsMood(activity, agent.alert) ||
    (partner !== undefined && !fitsMood(activity, partner.agent.alert)) ||
    seats.some((seat) => isNearHazard(context, common.seats[seat].position)) ||
    (hasMovedOn && dutyOf(context)?.name !== activity.name)
  );
}

/** A response ends early if somebody else has made its call first, or if something worse has come into sight. */
function isOvertaken(context: Context, script: Script, beganAt: number): boolean {
  const about = context.agent.memory.about!;
  if (isCall(script) && helpedAgainst(context, about) >= beganAt && calledAt(context, about) < beganAt)
    return true;
  const { alert, hidingPlace, memory } = context.agent;
  const { cause, faction } = threatOf(context);
  if (alert !== "crisis" || gravityOf(context, cause) <= gravityOf(context, memory.cause)) return false;
  // One who is hidden stays in, and hides from the worse thing instead.
  if (hidingPlace !== null) Object.assign(memory, { cause, about: faction });
  return hidingPlace === null;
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

function willingPeers(context: Context, { mood }: Pastime): Ally[] {
  const { grid, agent } = context;
  const area = areaAt(grid, agent.position);
  return peersInView(context).filter(
    ({ memory, alert, position, partner }) =>
      memory.isWilling &&
      partner === null &&
      alert !== "crisis" &&
      (mood !== "calm" || alert !== "alert") &&
      distance(agent.position, position) <= FURTHEST_PARTNER &&
      areaAt(grid, position) === area &&
      // A partner stays where it is, and would block a doorway for the whole talk. In a corridor there is no choice.
      (!isInPassage(grid, position) || isInPassage(grid, agent.position)),
  );
}

function startConversation(context: Context, conversation: Pastime): void {
  const { position, random, memory } = context.agent;
  const willing = willingPeers(context, conversation);
  // An edited save can begin here, without the check that comes before.
  if (willing.length === 0) return;
  const nearness = willing.map((peer) => 1 / (1 + distance(position, peer.position)));
  pairWith(context, willing[randomWeighted(random, nearness)].id);
  memory.isLeading = true;
  Object.assign(partnerOf(context)!.agent.memory, { isWilling: false, activity: memory.activity });
}

import { action } from "../../../decide/action.js";
import type { Behavior } from "../../../decide/behavior.js";
import { guard } from "../../../decide/tree/decorators.js";
import { selector } from "../../../decide/tree/selector.js";
import {
  type AgentContext,
  bark,
  dropLead,
  emit,
  explainRole,
  hasRole,
  inState,
  lookAt,
  needsParts,
  reachLead,
  trackOf,
  walkTo,
  zoneToSay,
} from "../../../world/index.js";
import { sweep } from "./sweep.js";
import { backUp } from "./team-roles.js";

/** A guard stops and turns for so many seconds before it comes to look, and for up to so many more if the sign was faint. */
const DOUBLE_TAKE = { seconds: 0.55, faint: 0.4 };
/** One who leaves a sign to others watches that way for this many seconds. */
const WATCH_SECONDS = 2;
const NEAR_ENOUGH = 0.8;
/** From this awareness, a target that stays in view is spotted before a sentence could end. */
const DAWNING = 0.5;
/** A thrower is looked for this many times as long as a noise is. */
const THROWER_PATIENCE = 2;

/**
 * A tree branch that looks into a noise or a glimpse, in the state `investigate`. The guard turns, walks over, looks
 * round for `investigateSeconds`, and emits `dismissed`. A guard whose role is `sentry` only turns to look.
 *
 * In a team, the nearest `responders` guards go. Signs within 16 cells of each other add up and draw more guards, up to
 * half of the team. A guard who saw something itself, or is within 2.5 cells, always goes. A guard whose `speed` is 0
 * sends another. Without a shared belief, the nearest guard barks that it will go, and those who hear it stay.
 *
 * Guards remember false alarms by kind of noise and by place, for `falseAlarmSeconds`. A false alarm is a noise whose
 * investigation finds nothing, or a noise that goes on for 15 seconds with nobody seen.
 *
 * - Each false alarm halves the weight of that noise from that place. After three, guards ignore it, even in a hunt.
 * - After two single noises of one kind were false alarms, anywhere, the next is taken for a decoy. The guard searches
 *   the places from which it could have been thrown.
 * - A noise whose `alarm` is 1 is never ignored.
 */
export function investigate<Data>(): Behavior<AgentContext<Data>> {
  type Context = AgentContext<Data>;
  const turn = action<Context>("turn to it", (context) => {
    context.gaze = context.agent.lead!.direction;
    return "running";
  });

  const walkOver = action<Context, null>("walk over", {
    start: sayWhereTo,
    tick(context) {
      const { agent } = context;
      const { position, target, isDecoy } = agent.lead!;
      if (
        isDecoy ||
        walkTo(context, position, { speed: warySpeed(context), within: NEAR_ENOUGH }) !== "running"
      )
        reachLead(context);
      if (target !== null && agent.sees.includes(target)) lookAt(context, position);
      return "running";
    },
  });

  const shrug = action<Context>("shrug it off", (context) => {
    const { position, lead } = context.agent;
    emit(context, "dismissed", { position });
    bark(context, "all-clear", { cause: lead!.cause, zone: zoneToSay(context, position) });
    dropLead(context);
    return "success";
  });

  const lookRound = sweep<Data>(
    "look round",
    ({ agent, knowledge }) => trackOf(knowledge, agent.lead!.target)!,
    warySpeed,
  );
  const lookInto = selector(
    guard<Context>("it has only just noticed", isStartled, turn, (_, holds) => (holds ? undefined : "")),
    backUp<Data>(warySpeed),
    guard<Context>(
      "it is not there yet",
      ({ agent }) => agent.lead!.reachedAt === null,
      walkOver,
      () => "",
    ),
    guard<Context>("it is still curious", isCurious, lookRound),
    shrug,
  );
  const branch = selector(
    inState(
      "patrol",
      guard<Context>("another is looking into it", isWatching, turn, () => ""),
    ),
    inState(
      "investigate",
      guard<Context>(
        "it has a lead",
        (context) => context.agent.lead !== null && !hasRole(context, "sentry"),
        lookInto,
        (context, holds) =>
          context.agent.lead ? explainRole(context, holds) : "it has nothing to look into",
      ),
    ),
  );
  return needsParts("investigate", ["body", "belief"], branch);
}

/** The nearer reacts sooner, so among guards with no radio it is the one who says that it will go. */
function isStartled({ agent: { lead }, time }: AgentContext): boolean {
  return time < lead!.since + DOUBLE_TAKE.seconds + DOUBLE_TAKE.faint * (1 - lead!.loudness);
}

function isWatching(context: AgentContext): boolean {
  const { agent, time } = context;
  return agent.lead !== null && hasRole(context, "sentry") && time < agent.lead.foundAt + WATCH_SECONDS;
}

function isCurious({ agent: { lead, options }, knowledge, time }: AgentContext): boolean {
  const seconds = options.investigateSeconds * (lead!.isDecoy ? THROWER_PATIENCE : 1);
  return time < lead!.reachedAt! + seconds && trackOf(knowledge, lead!.target) !== undefined;
}

/** One who was sent by another, or cannot walk, has nothing to say. One who is about to spot somebody saves its breath for that. */
function sayWhereTo(context: AgentContext): null {
  const { target, position, cause, isDecoy, loudness } = context.agent.lead!;
  const zone = zoneToSay(context, position);
  const isDawning = context.agent.contacts.some(
    ({ level, seenAt }) => seenAt === context.time && level > DAWNING,
  );
  if (loudness === 0 || cause === "word" || isDawning || context.agent.options.speed === 0) return null;
  if (isDecoy) bark(context, "look-for-thrower", { cause });
  else
    bark(context, target === null ? "check-noise" : "check-glimpse", {
      cause,
      zone,
      target: target ?? undefined,
    });
  return null;
}

function warySpeed<Data>({ agent: { options } }: AgentContext<Data>): number {
  return Math.min(options.speed, (options.speed + options.patrolSpeed) / 2);
}

// A crisis comes before a conversation, and that before anything else.
import { randomBetween, randomFloat } from "../../../core/random.js";
import { action, condition } from "../../../decide/action.js";
import type { Behavior } from "../../../decide/behavior.js";
import type { Needs } from "../../../decide/scripts/needs.js";
import { repertoire } from "../../../decide/scripts/repertoire.js";
import { guard, subtree } from "../../../decide/tree/decorators.js";
import { resumingSelector, selector } from "../../../decide/tree/selector.js";
import { resumingSequence } from "../../../decide/tree/sequence.js";
import { isWalking, lookAt, partnerOf } from "../../../world/index.js";
import { threatOf } from "../dangers.js";
import { isConversation, type Pastime, type Programme } from "../programme.js";
import { dutyOf, isBreakAllowed, isBreakDue } from "../routine.js";
import type { BystanderContext } from "../state.js";
import { outOfTheWay, placeAside } from "./destinations.js";
import { ESCAPES } from "./escapes.js";
import { headFor } from "./head-for.js";
import { bystanderInstructions } from "./instructions.js";
import { canBegin, letGo, obstacleTo, openDuty, perform } from "./perform.js";

type Context = BystanderContext;

/** With no response open to it, or one that failed, it stares for this many seconds before it chooses again. */
const STARE_SECONDS = 0.5;
/** How far a spell of standing about may stray from `lingerSeconds`, as a share of it. */
const LINGER_SPREAD = 0.75;
/** The weight of a duty, against the breaks that are due. */
const DUTY_WEIGHT = 1;

/** A response, once begun, is seen through even if the crisis cools, so that a call for help is not dropped halfway. */
export function bystanderTree(programme: Programme): Behavior<Context> {
  const inCrisis = condition<Context>(
    "it is in a crisis",
    ({ agent }) => agent.alert === "crisis",
    ({ agent }, holds) => (holds ? "" : `it is ${agent.alert}, and not in a crisis`),
  );
  return selector(
    subtree(
      "respond to a crisis",
      resumingSequence(inCrisis, dropEverything(), resumingSelector(respond(programme), stare())),
    ),
    guard<Context>(
      "it is being talked to",
      ({ agent }) => agent.partner !== null && !agent.memory.isLeading,
      listen(),
      ({ agent }, holds) =>
        holds ? `${agent.partner} is talking to it` : agent.partner ? "" : "nobody is talking to it",
    ),
    resumingSequence(stepAside(), standAbout(), resumingSelector(passTheTime(programme), shrug())),
  );
}

/** Whoever is standing faces its partner, the thief, or what it came to. */
export function faceWhatMatters(context: Context): void {
  if (context.gaze !== null || isWalking(context)) return;
  const { focus, isHurried } = context.agent.memory;
  const point =
    partnerOf(context)?.agent.position ?? focus ?? (isHurried ? threatOf(context).position : null);
  if (point) lookAt(context, point);
}

function respond(programme: Programme): Behavior<Context> {
  const { responses } = programme;
  return repertoire<Context>({
    instructions: { ...bystanderInstructions(programme), ...ESCAPES },
    activities: responses.map((response) => ({
      name: response.name,
      lines: response.lines,
      weight: ({
        agent: {
          memory: { temperament },
        },
      }) => (Object.hasOwn(response.weights, temperament) ? response.weights[temperament] : 0),
      when: (context) => canBegin(context, response),
      explain: (context) => obstacleTo(context, response),
    })),
    around: (lines, i) => perform(responses[i], lines),
  });
}

function passTheTime(programme: Programme): Behavior<Context> {
  const { activities, needs } = programme;
  if (activities.length === 0) return shrug();
  return repertoire<Context>({
    instructions: bystanderInstructions(programme),
    needs: withoutGrowth(needs),
    levelsOf: ({ agent }) => agent.memory.needs,
    activities: activities.map((activity) => ({
      name: activity.name,
      lines: activity.lines,
      satisfies: activity.satisfies,
      weight: (context) => (dutyOf(context)?.name === activity.name ? DUTY_WEIGHT : (activity.weight ?? 1)),
      when: (context) => canBegin(context, activity) && isTimeFor(context, activity),
      explain: (context) => obstacleTo(context, activity) ?? `it is time to ${openDuty(context)!.name}`,
    })),
    around: (lines, i) => perform(activities[i], lines),
  });
}

function isTimeFor(context: Context, activity: Pastime): boolean {
  const duty = openDuty(context);
  return !duty || duty.name === activity.name || isBreakDue(context, activity);
}

/** It goes straight to its duty when the routine has moved on, and at the start. After anything else it pauses first. */
function isDueAtOnce(context: Context): boolean {
  return context.agent.memory.hasMovedOn && openDuty(context) !== undefined;
}

/** Its shift must leave room for a conversation, or be one, or have a duty that it cannot do. */
function hasTimeToTalk(context: Context): boolean {
  const duty = openDuty(context);
  return (
    !duty ||
    isConversation(duty) ||
    context.common.programme.activities.some((each) => isConversation(each) && isBreakAllowed(context, each))
  );
}

/** The kind grows needs itself. A repertoire would catch up only when it next ran, and the game reads them meanwhile. */
function withoutGrowth(needs: Needs): Needs {
  return Object.fromEntries(
    Object.entries(needs).map(([name, { seconds: _grownHere, ...need }]) => [name, need]),
  );
}

/** It may have been drawn into a conversation after its last turn to think, and so have a partner but nothing to abort. */
function dropEverything(): Behavior<Context> {
  return action<Context>("drop everything", (context) => (letGo(context), "success"));
}

function stare(): Behavior<Context> {
  return action<Context, number>("stare", {
    remembers: "number",
    start: ({ time }) => time + STARE_SECONDS,
    tick(context, until) {
      const { position } = threatOf(context);
      if (position) lookAt(context, position);
      return context.time < until ? "running" : "success";
    },
  });
}

function listen(): Behavior<Context> {
  return action<Context>("listen", () => "running");
}

function standAbout(): Behavior<Context> {
  return action<Context, number>("stand about", {
    remembers: "number",
    start(context) {
      const { agent, time } = context;
      if (isDueAtOnce(context)) return time;
      agent.memory.isWilling =
        randomFloat(agent.random) < agent.options.sociability && hasTimeToTalk(context);
      return (
        time + agent.options.lingerSeconds * randomBetween(agent.random, 1 - LINGER_SPREAD, 1 + LINGER_SPREAD)
      );
    },
    tick({ agent, time }, until) {
      if (time < until) return "running";
      agent.memory.isWilling = false;
      return "success";
    },
    abort: ({ agent }) => void (agent.memory.isWilling = false),
  });
}

function shrug(): Behavior<Context> {
  return action<Context>("let it be", () => "success");
}

function stepAside(): Behavior<Context> {
  return action<Context, null>("step aside", {
    start(context) {
      context.agent.memory.goal =
        !isDueAtOnce(context) && outOfTheWay(context, context.agent.position) < 1
          ? placeAside(context)
          : null;
      return null;
    },
    tick(context) {
      const { agent } = context;
      if (agent.memory.goal && headFor(context, agent.memory.goal) === "running") return "running";
      agent.memory.goal = null;
      return "success";
    },
    abort: ({ agent }) => void (agent.memory.goal = null),
  });
}

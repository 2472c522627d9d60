// Step two. A crisis comes before a conversation, and that before anything else.
import { randomBetween, randomFloat } from "../../../core/random.js";
import { action, condition } from "../../../decide/action.js";
import type { Behavior } from "../../../decide/behavior.js";
import { repertoire } from "../../../decide/scripts/repertoire.js";
import { guard, subtree } from "../../../decide/tree/decorators.js";
import { resumingSelector, selector } from "../../../decide/tree/selector.js";
import { resumingSequence } from "../../../decide/tree/sequence.js";
import { lookAt } from "../../movement/context.js";
import { type BystanderContext, partnerOf } from "../context.js";
import { withoutGrowth } from "../needs.js";
import type { Programme } from "../programme.js";
import { outOfTheWay, placeAside } from "./destinations.js";
import { headFor } from "./head-for.js";
import { bystanderInstructions } from "./instructions.js";
import { canBegin, letGo, perform } from "./perform.js";

type Context = BystanderContext;

/** With no response open to it, or one that failed, it stares for this many seconds before it chooses again. */
const STARE_SECONDS = 0.5;
/** How far a spell of standing about may stray from `lingerSeconds`, as a share of it. */
const LINGER_SPREAD = 0.75;

/** A response, once begun, is seen through even if the crisis cools, so that a call for help is not dropped halfway. */
export function bystanderTree(programme: Programme): Behavior<Context> {
  const inCrisis = condition<Context>("it is in a crisis", ({ body }) => body.ladder.level === "crisis");
  return selector(
    subtree(
      "respond to a crisis",
      resumingSequence(inCrisis, dropEverything(), resumingSelector(respond(programme), stare())),
    ),
    guard<Context>("it is being talked to", ({ body }) => body.conversation?.isLeading === false, listen()),
    resumingSequence(stepAside(), standAbout(), resumingSelector(passTheTime(programme), shrug())),
  );
}

/** Whoever is standing faces its partner, the thief, or what it came to. */
export function faceWhatMatters(context: Context): void {
  const { body, wish, gaze } = context;
  const point =
    partnerOf(context)?.position ?? body.focus ?? (body.isHurried ? body.ladder.lastSeen?.position : null);
  if (point && !wish && gaze === null) lookAt(context, point);
}

function respond(programme: Programme): Behavior<Context> {
  const { responses } = programme;
  return repertoire<Context>({
    instructions: bystanderInstructions(programme),
    activities: responses.map((response) => ({
      name: response.name,
      lines: response.lines,
      weight: ({ body: { temperament } }) =>
        Object.hasOwn(response.weights, temperament) ? response.weights[temperament] : 0,
      when: (context) => canBegin(context, response),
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
    levelsOf: ({ body }) => body.needs,
    activities: activities.map((activity) => ({
      ...activity,
      when: (context) => canBegin(context, activity),
    })),
    around: (lines, i) => perform(activities[i], lines),
  });
}

/** It may have been buttonholed after its last turn to think, and so have a partner but nothing to abort. */
function dropEverything(): Behavior<Context> {
  return action<Context>("drop everything", (context) => (letGo(context), "success"));
}

function stare(): Behavior<Context> {
  return action<Context, number>("stare", {
    start: ({ time }) => time + STARE_SECONDS,
    tick(context, until) {
      lookAt(context, context.body.ladder.lastSeen!.position);
      return context.time < until ? "running" : "success";
    },
  });
}

function listen(): Behavior<Context> {
  return action<Context>("listen", () => "running");
}

function standAbout(): Behavior<Context> {
  return action<Context, number>("stand about", {
    start({ body, time }) {
      body.isWilling = randomFloat(body.random) < body.options.sociability;
      return (
        time + body.options.lingerSeconds * randomBetween(body.random, 1 - LINGER_SPREAD, 1 + LINGER_SPREAD)
      );
    },
    tick({ body, time }, until) {
      if (time < until) return "running";
      body.isWilling = false;
      return "success";
    },
    abort: ({ body }) => void (body.isWilling = false),
  });
}

function shrug(): Behavior<Context> {
  return action<Context>("let it be", () => "success");
}

function stepAside(): Behavior<Context> {
  return action<Context, null>("step aside", {
    start(context) {
      context.body.goal = outOfTheWay(context, context.body.position) < 1 ? placeAside(context) : null;
      return null;
    },
    tick(context) {
      const { body } = context;
      if (body.goal && headFor(context, body.goal) === "running") return "running";
      body.goal = null;
      return "success";
    },
    abort: ({ body }) => void (body.goal = null),
  });
}

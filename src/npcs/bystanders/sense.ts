// Step one. The truth goes to the senses unread, and what comes back moves the bystander up the ladder.
import { tickTime } from "../../core/clock.js";
import type { Clue, Sighting, Sound } from "../../core/percept.js";
import { placeName, tracerOf } from "../../core/trace.js";
import { ageLadder, climbLadder } from "../../sense/alert-ladder.js";
import { noticeEvidence } from "../../sense/evidence.js";
import { hearNoises } from "../../sense/hearing.js";
import type { Scene } from "../../sense/input-buffer.js";
import { createEye } from "../../sense/sight.js";
import { spotGuards, spotTargets } from "../../sense/spotting.js";
import type { Noise, Watchman } from "../../sense/truth.js";
import { hearWords, type Word } from "../../sense/word.js";
import { BODY_RADIUS } from "../../space/paths/body.js";
import { emit } from "../movement/context.js";
import { TICK_SECONDS } from "../tick.js";
import type { BystanderContext, Gathering } from "./context.js";
import type { BystanderState } from "./state.js";

export interface Truth extends Scene {
  readonly noises: readonly Noise[];
  readonly words: readonly Word[];
  readonly guards: readonly Watchman[];
}

interface Seen {
  readonly sightings: readonly Sighting[];
  readonly clues: readonly Clue[];
}

const NOTHING: Seen = { sightings: [], clues: [] };
/** A guest thinks nothing of an open door or a dark lamp. */
const NO_ODDITIES = { doors: [], lights: [] };
const STRANGER = { velocity: { x: 0, y: 0 }, serial: -1, options: { radius: BODY_RADIUS.default } };

export function sense(context: BystanderContext, truth: Truth): void {
  const { body, team, time, trace } = context;
  const { position, ladder } = body;
  ageLadder(ladder, TICK_SECONDS);
  overhear(team, body, truth.words, time);
  const sounds = listen(context, truth.noises);
  const { sightings, clues } = look(context, truth);
  climbLadder(ladder, { position, sightings, sounds, clues }, team.state.ladderRules);

  if (ladder.level === body.alert) return;
  trace?.({
    stage: "sensed",
    part: "ladder",
    label: ladder.level,
    says: `went from ${body.alert} to ${ladder.level}`,
    values: { from: body.alert },
  });
  emit(context, "alerted", { alert: (body.alert = ladder.level) });
}

/** Takes in whichever of some words reach a listener. */
export function overhear(
  team: Gathering,
  listener: BystanderState,
  words: readonly Word[],
  time: number,
): void {
  if (words.length === 0) return;
  const { grid, state } = team;
  const { position, ladder } = listener;
  const news = hearWords(grid, position, words, state.options);
  climbLadder(ladder, { position, news }, state.ladderRules);
  if (news.some(({ isCall }) => isCall)) listener.helpedAt = time;
  for (const { isCall } of team.onTrace ? news : []) {
    const says = isCall ? "heard a call for help" : "overheard some gossip";
    tracerOf(team, listener.id, tickTime(state.clock))!({
      stage: "sensed",
      part: "word",
      label: isCall ? "call" : "gossip",
      says,
    });
  }
}

function listen(
  { body: { position }, grid, team, trace }: BystanderContext,
  noises: readonly Noise[],
): Sound[] {
  if (noises.length === 0) return [];
  return hearNoises(grid, { position, trace }, noises, team.state.options, team.state.noiseKinds);
}

function look(context: BystanderContext, { targets, strides, guards, objects }: Truth): Seen {
  const { body, grid, team, time, trace } = context;
  if (body.sees.length > 0) body.sees = [];
  if (targets.length + guards.length + objects.length + body.noticed.length === 0) return NOTHING;
  const eye = createEye(grid, body.position, body.facing, body.options, team.lineOfSight);
  const sightings = spotTargets(eye, targets, { strides });
  const guardsSeen = spotGuards(eye, guards);
  if (guardsSeen.some(({ isHunting }) => isHunting)) body.helpedAt = time;
  body.sees = sightings.map(({ target }) => target);
  context.strangers = [...sightings, ...guardsSeen].map(({ position }) => ({ position, ...STRANGER }));
  for (const { target, clarity, acts, position } of sightings)
    trace?.({
      stage: "sensed",
      part: "sight",
      label: target,
      says:
        acts.length > 0 || body.ladder.lastSeen?.target === target
          ? `saw ${[target, ...acts].join(" ")} at ${placeName(position)}`
          : `saw nothing amiss in ${target}`,
      values: { clarity, acts: acts.join(", ") },
      draw: { shape: "point", at: position },
    });
  return {
    sightings,
    clues: objects.length + body.noticed.length > 0 ? noticeEvidence(body, eye, objects, NO_ODDITIES) : [],
  };
}

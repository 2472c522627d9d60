// Step one. The truth goes to the senses unread, and what comes back moves the bystander up the ladder.
import type { News } from "../../core/percept.js";
import { ageLadder, climbLadder } from "../../sense/alert-ladder.js";
import { hearNoises } from "../../sense/hearing.js";
import { createEye } from "../../sense/sight.js";
import { spotClues, spotGuards, spotTargets } from "../../sense/spotting.js";
import type { Evidence, Noise, Target, Watchman } from "../../sense/truth.js";
import { hearWords, type Word } from "../../sense/word.js";
import { BODY_RADIUS } from "../../space/body.js";
import { emit } from "../movement/context.js";
import { TICK_SECONDS } from "../tick.js";
import type { BystanderContext, Gathering } from "./context.js";
import type { BystanderState } from "./state.js";

export interface Truth {
  readonly targets: readonly Target[];
  readonly noises: readonly Noise[];
  readonly objects: readonly Evidence[];
  readonly words: readonly Word[];
  readonly guards: readonly Watchman[];
}

const STRANGER = { velocity: { x: 0, y: 0 }, serial: -1, options: { radius: BODY_RADIUS.default } };

export function sense(context: BystanderContext, truth: Truth): void {
  const { body, grid, team, time, trace } = context;
  const { position, ladder } = body;
  const { options, noiseKinds, ladderRules } = team.state;
  const eye = createEye(grid, position, body.facing, body.options, team.lineOfSight);
  const sightings = spotTargets(eye, truth.targets);
  const guards = spotGuards(eye, truth.guards);
  const sounds = hearNoises(grid, { position }, truth.noises, options, noiseKinds);
  const clues =
    truth.objects.length > 0 ? spotClues(eye, truth.objects, (source) => source === "object") : [];

  ageLadder(ladder, TICK_SECONDS);
  overhear(team, body, truth.words, time);
  climbLadder(ladder, { position, sightings, sounds, clues }, ladderRules);
  if (guards.some(({ isHunting }) => isHunting)) body.helpedAt = time;
  body.sees = sightings.map(({ target }) => target);
  context.strangers = [...sightings, ...guards].map((seen) => ({ ...STRANGER, position: seen.position }));

  for (const { target, clarity, acts, position: at } of trace ? sightings : [])
    trace?.({
      stage: "sensed",
      part: "sight",
      label: target,
      values: { clarity, acts: acts.join(", ") },
      draw: { shape: "point", at },
    });
  for (const { kind, loudness, direction } of trace ? sounds : [])
    trace?.({
      stage: "sensed",
      part: "hearing",
      label: kind ?? "noise",
      values: { loudness },
      draw: { shape: "arrow", from: position, direction },
    });
  if (ladder.level === body.alert) return;
  trace?.({ stage: "sensed", part: "ladder", label: ladder.level, values: { from: body.alert } });
  emit(context, "alerted", { alert: (body.alert = ladder.level) });
}

/** Takes in whichever of some words reach a listener. */
export function overhear(
  { grid, state }: Gathering,
  listener: BystanderState,
  words: readonly Word[],
  time: number,
): void {
  if (words.length === 0) return;
  const { position, ladder } = listener;
  const news: News[] = hearWords(grid, position, words, state.options);
  climbLadder(ladder, { position, news }, state.ladderRules);
  if (news.some(({ isCall }) => isCall)) listener.helpedAt = time;
}

// Step one. The truth goes to the senses unread; what comes back is all that this guard will ever know.
import type { Clue, News, Sighting, Sound } from "../../core/percept.js";
import { climbLadder } from "../../sense/alert-ladder.js";
import { stepMeter } from "../../sense/awareness.js";
import type { Scene } from "../../sense/input-buffer.js";
import type { Oddities } from "../../sense/oddities.js";
import { createEye } from "../../sense/sight.js";
import { mayAnythingBeSeen } from "../../sense/spotting.js";
import { hearWords, type Word } from "../../sense/word.js";
import { TICK_SECONDS } from "../tick.js";
import type { GuardContext } from "./context.js";
import { feel } from "./senses/feel.js";
import { listen } from "./senses/listen.js";
import { notice } from "./senses/notice.js";
import { look, watch } from "./senses/watch.js";
import { type Echo, noisesDue } from "./turns.js";

export interface Percepts {
  /** Only those that raised the guard's awareness far enough to act on. */
  readonly sightings: readonly Sighting[];
  readonly sounds: readonly Sound[];
  readonly clues: readonly Clue[];
  readonly news: readonly News[];
}

const SILENCE: readonly Sound[] = [];

/** Null when there was nothing to sense, which is so for most guards on most ticks. */
export function sense<Data>(
  context: GuardContext<Data>,
  scene: Scene,
  words: readonly Word[],
  echoes: readonly Echo[],
  oddities: Oddities,
): Percepts | null {
  const { grid, guard, knowledge, team } = context;
  stepMeter(guard.unease, 0, TICK_SECONDS, guard.options);
  const sounds = echoes.length > 0 ? listen(context, noisesDue(echoes, guard, false)) : SILENCE;
  // A noise that has been explained is still heard and still frightens, but gives nothing to look into.
  const felt = echoes.length > 0 ? [...sounds, ...listen(context, noisesDue(echoes, guard, true))] : SILENCE;
  const isWatchful = guard.contacts.length + guard.sees.length > 0 || guard.lookingInto !== null;
  const walls = team.functions.lineOfSight ? null : grid;
  if (
    isWatchful ||
    sounds.length + words.length > 0 ||
    mayAnythingBeSeen(grid, walls, guard, scene, oddities, knowledge.noticed)
  )
    return useSenses(context, scene, words, sounds, felt, oddities);
  feel(context, felt);
  return null;
}

function useSenses<Data>(
  context: GuardContext<Data>,
  scene: Scene,
  words: readonly Word[],
  sounds: readonly Sound[],
  felt: readonly Sound[],
  oddities: Oddities,
): Percepts {
  const { grid, guard, knowledge, team } = context;
  const { position } = guard;
  const eye = createEye(grid, position, guard.facing, guard.options, team.functions.lineOfSight);
  const news = hearWords(grid, position, words, team.state.options);
  const inView = look(context, eye, scene);
  const clues = notice(context, eye, scene.objects, oddities);

  feel(context, felt);
  const sightings = inView.filter(({ suspicion }) => suspicion > 0).map(({ sighting }) => sighting);
  climbLadder(knowledge.ladder, { position, sightings, sounds, clues, news }, team.state.ladderRules);
  return { sightings: watch(context, inView), sounds, clues, news };
}

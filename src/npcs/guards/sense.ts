// Step one. The truth goes to the senses unread; what comes back is all that this guard will ever know.
import type { Clue, News, Sighting, Sound } from "../../core/percept.js";
import { climbLadder } from "../../sense/alert-ladder.js";
import { stepMeter } from "../../sense/awareness.js";
import type { Oddities } from "../../sense/oddities.js";
import { createEye } from "../../sense/sight.js";
import { mayAnythingBeSeen } from "../../sense/spotting.js";
import type { Evidence, Target } from "../../sense/truth.js";
import { hearWords, type Word } from "../../sense/word.js";
import { TICK_SECONDS } from "../tick.js";
import type { GuardContext } from "./context.js";
import { feel } from "./senses/feel.js";
import { listen } from "./senses/listen.js";
import { notice } from "./senses/notice.js";
import { look, watch } from "./senses/watch.js";
import { type Echo, noisesDue } from "./turns.js";

/** All of it but the noises, which each guard is given in its turn. */
export interface Truth {
  readonly targets: readonly Target[];
  readonly objects: readonly Evidence[];
  readonly words: readonly Word[];
}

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
  truth: Truth,
  echoes: readonly Echo[],
  oddities: Oddities,
): Percepts | null {
  const { grid, guard, team } = context;
  stepMeter(guard.unease, 0, TICK_SECONDS, guard.options);
  const sounds = echoes.length > 0 ? listen(context, noisesDue(echoes, guard)) : SILENCE;
  const isWatchful = guard.contacts.length + guard.sees.length > 0 || guard.lookingInto !== null;
  const walls = team.functions.lineOfSight ? null : grid;
  if (
    isWatchful ||
    sounds.length + truth.words.length > 0 ||
    mayAnythingBeSeen(walls, guard.position, guard.options.sightRange, truth, oddities)
  )
    return useSenses(context, truth, sounds, oddities);
  feel(context, sounds);
  return null;
}

function useSenses<Data>(
  context: GuardContext<Data>,
  truth: Truth,
  sounds: readonly Sound[],
  oddities: Oddities,
): Percepts {
  const { grid, guard, knowledge, team } = context;
  const { position } = guard;
  const eye = createEye(grid, position, guard.facing, guard.options, team.functions.lineOfSight);
  const news = hearWords(grid, position, truth.words, team.state.options);
  const inView = look(context, eye, truth.targets);
  const clues = notice(context, eye, truth.objects, oddities);

  feel(context, sounds);
  const sightings = inView.filter(({ suspicion }) => suspicion > 0).map(({ sighting }) => sighting);
  climbLadder(knowledge.ladder, { position, sightings, sounds, clues, news }, team.state.ladderRules);
  return { sightings: watch(context, inView), sounds, clues, news };
}

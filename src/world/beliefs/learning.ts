// How agents learn a target's habits, from what they sensed when they found it again and from searches that failed.
// - Seen in a hiding place, or getting into one: a hider, who uses hiding places, and that one in particular.
// - Seen keeping still after it was lost: a hider, who likes that zone, and who does or does not like corners.
// - Seen moving after its first run: an evader if it was moving away from the agent, and otherwise likelier a wanderer.
// - Given up on, after it had been seen or reported: whatever was left of the belief (still, moving or hidden).
import {
  expectationFrom,
  type Habits,
  learn,
  type Lesson,
  USUAL_HABITS,
} from "../../believe/habits/habits.js";
import {
  lessonOfFailure,
  lessonOfHidden,
  lessonOfMoving,
  lessonOfStill,
} from "../../believe/habits/lessons.js";
import type { Pursuit } from "../../believe/occupancy/predict.js";
import { findById } from "../../core/checks.js";
import type { Sighting } from "../../core/percept.js";
import { distance } from "../../core/point.js";
import { TICK_SECONDS } from "../../core/stepper.js";
import type { Context } from "../context.js";
import type { Engine } from "../engine.js";
import type { Find, Knowledge, TargetHabits, Track } from "../state.js";
import { modelFor, trackOf } from "./knowledge.js";

/** Habits are kept for so many targets, the latest. */
export const MOST_TARGETS = 16;
/** A target has been lost once there has been no news of it for this many seconds. */
const LOST_SECONDS = 2;
/** Its speed is judged between two sights of it that are this many seconds apart: soon, before it reacts to being found. */
const STUDY_SECONDS = { least: 2.5 * TICK_SECONDS, most: 1 };
/** A target that is slower than this, in cells a second, is keeping still. */
const STILL_SPEED = 0.3;

/** What has been learnt of a target. Somebody with no name is taken for the latest of its faction. */
export function learntOf(
  { habits }: Knowledge,
  target: string | null,
  faction: string,
): TargetHabits | undefined {
  return habits.find((known) => (target === null ? known.faction === faction : known.target === target));
}

/** The habits that a search for this target goes by. */
export function expectedHabits(
  engine: Engine,
  knowledge: Knowledge,
  target: string | null,
  faction: string,
): Habits {
  const learnt = learntOf(knowledge, target, faction);
  return learnt ? expectationFrom(learnt, learningOf(engine, knowledge)) : USUAL_HABITS;
}

/** `holders` share the knowledge. Only a target that is hunted is expected to keep away from them. */
export function pursuitOf(
  engine: Engine,
  knowledge: Knowledge,
  track: Track,
  holders: readonly Context[],
): Pursuit {
  return {
    habits: expectedHabits(engine, knowledge, track.target, track.faction),
    searchers: track.isHunted ? holders.map(({ agent }) => agent.position) : [],
  };
}

/** Call it for each glimpse or sighting, before that changes the track. */
export function learnFromFigure(context: Context, sighting: Sighting, faction: string): void {
  const { engine, knowledge } = context;
  if (learningOf(engine, knowledge) === 0) return;
  const track = trackOf(knowledge, sighting.target);
  const lesson =
    sighting.hidingPlace === null
      ? track && studyInTheOpen(context, sighting, track)
      : studyInHiding(context, sighting, sighting.hidingPlace, track);
  if (lesson) remember(knowledge, sighting.target, faction, lesson);
}

/** Call it when a hunt is given up. One that ends while the target may still be on its first run shows nothing. */
export function learnFromFailure(engine: Engine, knowledge: Knowledge, track: Track): void {
  const { target, faction, belief, newsAt } = track;
  if (target === null || newsAt === -Infinity || belief.flight || learningOf(engine, knowledge) === 0) return;
  const expected = expectedHabits(engine, knowledge, target, faction);
  remember(knowledge, target, faction, lessonOfFailure(engine.grid, expected, belief));
}

/** There is one lesson for each time that the target was lost. */
function studyInTheOpen(context: Context, sighting: Sighting, track: Track): Lesson | null {
  const { time } = context;
  const { find, newsAt } = track;
  if (find && !find.isStudied && time - find.at <= STUDY_SECONDS.most) {
    if (time - find.at < STUDY_SECONDS.least) return null;
    find.isStudied = true;
    return lessonOfFind(context, sighting, track, find);
  }
  if (isLost(track, time) && !(find?.isStudied && find.at >= newsAt)) {
    const { position } = sighting;
    track.find = { at: time, position, isEarly: track.belief.flight !== null, isStudied: false };
  }
  return null;
}

function lessonOfFind(context: Context, { position }: Sighting, track: Track, find: Find): Lesson | null {
  const { agent, engine, knowledge, time } = context;
  const model = modelFor(engine, knowledge, track.faction);
  const speed = distance(find.position, position) / (time - find.at);
  if (speed < STILL_SPEED) return lessonOfStill(model, position);
  // Every type runs at first.
  if (find.isEarly && speed > (model.options.targetWalkSpeed + model.options.targetRunSpeed) / 2) return null;
  const isMovingAway = distance(agent.position, position) > distance(agent.position, find.position);
  return lessonOfMoving(
    engine.grid,
    expectedHabits(engine, knowledge, track.target, track.faction),
    isMovingAway,
  );
}

/** A target that was last seen in this very place has not hidden again. */
function studyInHiding(
  { engine: { grid } }: Context,
  sighting: Sighting,
  id: string,
  track?: Track,
): Lesson | null {
  const place = findById("hiding place", grid.hidingPlaces, id);
  const isKnown =
    track &&
    distance(track.lastKnown, sighting.position) < 1 &&
    track.belief.hidden[grid.hidingPlaces.indexOf(place)] > 0.5;
  return isKnown ? null : lessonOfHidden(id);
}

function isLost({ isHunted, newsAt }: Track, time: number): boolean {
  return isHunted && newsAt > -Infinity && time - newsAt >= LOST_SECONDS;
}

function remember(knowledge: Knowledge, target: string, faction: string, lesson: Lesson): void {
  const known = learntOf(knowledge, target, faction);
  const learnt = { target, faction, hunts: (known?.hunts ?? 0) + 1, ...learn(known ?? USUAL_HABITS, lesson) };
  knowledge.habits = [learnt, ...knowledge.habits.filter((other) => other !== known)].slice(0, MOST_TARGETS);
}

function learningOf({ state }: Engine, { kind }: Knowledge): number {
  return findById("kind", state.kinds, kind).options.learning;
}

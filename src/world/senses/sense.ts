// Step one. The truth goes to the senses unread; what comes back is all that this agent will ever know.
import type { Clue, News, Sighting, Sound } from "../../core/percept.js";
import { TICK_SECONDS } from "../../core/stepper.js";
import { climbLadder } from "../../sense/alert-ladder.js";
import { stepMeter } from "../../sense/awareness.js";
import { clarityAt, createEye, type Eye } from "../../sense/sight.js";
import { mayAnythingBeSeen } from "../../sense/spotting.js";
import { hearWords, type Word } from "../../sense/word.js";
import { pointOn } from "../../space/grid/cells.js";
import { BODY_RADIUS } from "../../space/paths/body-radius.js";
import { ladderRulesFor } from "../beliefs/knowledge.js";
import { type Context, NO_PERCEPTS, type Percepts } from "../context.js";
import { factionOfFigure } from "../engine.js";
import { describeNews } from "../explain/word.js";
import { PLAYER, trusts } from "../factions.js";
import { isOnSameFloor } from "../movement/body.js";
import { noteCoverage } from "./coverage.js";
import { feel } from "./feel.js";
import { rememberFittings } from "./fittings.js";
import { takeHints } from "./hints.js";
import { listen } from "./listen.js";
import { notice } from "./notice.js";
import { checkPosts } from "./posts.js";
import { look, watch } from "./watch.js";

const NONE: readonly never[] = [];

/** It gives `NO_PERCEPTS` when there was nothing to sense, which is so for most agents on most ticks. */
export function sense(context: Context, words: readonly Word[]): Percepts {
  const { agent, knowledge, engine, archetype } = context;
  const { grid } = engine;
  context.strangers = NONE;
  context.doubtedDoor = null;
  stepMeter(agent.unease, 0, TICK_SECONDS, agent.options);
  rememberFittings(context);
  noteCoverage(context);
  const missing = checkPosts(context);
  archetype.definition.things?.glance(context);
  if (archetype.has.ladder && !archetype.has.belief) watchForHelp(context);
  const sounds = archetype.noises.length > 0 ? listen(context, false) : NONE;
  // A noise that has been explained is still heard and still frightens, but gives nothing to look into.
  const felt = archetype.noises.length > 0 ? [...sounds, ...listen(context, true)] : NONE;

  const isWatchful = agent.contacts.length + agent.sees.length > 0 || agent.lookingInto !== null;
  if (
    isWatchful ||
    sounds.length +
      words.length +
      agent.told.length +
      agent.hints.length +
      context.feltInDoorway.length +
      missing.length >
      0 ||
    mayAnythingBeSeen(
      grid,
      archetype.lineOfSight || grid.space ? null : grid,
      agent,
      archetype.scene,
      archetype.anomalies,
      knowledge.noticed,
    )
  )
    return useSenses(context, words, sounds, felt, missing);
  feel(context, felt);
  return NO_PERCEPTS;
}

function useSenses(
  context: Context,
  words: readonly Word[],
  sounds: readonly Sound[],
  felt: readonly Sound[],
  missing: readonly Clue[],
): Percepts {
  const { agent, engine, archetype } = context;
  const eye = eyeAhead(context);
  const overheard = archetype.has.hearing
    ? hearWords(engine.grid, agent.position, words, archetype.kind.options)
    : [];
  const news = [...agent.told, ...overheard];
  agent.told = NONE;
  const inView = look(context, eye);
  const clues = notice(context, eye, missing);

  feel(context, felt);
  const suspects = inView.filter(({ suspicion }) => suspicion > 0).map(({ sighting }) => sighting);
  climbLadders(context, { sightings: suspects, sounds, clues, news });
  return { sightings: watch(context, inView), sounds, clues, news, hints: takeHints(context) };
}

export function eyeAhead({ agent, engine, archetype }: Context): Eye {
  return createEye(engine.grid, agent.position, agent.facing, agent.options, archetype.lineOfSight);
}

/** A sighting, or news of one, moves only the ladder of that faction. What names nobody moves them all. */
function climbLadders(context: Context, { sightings, sounds, clues, news }: Omit<Percepts, "hints">): void {
  const { agent, knowledge, engine, time, trace } = context;
  for (const ladder of knowledge.ladders) {
    const isAbout = ({ faction = PLAYER }: News): boolean => faction === ladder.faction;
    const isOf = (sighting: Sighting): boolean => factionOfFigure(engine, sighting) === ladder.faction;
    const percepts = {
      position: agent.position,
      sightings: sightings.filter(isOf),
      sounds,
      clues,
      news: news.map((told) => (isAbout(told) ? told : withoutCulprit(told))),
    };
    climbLadder(ladder, percepts, ladderRulesFor(context, ladder.faction));
    if (news.some((told) => told.isCall && isAbout(told))) ladder.helpedAt = time;
  }
  if (trace) for (const note of news.flatMap(describeNews)) trace(note);
}

function withoutCulprit({ disturbances }: News): News {
  return {
    disturbances: disturbances.filter(({ source }) => source !== "act"),
    lastSeen: null,
    isCall: false,
  };
}

/** A civilian who sees an ally on the hunt knows that help has come, against the faction that is being hunted. */
function watchForHelp(context: Context): void {
  const { knowledge, engine, archetype, time } = context;
  if (engine.hunters.length + engine.watchmen.length === 0) return;
  const eye = eyeAhead(context);
  const watchmen = engine.watchmen.filter(({ position }) => clarityAt(eye, position) > 0);
  // Sorted, so that the order of the game's list changes nothing.
  context.strangers = watchmen
    .map(({ position }) => pointOn(engine.grid, position))
    .filter(({ z = 0 }) => isOnSameFloor(z, context.body.z))
    .sort((a, b) => a.x - b.x || a.y - b.y)
    .map((position) => ({ position, radius: BODY_RADIUS.default, isPrey: false }));
  const hunted = watchmen.some(({ isHunting }) => isHunting) ? [PLAYER] : [];
  for (const { agent, knowledge: theirs } of engine.hunters)
    if (trusts(archetype.faction, agent.faction) && clarityAt(eye, agent.position) > 0)
      for (const { faction, isHunted } of theirs.tracks) if (isHunted) hunted.push(faction);
  for (const ladder of knowledge.ladders) if (hunted.includes(ladder.faction)) ladder.helpedAt = time;
}

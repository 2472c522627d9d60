// What happens to beliefs while nothing is sensed: they spread, what is looked at is ruled out, and they end.
import { holdsBelief, isNearWindow, reachOfWindow } from "../../believe/occupancy/map.js";
import type { OccupancyModel } from "../../believe/occupancy/model.js";
import { type Look, observeEmpty, observeSilence } from "../../believe/occupancy/observe.js";
import { predict, predictShared, workToPredict } from "../../believe/occupancy/predict.js";
import { simulatedTime } from "../../core/clock.js";
import { TICK_SECONDS } from "../../core/stepper.js";
import { viewOf } from "../../sense/sight.js";
import { spendOnSensing } from "../budget.js";
import type { Context } from "../context.js";
import type { Engine } from "../engine.js";
import { eyeAhead } from "../senses/sense.js";
import { confidence } from "../skill.js";
import type { Knowledge, Track } from "../state.js";
import { hasRole } from "../team/roles.js";
import { isHunting, modelFor } from "./knowledge.js";
import { learnFromFailure, pursuitOf } from "./learning.js";
import { endOf, giveUp } from "./stand-down.js";
import { NEAR_VIEW } from "./views.js";

const TICKS_PER_BELIEF_STEP = 3;
const LOOKS_TOGETHER = 4;
/** With more tracks than this, they take turns, and each takes a longer step. */
const TRACKS_A_STEP = 2;
/** Silence tells slowly, and so does a look at what is far off. So those are taken in only once in so many steps. */
const STEPS_PER_LISTEN = 3;
const STEPS_PER_FAR_LOOK = 5;
/** So many cells are seen in the time that a flood takes over one. */
const CELLS_SEEN_A_STEP = 2;
const BELIEF_SECONDS = TICKS_PER_BELIEF_STEP * TICK_SECONDS;
/** For this long after a sound, the gaps between footsteps are not taken for silence. */
const ECHO_SECONDS = 1;
/** A lead that has not been reached in this long is forgotten. */
const LEAD_SECONDS = 45;

export function keepUpBeliefs(engine: Engine, active: readonly Context[]): void {
  for (const { knowledge } of engine.state.factions) {
    if (!knowledge?.tracks.length) continue;
    const holders = active.filter((context) => context.knowledge === knowledge);
    keepUp(engine, knowledge, holders, 0);
  }
  for (const context of active) {
    const { knowledge, serial } = context.agent;
    if (knowledge?.tracks.length) keepUp(engine, knowledge, [context], serial);
  }
}

/** `holders` are the active agents who share this knowledge, and `phase` sets which ticks it is stepped on. */
function keepUp(engine: Engine, knowledge: Knowledge, holders: readonly Context[], phase: number): void {
  const { clock } = engine.state;
  const time = simulatedTime(clock);
  for (const { agent } of holders) {
    const isCold =
      agent.lead !== null && time - agent.lead.foundAt > LEAD_SECONDS + agent.options.investigateSeconds;
    if (isCold || isHunting(knowledge)) agent.lead = null;
  }

  knowledge.tracks = knowledge.tracks.filter((track) => {
    if (!track.isHunted) return holders.some(({ agent }) => agent.lead?.target === track.target);
    if (time <= endOf(track, holders.at(0))) return true;
    learnFromFailure(engine, knowledge, track);
    for (const holder of holders) if (!hasRole(holder, "sentry")) giveUp(holder, track);
    return false;
  });

  // Each agent looks once in a belief step, a few of them on each of its ticks.
  const beat = (clock.tick + phase) % TICKS_PER_BELIEF_STEP;
  const lookers = holders.filter((_, i) => Math.floor(i / LOOKS_TOGETHER) % TICKS_PER_BELIEF_STEP === beat);
  if (beat > 0 && lookers.length === 0) return;
  const step = Math.floor((clock.tick + phase) / TICKS_PER_BELIEF_STEP);
  const stride = Math.ceil(knowledge.tracks.length / TRACKS_A_STEP);
  for (const [i, track] of knowledge.tracks.entries()) {
    if (track.spottedAt === time || (step + i) % stride !== 0) continue;
    const model = modelFor(engine, knowledge, track.faction);
    const seconds = stride * BELIEF_SECONDS;
    if (beat === 0) {
      if (holders.length > 0) spendOnSensing(holders[0], workToPredict(model, track.belief));
      const advance = holders.at(0)?.agent.knowledge ? predictShared : predict;
      advance(model, track.belief, seconds, pursuitOf(engine, knowledge, track, holders));
    }
    if (lookers.length > 0) ruleOutWhatIsSensed(model, track, lookers, Math.floor(step / stride), seconds);
  }
}

function ruleOutWhatIsSensed(
  model: OccupancyModel,
  track: Track,
  lookers: readonly Context[],
  step: number,
  seconds: number,
): void {
  const { belief } = track;
  const isDue = ({ agent }: Context, steps: number): boolean => (step + agent.serial) % steps === 0;
  const looks = lookers.flatMap((looker) => {
    const { position, options } = looker.agent;
    const range = Math.min(options.sightRange, isDue(looker, STEPS_PER_FAR_LOOK) ? Infinity : NEAR_VIEW);
    return (isNearWindow(belief, position, range) && emptyLook(looker, track, range, seconds)) || [];
  });
  for (const { view } of looks) spendOnSensing(lookers[0], view.cells.length / CELLS_SEEN_A_STEP);
  observeEmpty(model, belief, looks);
  // Stairs carry sound further than any straight line.
  const earshot = model.grid.links.length > 0 ? Infinity : model.options.footstepRange;
  const listeners = lookers
    .filter((looker) => isDue(looker, STEPS_PER_LISTEN))
    .filter(({ agent, archetype, time }) => archetype.has.hearing && time - agent.heardAt > ECHO_SECONDS)
    .map(({ agent }) => agent.position)
    .filter((position) => isNearWindow(belief, position, earshot));
  observeSilence(model, belief, listeners, lookers[0].archetype.kind.options, STEPS_PER_LISTEN * seconds);
}

function emptyLook(context: Context, track: Track, range: number, seconds: number): Look | null {
  const { agent, engine, time } = context;
  // A view is not empty while somebody in it is dawning on the agent.
  if (agent.contacts.some(({ target, seenAt }) => seenAt === time && (track.target ?? target) === target))
    return null;
  // A cell is ruled out by as much of a glimpse as a target there would have earned in this time.
  const { noticeSeconds, glimpseAt } = agent.options;
  const thoroughness = (seconds * confidence(context)) / (noticeSeconds * glimpseAt);
  const view = viewOf(
    eyeAhead(context),
    track.visibility,
    holdsBelief(engine.grid, track.belief),
    Math.min(range, reachOfWindow(track.belief, agent.position)),
  );
  return { view, thoroughness };
}

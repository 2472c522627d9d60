// What an agent makes of a sound: where it came from, whether it is worth a look, and whether it was thrown.
import { beliefOver, blendBeliefs } from "../../believe/occupancy/beliefs.js";
import type { OccupancyMap } from "../../believe/occupancy/map.js";
import type { OccupancyModel } from "../../believe/occupancy/model.js";
import { observeSound } from "../../believe/occupancy/observe.js";
import { bestGuess, type SoundOrigins, soundOrigins } from "../../believe/occupancy/sound-origins.js";
import type { Sound } from "../../core/percept.js";
import { distance, type Point, wrapAngle } from "../../core/point.js";
import { isUnbroken } from "../../core/stepper.js";
import { placeName } from "../../core/trace.js";
import { noiseKindOf } from "../../sense/noise-kinds.js";
import { centreOf } from "../../space/grid/cells.js";
import type { Grid } from "../../space/grid/grid.js";
import { canEnter } from "../../space/paths/walker.js";
import { fieldOfView } from "../../space/sight/field-of-view.js";
import { bark } from "../barks/bark.js";
import { spendWork, workLeft } from "../budget.js";
import type { Context } from "../context.js";
import { walkerOf } from "../movement/plan-path.js";
import type { Lead, Track } from "../state.js";
import {
  huntUntil,
  isHunting,
  likeliestTrack,
  modelFor,
  searchEnd,
  startTrack,
  takeLead,
  tracksOfAnyone,
  usualSuspectOf,
} from "./knowledge.js";
import { type Fits, judgePersistence, noteSign, pullOfNoise, suspectsDecoy } from "./signs.js";

/** The chance that the belief is wrong, when a sound contradicts it. During a hunt it builds up over `seconds`. */
const DOUBT = { atEase: 0.2, hunting: 0.03, seconds: 8 };
/** A routed sound this soon after another, and from within this many radians of it, is more of the same. */
const SAME_SOUND = { seconds: 0.5, angle: 0.5 };
/** For so many seconds, less and less, a lead holds an agent against fainter sounds of its own weight, and against weaker ones. */
const FADE_SECONDS = { fainter: 3, weaker: 8 };
/** A sound could have come from a place if an origin within so many `cells` of it has this `likelihood`. */
const FIT = { cells: 1.5, likelihood: 0.3 };
/** A thrower is looked for between these distances from where the thing landed, in cells, with this share of the belief. */
const THROW = { shortest: 3, longest: 12, share: 0.8 };

/** In cells of work, besides some for each place that the sound may have come from. */
const WORKING_BACK = 1000;
const WORK_AN_ORIGIN = 6;

/** Working back from a sound takes a search, so an agent does it for one a tick, and not for every shot of a burst. */
export function considerSounds(context: Context, sounds: readonly Sound[]): void {
  const { agent, knowledge, engine, time } = context;
  const alarmOf = ({ kind }: Sound): number => noiseKindOf(engine.state.noiseKinds, kind).alarm;
  const isRepeat = ({ kind, direction, place }: Sound): boolean =>
    place === undefined &&
    agent.pondered?.kind === kind &&
    time - agent.pondered.at < SAME_SOUND.seconds &&
    Math.abs(wrapAngle(direction - agent.pondered.direction)) < SAME_SOUND.angle;
  const startsHunt = (sound: Sound): boolean => alarmOf(sound) === 1 && !isHunting(knowledge);
  const isWorthIt = (sound: Sound): boolean =>
    outweighs(alarmOf(sound), sound.loudness, agent.lead, time) && !isRepeat(sound);
  const sound = sounds
    .filter((each) => alarmOf(each) > 0 && (startsHunt(each) || isWorthIt(each)))
    .sort((a, b) => alarmOf(b) - alarmOf(a) || b.loudness - a.loudness)
    .at(0);
  if (sound) considerSound(context, sound);
  // Hearing has put it on edge already, before it could know what the sound was.
  for (const each of agent.pondered?.isIgnored ? sounds : [])
    if (each === sound ? agent.pondered!.at === time : isRepeat(each))
      agent.unease.level = Math.max(0, agent.unease.level - alarmOf(each));
}

/** Whether a sound draws an agent off its lead. A weightier one always does, however faint it is from here. */
function outweighs(weight: number, loudness: number, lead: Lead | null, time: number): boolean {
  if (!lead || lead.reachedAt !== null || weight > lead.weight) return true;
  const age = time - lead.foundAt;
  return weight === lead.weight
    ? loudness >= lead.loudness * (1 - age / FADE_SECONDS.fainter)
    : weight >= lead.weight * (1 - age / FADE_SECONDS.weaker);
}

function considerSound(context: Context, sound: Sound): void {
  const { agent, knowledge, engine, archetype, time } = context;
  const { grid, state } = engine;
  const tracks = tracksOfAnyone(knowledge);
  if (tracks.length > 0 && tracks.every((track) => isUnbroken(track.spottedAt, time))) return;
  const { alarm, range } = noiseKindOf(state.noiseKinds, sound.kind);
  // A whole squad hears one gunshot. Those who come after the budget is spent leave it to the others.
  const isPlaced = knowledge.signs.some(
    (sign) => sign.cause === sound.kind && time - sign.sensedAt < SAME_SOUND.seconds,
  );
  if (alarm === 1 && isPlaced && !agent.knowledge && workLeft(context, 0) < WORKING_BACK) {
    agent.pondered = { at: time, kind: sound.kind, direction: sound.direction };
    return;
  }
  const faction = tracks.length === 1 ? tracks[0].faction : usualSuspectOf(archetype.faction);
  const model = modelFor(engine, knowledge, faction);
  const origins = soundOrigins(model, agent.position, sound, archetype.kind.options, range || undefined);
  const cause = sound.kind ?? "noise";
  spendWork(context, WORKING_BACK + WORK_AN_ORIGIN * origins.cells.length);
  const fits = fitOf(grid, origins);
  const pull = alarm === 1 ? 1 : pullOfNoise(context, cause, fits);
  agent.pondered = { at: time, kind: sound.kind, direction: sound.direction, isIgnored: pull === 0 };
  if (origins.cells.length === 0) return;
  const likeliest = centreOf(grid, origins.cells[origins.likelihoods.indexOf(1)]);
  if (pull === 0) return ignore(context, cause, likeliest);

  const sign = noteSign(context, cause, likeliest, alarm * pull, fits);
  judgePersistence(context, sign, fits);
  const track = foldIn(context, tracks, faction, origins, likeliest);
  if (alarm === 1 || track.isHunted)
    return huntUntil(track, searchEnd(context, alarm === 1), cause, alarm === 1);
  if (agent.contacts.some(({ stage }) => stage === "glimpsed")) return;

  const isDecoy = !sound.place && suspectsDecoy(context, sign);
  if (isDecoy) suspectThrower(modelFor(engine, knowledge, faction), track, likeliest);
  const guess = sound.place || isDecoy ? null : bestGuess(model, agent.position, origins, walkerOf(context));
  const { direction, loudness } = sound;
  const position = guess ?? likeliest;
  takeLead(context, { target: null, position, direction, loudness, weight: alarm * pull, cause, isDecoy });
}

function fitOf(grid: Grid, { cells, likelihoods }: SoundOrigins): Fits {
  return (place) =>
    cells.some(
      (cell, i) => likelihoods[i] >= FIT.likelihood && distance(centreOf(grid, cell), place) <= FIT.cells,
    );
}

/** Moves the belief that the sound best fits, or starts one, and returns its track. */
function foldIn(
  { engine, knowledge, time }: Context,
  tracks: readonly Track[],
  faction: string,
  origins: SoundOrigins,
  likeliest: Point,
): Track {
  const heardThere = (): OccupancyMap =>
    beliefOver(modelFor(engine, knowledge, faction), origins.cells, origins.likelihoods);
  const known = likeliestTrack(engine.grid, tracks, heardThere);
  if (!known) return startTrack(knowledge, null, faction, heardThere(), likeliest);
  if (isUnbroken(known.spottedAt, time)) return known;
  const doubt = known.isHunted
    ? DOUBT.hunting * Math.min(1, (time - known.spottedAt) / DOUBT.seconds)
    : DOUBT.atEase;
  observeSound(modelFor(engine, knowledge, known.faction), known.belief, origins, doubt);
  return known;
}

/** Whoever threw something had a line to where it landed. */
function suspectThrower(model: OccupancyModel, { belief }: Track, landing: Point): void {
  const { grid, target } = model;
  const cells = fieldOfView(grid, landing, THROW.longest).filter(
    (cell) => canEnter(grid, cell, target) && distance(centreOf(grid, cell), landing) >= THROW.shortest,
  );
  const evenly = cells.map(() => 1);
  if (cells.length > 0) blendBeliefs(model, belief, beliefOver(model, cells, evenly), THROW.share);
}

function ignore(context: Context, cause: string, at: Point): void {
  context.trace?.({
    stage: "believed",
    part: "hearing",
    label: cause,
    says: `ignores the noise near ${placeName(at)}, which has proved to be nothing before`,
    draw: { shape: "point", at },
  });
  if (!context.agent.isHunting) bark(context, "ignore-noise", { cause });
}

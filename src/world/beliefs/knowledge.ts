import { likeliestCell, type OccupancyMap, overlapOf } from "../../believe/occupancy/map.js";
import {
  createOccupancyModel,
  OCCUPANCY_OPTIONS,
  type OccupancyModel,
} from "../../believe/occupancy/model.js";
import { findById } from "../../core/checks.js";
import { pickOptions } from "../../core/options.js";
import { distance, type Point, ZERO } from "../../core/point.js";
import { type AlertLevel, createLadder, type LadderRules } from "../../sense/alert-ladder.js";
import { centreOf } from "../../space/grid/cells.js";
import type { Grid } from "../../space/grid/grid.js";
import { rememberedGrid } from "../../space/grid/remembered-grid.js";
import { BODY_RADIUS } from "../../space/paths/body-radius.js";
import type { AgentContext, Context } from "../context.js";
import type { Engine } from "../engine.js";
import { type Faction, heededBy, isExpectedToHide, PLAYER } from "../factions.js";
import type { Definition } from "../kind.js";
import { createRounds } from "../senses/rounds.js";
import type { Concern, KindState, Knowledge, Lead, Track, WorldState } from "../state.js";

type Tracks = Pick<AgentContext["knowledge"], "tracks">;

/** After a sound or a glimpse, or a door or light out of place, a hunt lasts this share of a whole search. */
const SHORT_SEARCH = 1 / 3;

export const RUNGS: readonly AlertLevel[] = ["unaware", "suspicious", "alert", "crisis"];

/** A kind without the ladder is always alert, and so knows a target on sight. */
export function createKnowledge(
  owner: string,
  { fittings, factions }: WorldState,
  kind: KindState,
  faction: Faction,
  has: Definition["has"],
): Knowledge {
  const level = has.ladder && !kind.options.forewarned ? "unaware" : "alert";
  const heeded = heededBy(faction, has, factions);
  const ladders = (heeded.length > 0 ? heeded : [PLAYER]).map((id) => ({
    faction: id,
    helpedAt: -Infinity,
    ...createLadder(level),
  }));
  return { owner, kind: kind.id, tracks: [], ladders, noticed: [], fittings, openDoors: [], ...atEase() };
}

/** What is known of signs, roles, speech, patrols and habits before anything has happened. */
export function atEase(): Pick<
  Knowledge,
  "signs" | "falseAlarms" | "waryUntil" | "phase" | "speech" | "rounds" | "habits" | "debt" | "deadEnds"
> {
  return {
    signs: [],
    falseAlarms: [],
    waryUntil: 0,
    phase: "calm",
    speech: { current: null, said: [] },
    rounds: createRounds(),
    habits: [],
    debt: 0,
    deadEnds: [],
  };
}

export function ladderOf({ ladders }: Knowledge, faction: string): Concern | undefined {
  return ladders.find((ladder) => ladder.faction === faction);
}

/** The highest of its rungs. */
export function alertOf({ ladders }: Knowledge): AlertLevel {
  let { level } = ladders[0];
  for (let i = 1; i < ladders.length; i++)
    if (RUNGS.indexOf(ladders[i].level) > RUNGS.indexOf(level)) level = ladders[i].level;
  return level;
}

/** A faction that it fears, or that hunts its own, is known on sight. */
export function ladderRulesFor({ engine, archetype }: Context, faction: string): LadderRules {
  const { crisisSeconds, redHandedRange, incidentSeconds } = archetype.kind.options;
  const { disturbances, thieves } = archetype.kind.ladderRules;
  const isKnownOnSight =
    archetype.faction.fears.includes(faction) ||
    engine.state.factions.some(({ id, hunts }) => id === faction && hunts.includes(archetype.faction.id));
  return { crisisSeconds, redHandedRange, incidentSeconds, disturbances, thieves, isKnownOnSight };
}

/** What is assumed about a faction's members, on the level as this knowledge has it. It is good until the next call. */
export function modelFor(engine: Engine, knowledge: Knowledge, faction: string): OccupancyModel {
  const { state, models } = engine;
  const grid = rememberedGrid(engine.grid, knowledge.fittings);
  const known = models.get(knowledge.kind)?.get(faction);
  if (known) return known;
  const { options } = findById("kind", state.kinds, knowledge.kind);
  const expected = findById("faction", state.factions, faction);
  const { runSpeed, walkSpeed, opensDoors = options.targetOpensDoors, keys, passes } = expected.profile;
  const assumed = {
    ...pickOptions(OCCUPANCY_OPTIONS, options),
    targetRunSpeed: runSpeed ?? options.targetRunSpeed,
    targetWalkSpeed: walkSpeed ?? options.targetWalkSpeed,
    hidingAppeal: isExpectedToHide(expected, state.factions) ? options.hidingAppeal : 0,
  };
  const model = createOccupancyModel(grid, assumed, {
    isPlayer: faction === PLAYER,
    opensDoors,
    keys,
    passes,
  });
  models.set(knowledge.kind, new Map(models.get(knowledge.kind)).set(faction, model));
  return model;
}

/** The faction that something with no name on it is first put down to. */
export function usualSuspectOf({ hunts }: Faction): string {
  return hunts.includes(PLAYER) ? PLAYER : (hunts.at(0) ?? PLAYER);
}

/**
 * Returns what `context.knowledge` holds about one target, or undefined if it has no track of that target. Pass null
 * for the track of somebody unknown, such as the maker of a noise.
 */
export function trackOf<Of extends Tracks>(
  { tracks }: Of,
  target: string | null,
): Of["tracks"][number] | undefined {
  return tracks.find((track) => track.target === target);
}

/** Returns whether any target is being chased or searched for. Pass it `context.knowledge`. */
export function isHunting({ tracks }: Tracks): boolean {
  return tracks.some(isHunted);
}

/**
 * Returns whether the hunt for one target is still going on. Use it to end an action when that target is given up or
 * forgotten. Null means somebody unknown, and undefined means any target.
 */
export function isStillHunting(knowledge: Tracks, target: string | null | undefined): boolean {
  // An action that was restored from a version 1 save names no target.
  return target === undefined ? isHunting(knowledge) : (trackOf(knowledge, target)?.isHunted ?? false);
}

function isHunted(track: Track): boolean {
  return track.isHunted;
}

export function startTrack(
  knowledge: Knowledge,
  target: string | null,
  faction: string,
  belief: OccupancyMap,
  lastKnown: Point,
): Track {
  const track = {
    target,
    faction,
    belief,
    isHunted: false,
    endsAt: 0,
    lastKnown,
    spottedAt: -Infinity,
    newsAt: -Infinity,
    visibility: 1,
    radius: BODY_RADIUS.default,
    isAgent: false,
    velocity: ZERO,
    isAlarm: false,
    cause: "noise",
    find: null,
  };
  knowledge.tracks.push(track);
  return track;
}

/** When a whole search, or a short one, would end if it began now. */
export function searchEnd({ archetype, time }: Context, isWhole: boolean): number {
  return time + archetype.kind.options.searchSeconds * (isWhole ? 1 : SHORT_SEARCH);
}

/** Gives an agent something to look into. One who had a lead already does not stop to turn again. */
export function takeLead(
  { agent, time }: Context,
  {
    isDecoy = false,
    ...sign
  }: Omit<Lead, "foundAt" | "since" | "reachedAt" | "isDecoy"> & Partial<Pick<Lead, "isDecoy">>,
): void {
  agent.lead = { ...sign, isDecoy, since: agent.lead?.since ?? time, foundAt: time, reachedAt: null };
}

/** Hunts it until this time at the least. An alarm calls out everybody, and stays one until the hunt ends. */
export function huntUntil(track: Track, time: number, cause: string, isAlarm: boolean): void {
  if (isAlarm || !track.isAlarm) track.cause = cause;
  track.isAlarm ||= isAlarm;
  track.endsAt = track.isHunted ? Math.max(track.endsAt, time) : time;
  track.isHunted = true;
}

/** Something with no name on it, such as a noise, is put down to the target who best explains it. */
export function likeliestTrack(
  grid: Grid,
  tracks: readonly Track[],
  evidenceOf: () => OccupancyMap,
): Track | undefined {
  if (tracks.length < 2) return tracks[0];
  const evidence = evidenceOf();
  const place = centreOf(grid, likeliestCell(grid, evidence));
  const fits = tracks.map((track) => ({
    track,
    overlap: overlapOf(grid, track.belief, evidence),
    away: distance(track.lastKnown, place),
  }));
  return fits.sort((a, b) => b.overlap - a.overlap || a.away - b.away)[0].track;
}

/** The tracks that something with no name on it may be about. */
export function tracksOfAnyone(knowledge: Knowledge): Track[] {
  return knowledge.tracks.filter((track) => (isHunting(knowledge) ? track.isHunted : track.target === null));
}

// Step two. Percepts move the belief: a sighting collapses it, a glimpse, a sound or a clue shifts it.
import {
  beliefAround,
  beliefAt,
  beliefInside,
  beliefOver,
  blendBeliefs,
} from "../../believe/occupancy/beliefs.js";
import type { OccupancyMap } from "../../believe/occupancy/map.js";
import { observeSound } from "../../believe/occupancy/observe.js";
import { bestGuess, soundOrigins } from "../../believe/occupancy/sound-origins.js";
import { atan2, clamp, hypot } from "../../core/maths.js";
import type { Clue, Sighting, Sound } from "../../core/percept.js";
import { bearing, wrapAngle } from "../../core/point.js";
import { noiseKindOf } from "../../sense/noise-kinds.js";
import { centreOf } from "../../space/grid/cells.js";
import { isUnbroken } from "../../core/stepper.js";
import { BODY_RADIUS } from "../../space/paths/body-radius.js";
import type { Context } from "../context.js";
import { walkerOf } from "../movement/plan-path.js";
import type { Contact, Lead, Track } from "../state.js";
import { noteCause } from "./causes.js";
import {
  huntUntil,
  isHunting,
  likeliestTrack,
  modelFor,
  startTrack,
  trackOf,
  tracksOfAnyone,
  usualSuspectOf,
} from "./knowledge.js";
import { considerNews } from "./reports.js";

/** A glimpse moves this share of the belief, per tick, to within this many cells. */
const GLIMPSE = { share: 0.5, radius: 1.5 };
/** A clue moves this share of the belief to within this many cells. */
export const CLUE = { share: 0.5, radius: 14 };
/** The chance that the belief is wrong, when a sound contradicts it. During a hunt it builds up over `seconds`. */
const DOUBT = { atEase: 0.2, hunting: 0.03, seconds: 8 };
/** After a sound or a glimpse, or a door or light out of place, a hunt lasts this share of a whole search. */
const SHORT_SEARCH = 1 / 3;
/** A routed sound this soon after another, and from within this many radians of it, is more of the same. */
const SAME_SOUND = { seconds: 0.5, angle: 0.5 };
/** A sound holds an agent's attention against fainter ones for this many seconds, less and less. */
const FADE_SECONDS = 3;
/** A target that is slower than this, in cells a second, is not heading anywhere. */
const STANDING = 0.5;

export function believe(context: Context): void {
  const { sightings, sounds, clues, news } = context.percepts;
  for (const told of news) considerNews(context, told);
  for (const clue of clues) considerClue(context, clue);
  const sound = sounds.length > 0 && soundToPonder(context, sounds);
  if (sound) considerSound(context, sound);
  for (const sighting of sightings) considerFigure(context, sighting);
}

/** When a whole search, or a short one, would end if it began now. */
export function searchEnd({ role, time }: Context, isWhole: boolean): number {
  return time + role.kind.options.searchSeconds * (isWhole ? 1 : SHORT_SEARCH);
}

function considerFigure(context: Context, sighting: Sighting): void {
  const contact = context.agent.contacts.find(({ target }) => target === sighting.target)!;
  if (!context.role.faction.hunts.includes(contact.faction)) return;
  if (contact.stage === "spotted") considerSighting(context, sighting, contact);
  else considerGlimpse(context, sighting, contact);
}

function considerSighting(context: Context, sighting: Sighting, { velocity, faction }: Contact): void {
  const { knowledge, engine, role, time } = context;
  const model = modelFor(engine, knowledge, faction);
  const { target, position, hidingPlace, radius = BODY_RADIUS.default } = sighting;
  const heading = hypot(velocity.x, velocity.y) > STANDING ? atan2(velocity.y, velocity.x) : null;
  const belief = hidingPlace === null ? beliefAt(model, position, heading) : beliefInside(model, hidingPlace);
  // Here is the answer to whatever was being looked for without a name.
  knowledge.tracks = knowledge.tracks.filter((track) => track.target !== null);
  const track = trackOf(knowledge, target) ?? startTrack(knowledge, target, faction, belief, position);
  Object.assign(track, {
    faction,
    belief,
    radius,
    isAgent: engine.byId.has(target),
    lastKnown: position,
    spottedAt: time,
    newsAt: time,
    visibility: assumedVisibility(sighting),
  });
  huntUntil(track, time + role.kind.options.loseSeconds + role.kind.options.searchSeconds);
}

function considerGlimpse(context: Context, sighting: Sighting, { faction }: Contact): void {
  const { agent, knowledge, engine, time } = context;
  const { target, position } = sighting;
  const known = trackOf(knowledge, target);
  if (known?.spottedAt === time) return;
  const model = modelFor(engine, knowledge, faction);
  const nearby = beliefAround(model, position, GLIMPSE.radius);
  if (known) blendBeliefs(model, known.belief, nearby, GLIMPSE.share);
  const track = known ?? startTrack(knowledge, target, faction, nearby, position);
  Object.assign(track, { lastKnown: position, visibility: assumedVisibility(sighting) });
  if (isHunting(knowledge)) huntUntil(track, searchEnd(context, false));
  else
    agent.lead = {
      target,
      position,
      direction: bearing(agent.position, position),
      loudness: 1,
      foundAt: time,
      reachedAt: null,
    };
}

/** In steps of a quarter, so that views can be shared, and rounded down, so that nothing is wrongly ruled out. */
function assumedVisibility({ visibility, hidingPlace }: Sighting): number {
  return hidingPlace === null ? clamp(Math.floor(visibility * 4) / 4, 0.25, 1) : 1;
}

/** Working back from a sound takes a search, so an agent does it for one a tick, and not for every shot of a burst. */
function soundToPonder(
  { agent, knowledge, engine, time }: Context,
  sounds: readonly Sound[],
): Sound | undefined {
  const alarmOf = ({ kind }: Sound): number => noiseKindOf(engine.state.noiseKinds, kind).alarm;
  const isRepeat = ({ kind, direction, place }: Sound): boolean =>
    place === undefined &&
    agent.pondered?.kind === kind &&
    time - agent.pondered.at < SAME_SOUND.seconds &&
    Math.abs(wrapAngle(direction - agent.pondered.direction)) < SAME_SOUND.angle;
  const startsHunt = (sound: Sound): boolean => alarmOf(sound) === 1 && !isHunting(knowledge);
  const isWorthIt = (sound: Sound): boolean => sound.loudness >= pullOf(agent.lead, time) && !isRepeat(sound);
  return sounds
    .filter((sound) => alarmOf(sound) > 0 && (startsHunt(sound) || isWorthIt(sound)))
    .sort((a, b) => Number(alarmOf(b) === 1) - Number(alarmOf(a) === 1) || b.loudness - a.loudness)
    .at(0);
}

/** How loud a sound must be to draw an agent off its lead. Of two the louder wins, until the older has faded. */
function pullOf(lead: Lead | null, time: number): number {
  if (!lead || lead.target !== null || lead.reachedAt !== null) return 0;
  return lead.loudness * (1 - (time - lead.foundAt) / FADE_SECONDS);
}

function considerSound(context: Context, sound: Sound): void {
  const { agent, knowledge, engine, role, time } = context;
  const { grid, state } = engine;
  const tracks = tracksOfAnyone(knowledge);
  const isInSight = ({ spottedAt }: Track): boolean => isUnbroken(spottedAt, time);
  if (tracks.length > 0 && tracks.every(isInSight)) return;
  agent.pondered = { at: time, kind: sound.kind, direction: sound.direction };
  const { alarm, range } = noiseKindOf(state.noiseKinds, sound.kind);
  const faction = tracks.length === 1 ? tracks[0].faction : usualSuspectOf(role.faction);
  const model = modelFor(engine, knowledge, faction);
  const origins = soundOrigins(model, agent.position, sound, role.kind.options, range || undefined);
  if (origins.cells.length === 0) return;
  const likeliest = centreOf(grid, origins.cells[origins.likelihoods.indexOf(1)]);

  const heardThere = (): OccupancyMap => beliefOver(model, origins.cells, origins.likelihoods);
  const known = likeliestTrack(grid, tracks, heardThere);
  if (known && !isInSight(known)) {
    const doubt = known.isHunted
      ? DOUBT.hunting * Math.min(1, (time - known.spottedAt) / DOUBT.seconds)
      : DOUBT.atEase;
    observeSound(modelFor(engine, knowledge, known.faction), known.belief, origins, doubt);
  }
  const track = known ?? startTrack(knowledge, null, faction, heardThere(), likeliest);
  if (alarm === 1 || track.isHunted) {
    huntUntil(track, searchEnd(context, alarm === 1));
  } else if (!agent.contacts.some(({ stage }) => stage === "glimpsed")) {
    const { place, direction, loudness } = sound;
    const position = place
      ? likeliest
      : (bestGuess(model, agent.position, origins, walkerOf(context)) ?? likeliest);
    agent.lead = { target: null, position, direction, loudness, foundAt: time, reachedAt: null };
  }
}

function considerClue(context: Context, { source, position }: Clue): void {
  const { knowledge, engine, role, time } = context;
  const nearby = (faction: string): OccupancyMap =>
    beliefAround(modelFor(engine, knowledge, faction), position, CLUE.radius);
  const suspect = usualSuspectOf(role.faction);
  const known = likeliestTrack(engine.grid, tracksOfAnyone(knowledge), () => nearby(suspect));
  if (known) {
    // A clue may be older than a recent sighting, so the fresher the sighting, the less it counts.
    const share = CLUE.share * Math.min(1, (time - known.spottedAt) / (role.kind.options.searchSeconds || 1));
    blendBeliefs(modelFor(engine, knowledge, known.faction), known.belief, nearby(known.faction), share);
  }
  const track = known ?? startTrack(knowledge, null, suspect, nearby(suspect), position);
  if (track.target === null) track.lastKnown = position;
  const endsAt = searchEnd(context, source === "object");
  huntUntil(track, endsAt);
  noteCause(context, { position, endsAt });
}

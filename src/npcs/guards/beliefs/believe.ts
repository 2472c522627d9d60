// Step two. Percepts move the belief: a sighting collapses it, a glimpse, a sound or a clue shifts it.
import {
  beliefAround,
  beliefAt,
  beliefInside,
  beliefOver,
  blendBeliefs,
} from "../../../believe/occupancy/beliefs.js";
import type { OccupancyMap } from "../../../believe/occupancy/map.js";
import { observeSound } from "../../../believe/occupancy/observe.js";
import { bestGuess, soundOrigins } from "../../../believe/occupancy/sound-origins.js";
import { atan2, clamp, hypot } from "../../../core/maths.js";
import type { Clue, Sighting, Sound } from "../../../core/percept.js";
import { bearing, wrapAngle } from "../../../core/point.js";
import { noiseKindOf } from "../../../sense/noise-kinds.js";
import { centreOf } from "../../../space/grid/cells.js";
import { walkerOf } from "../../movement/trip.js";
import { TICK_SECONDS } from "../../tick.js";
import type { GuardContext } from "../context.js";
import type { Percepts } from "../sense.js";
import type { Contact, Lead, Track } from "../state.js";
import { huntUntil, isHunting, likeliestTrack, startTrack, trackOf, tracksOfAnyone } from "./knowledge.js";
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
/** A sound holds a guard's attention against fainter ones for this many seconds, less and less. */
const FADE_SECONDS = 3;
/** A target that is slower than this, in cells a second, is not heading anywhere. */
const STANDING = 0.5;

export function believe<Data>(
  context: GuardContext<Data>,
  { sightings, sounds, clues, news }: Percepts,
): void {
  for (const told of news) considerNews(context, told);
  for (const clue of clues) considerClue(context, clue);
  const sound = sounds.length > 0 && soundToPonder(context, sounds);
  if (sound) considerSound(context, sound);
  for (const sighting of sightings) considerFigure(context, sighting);
}

/** When a whole search, or a short one, would end if it began now. */
export function searchEnd<Data>({ team, time }: GuardContext<Data>, isWhole: boolean): number {
  return time + team.state.options.searchSeconds * (isWhole ? 1 : SHORT_SEARCH);
}

function considerFigure<Data>(context: GuardContext<Data>, sighting: Sighting): void {
  const contact = context.guard.contacts.find(({ target }) => target === sighting.target)!;
  if (contact.stage === "spotted") considerSighting(context, sighting, contact);
  else considerGlimpse(context, sighting);
}

function considerSighting<Data>(
  context: GuardContext<Data>,
  sighting: Sighting,
  { velocity }: Contact,
): void {
  const { knowledge, team, time } = context;
  const { target, position, hidingPlace } = sighting;
  const heading = hypot(velocity.x, velocity.y) > STANDING ? atan2(velocity.y, velocity.x) : null;
  const belief =
    hidingPlace === null ? beliefAt(team.model, position, heading) : beliefInside(team.model, hidingPlace);
  // Here is the answer to whatever was being looked for without a name.
  knowledge.tracks = knowledge.tracks.filter((track) => track.target !== null);
  const track = trackOf(knowledge, target) ?? startTrack(knowledge, target, belief, position);
  Object.assign(track, {
    belief,
    lastKnown: position,
    spottedAt: time,
    newsAt: time,
    visibility: assumedVisibility(sighting),
  });
  huntUntil(track, time + team.state.options.loseSeconds + team.state.options.searchSeconds);
}

function considerGlimpse<Data>(context: GuardContext<Data>, sighting: Sighting): void {
  const { guard, knowledge, team, time } = context;
  const { target, position } = sighting;
  const known = trackOf(knowledge, target);
  if (known?.spottedAt === time) return;
  const nearby = beliefAround(team.model, position, GLIMPSE.radius);
  if (known) blendBeliefs(team.model, known.belief, nearby, GLIMPSE.share);
  const track = known ?? startTrack(knowledge, target, nearby, position);
  Object.assign(track, { lastKnown: position, visibility: assumedVisibility(sighting) });
  if (isHunting(knowledge)) huntUntil(track, searchEnd(context, false));
  else
    guard.lead = {
      target,
      position,
      direction: bearing(guard.position, position),
      loudness: 1,
      foundAt: time,
      reachedAt: null,
    };
}

/** In steps of a quarter, so that views can be shared, and rounded down, so that nothing is wrongly ruled out. */
function assumedVisibility({ visibility, hidingPlace }: Sighting): number {
  return hidingPlace === null ? clamp(Math.floor(visibility * 4) / 4, 0.25, 1) : 1;
}

/** Working back from a sound takes a search, so a guard does it for one a tick, and not for every shot of a burst. */
function soundToPonder<Data>(
  { guard, knowledge, team, time }: GuardContext<Data>,
  sounds: readonly Sound[],
): Sound | undefined {
  const alarmOf = ({ kind }: Sound): number => noiseKindOf(team.state.noiseKinds, kind).alarm;
  const isRepeat = ({ kind, direction, place }: Sound): boolean =>
    place === undefined &&
    guard.pondered?.kind === kind &&
    time - guard.pondered.at < SAME_SOUND.seconds &&
    Math.abs(wrapAngle(direction - guard.pondered.direction)) < SAME_SOUND.angle;
  const startsHunt = (sound: Sound): boolean => alarmOf(sound) === 1 && !isHunting(knowledge);
  const isWorthIt = (sound: Sound): boolean => sound.loudness >= pullOf(guard.lead, time) && !isRepeat(sound);
  return sounds
    .filter((sound) => alarmOf(sound) > 0 && (startsHunt(sound) || isWorthIt(sound)))
    .sort((a, b) => Number(alarmOf(b) === 1) - Number(alarmOf(a) === 1) || b.loudness - a.loudness)
    .at(0);
}

/** How loud a sound must be to draw a guard off its lead. Of two the louder wins, until the older has faded. */
function pullOf(lead: Lead | null, time: number): number {
  if (!lead || lead.target !== null || lead.reachedAt !== null) return 0;
  return lead.loudness * (1 - (time - lead.foundAt) / FADE_SECONDS);
}

function considerSound<Data>(context: GuardContext<Data>, sound: Sound): void {
  const { grid, guard, knowledge, team, time } = context;
  const { model, state } = team;
  const tracks = tracksOfAnyone(knowledge);
  const isInSight = ({ spottedAt }: Track): boolean => time - spottedAt <= TICK_SECONDS * 1.5;
  if (tracks.length > 0 && tracks.every(isInSight)) return;
  guard.pondered = { at: time, kind: sound.kind, direction: sound.direction };
  const { alarm, range } = noiseKindOf(state.noiseKinds, sound.kind);
  const origins = soundOrigins(model, guard.position, sound, state.options, range || undefined);
  if (origins.cells.length === 0) return;
  const likeliest = centreOf(grid, origins.cells[origins.likelihoods.indexOf(1)]);

  const heardThere = (): OccupancyMap => beliefOver(model, origins.cells, origins.likelihoods);
  const known = tracks.length > 1 ? likeliestTrack(grid, tracks, heardThere()) : tracks.at(0);
  if (known && !isInSight(known)) {
    const doubt = known.isHunted
      ? DOUBT.hunting * Math.min(1, (time - known.spottedAt) / DOUBT.seconds)
      : DOUBT.atEase;
    observeSound(model, known.belief, origins, doubt);
  }
  const track = known ?? startTrack(knowledge, null, heardThere(), likeliest);
  if (alarm === 1 || track.isHunted) {
    huntUntil(track, searchEnd(context, alarm === 1));
  } else if (!guard.contacts.some(({ stage }) => stage === "glimpsed")) {
    const { place, direction, loudness } = sound;
    const position = place
      ? likeliest
      : (bestGuess(model, guard.position, origins, walkerOf(context)) ?? likeliest);
    guard.lead = { target: null, position, direction, loudness, foundAt: time, reachedAt: null };
  }
}

function considerClue<Data>(context: GuardContext<Data>, { source, position }: Clue): void {
  const { grid, guard, knowledge, team, time } = context;
  const { model } = team;
  const nearby = beliefAround(model, position, CLUE.radius);
  const known = likeliestTrack(grid, tracksOfAnyone(knowledge), nearby);
  // A clue may be older than a recent sighting, so the fresher the sighting, the less it counts.
  if (known)
    blendBeliefs(
      model,
      known.belief,
      nearby,
      CLUE.share * Math.min(1, (time - known.spottedAt) / (team.state.options.searchSeconds || 1)),
    );
  const track = known ?? startTrack(knowledge, null, nearby, position);
  if (track.target === null) track.lastKnown = position;
  const endsAt = searchEnd(context, source === "object");
  huntUntil(track, endsAt);
  team.noteCause(guard, { position, endsAt });
}

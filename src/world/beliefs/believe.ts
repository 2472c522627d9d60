// Step two. Percepts move the belief: a sighting collapses it, a glimpse, a sound or a clue shifts it.
import { beliefAround, beliefAt, beliefInside, blendBeliefs } from "../../believe/occupancy/beliefs.js";
import type { OccupancyMap } from "../../believe/occupancy/map.js";
import { atan2, clamp, hypot } from "../../core/maths.js";
import type { Clue, Sighting } from "../../core/percept.js";
import { bearing } from "../../core/point.js";
import { BODY_RADIUS } from "../../space/paths/body-radius.js";
import { bark, zoneToSay } from "../barks/bark.js";
import type { Context } from "../context.js";
import type { Contact } from "../state.js";
import { quarryOf } from "../verbs/quarry.js";
import { noteCause } from "./causes.js";
import { learnFromFigure } from "./learning.js";
import {
  huntUntil,
  isHunting,
  likeliestTrack,
  modelFor,
  searchEnd,
  startTrack,
  takeLead,
  trackOf,
  tracksOfAnyone,
  usualSuspectOf,
} from "./knowledge.js";
import { considerNews } from "./reports.js";
import { noteSign, WEIGHTS } from "./signs.js";
import { considerSounds } from "./sounds.js";

/** A glimpse moves this share of the belief, per tick, to within this many cells. */
const GLIMPSE = { share: 0.5, radius: 1.5 };
/** A door or a lamp moves a `share` of the belief to within a `radius` in cells. An object, such as a body, moves more. The search takes at least so many `seconds`, if a whole one does. */
export const CLUE = { share: 0.5, objectShare: 0.85, radius: 14, seconds: 15 };
/** A target that is slower than this, in cells a second, is not heading anywhere. */
const STANDING = 0.5;

export function believe(context: Context): void {
  const { sightings, sounds, clues, news } = context.percepts;
  for (const told of news) considerNews(context, told);
  for (const clue of clues) considerClue(context, clue);
  if (sounds.length > 0) considerSounds(context, sounds);
  for (const sighting of sightings) considerFigure(context, sighting);
}

function considerFigure(context: Context, sighting: Sighting): void {
  const contact = context.agent.contacts.find(({ target }) => target === sighting.target)!;
  if (!context.archetype.faction.hunts.includes(contact.faction)) return;
  learnFromFigure(context, sighting, contact.faction);
  if (contact.stage === "spotted") considerSighting(context, sighting, contact);
  else considerGlimpse(context, sighting, contact);
}

function considerSighting(context: Context, sighting: Sighting, { velocity, faction }: Contact): void {
  const { knowledge, engine, archetype, time } = context;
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
    velocity,
    spottedAt: time,
    newsAt: time,
    visibility: assumedVisibility(sighting),
  });
  huntUntil(
    track,
    time + archetype.kind.options.loseSeconds + archetype.kind.options.searchSeconds,
    "sighting",
    true,
  );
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
  noteSign(context, "glimpse", position, WEIGHTS.glimpse);
  if (isHunting(knowledge)) huntUntil(track, searchEnd(context, false), "glimpse", false);
  else
    takeLead(context, {
      target,
      position,
      direction: bearing(agent.position, position),
      loudness: 1,
      weight: WEIGHTS.glimpse,
      cause: "glimpse",
    });
}

/** In steps of a quarter, so that views can be shared, and rounded down, so that nothing is wrongly ruled out. */
function assumedVisibility({ visibility, hidingPlace }: Sighting): number {
  return hidingPlace === null ? clamp(Math.floor(visibility * 4) / 4, 0.25, 1) : 1;
}

function considerClue(context: Context, { source, kind, position }: Clue): void {
  const { knowledge, engine, archetype, time } = context;
  const nearby = (faction: string): OccupancyMap =>
    beliefAround(modelFor(engine, knowledge, faction), position, CLUE.radius);
  const isObject = source === "object";
  const cause = source === "door" || source === "light" ? source : kind;
  const suspect = usualSuspectOf(archetype.faction);
  const known = likeliestTrack(engine.grid, tracksOfAnyone(knowledge), () => nearby(suspect));
  if (known) {
    // A clue may be older than a recent sighting, so the fresher the sighting, the less it counts.
    const share =
      (isObject ? CLUE.objectShare : CLUE.share) *
      Math.min(1, (time - known.spottedAt) / (archetype.kind.options.searchSeconds || 1));
    blendBeliefs(modelFor(engine, knowledge, known.faction), known.belief, nearby(known.faction), share);
  }
  const track = known ?? startTrack(knowledge, null, suspect, nearby(suspect), position);
  if (track.target === null) track.lastKnown = position;
  const leastEnd = Math.min(time + CLUE.seconds, searchEnd(context, true));
  const endsAt = Math.max(searchEnd(context, isObject), leastEnd);
  huntUntil(track, endsAt, cause, isObject);
  noteSign(context, cause, position, isObject ? 1 : WEIGHTS.anomaly);
  noteCause(context, { position, endsAt });
  if (isObject || !quarryOf(context))
    bark(context, "found-evidence", { cause, zone: zoneToSay(context, position) });
}

// Step two. Percepts move the belief: a sighting collapses it, a glimpse, a sound or a clue shifts it.
import {
  beliefAround,
  beliefAt,
  beliefInside,
  beliefOver,
  blendBeliefs,
} from "../../believe/occupancy/beliefs.js";
import { observeSound } from "../../believe/occupancy/observe.js";
import { bestGuess, soundOrigins } from "../../believe/occupancy/sound-origins.js";
import { atan2, clamp, hypot } from "../../core/maths.js";
import type { Clue, Sighting, Sound } from "../../core/percept.js";
import { bearing } from "../../core/point.js";
import { centreOf } from "../../space/cells.js";
import type { GuardContext } from "./context.js";
import { huntUntil, isHunting, startTrack, trackOf, tracksOfAnyone } from "./knowledge.js";
import { noiseKindOf, type Percepts } from "./sense.js";
import type { Contact } from "./state.js";
import { walkerOf } from "./trip.js";

/** A glimpse moves this share of the belief, per tick, to within this many cells. */
const GLIMPSE = { share: 0.5, radius: 1.5 };
/** A clue moves this share of the belief to within this many cells. */
const CLUE = { share: 0.5, radius: 14 };
/** The chance that the belief is wrong, when a sound contradicts it. During a hunt it builds up over `seconds`. */
const DOUBT = { atEase: 0.2, hunting: 0.03, seconds: 8 };
/** After a sound or a glimpse, or a door or light out of place, a hunt lasts this share of a whole search. */
const SHORT_SEARCH = 1 / 3;
/** A target that is slower than this, in cells a second, is not heading anywhere. */
const STANDING = 0.5;

export function believe<Data>(context: GuardContext<Data>, { sightings, sounds, clues }: Percepts): void {
  for (const clue of clues) considerClue(context, clue);
  // The loudest comes last, so that it is the one to be looked into.
  for (const sound of sounds.toSorted((a, b) => a.loudness - b.loudness)) considerSound(context, sound);
  for (const sighting of sightings) {
    const contact = context.guard.contacts.find(({ target }) => target === sighting.target)!;
    if (contact.stage === "spotted") considerSighting(context, sighting, contact);
    else considerGlimpse(context, sighting);
  }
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
  if (isHunting(knowledge)) huntUntil(track, time + team.state.options.searchSeconds * SHORT_SEARCH);
  else guard.lead = { target, position, direction: bearing(guard.position, position), reachedAt: null };
}

/** In steps of a quarter, so that views can be shared, and rounded down, so that nothing is wrongly ruled out. */
function assumedVisibility({ visibility, hidingPlace }: Sighting): number {
  return hidingPlace === null ? clamp(Math.floor(visibility * 4) / 4, 0.25, 1) : 1;
}

function considerSound<Data>(context: GuardContext<Data>, sound: Sound): void {
  const { grid, guard, knowledge, team, time } = context;
  const { model, state } = team;
  const tracks = tracksOfAnyone(knowledge);
  const unseen = tracks.filter(({ spottedAt }) => time - spottedAt > state.options.loseSeconds / 4);
  if (tracks.length > 0 && unseen.length === 0) return;
  const { alarm, range } = noiseKindOf(state, sound.kind);
  const origins = soundOrigins(model, guard.position, sound, state.options, range || undefined);
  if (origins.cells.length === 0) return;
  const likeliest = centreOf(grid, origins.cells[origins.likelihoods.indexOf(1)]);
  context.trace?.({
    stage: "believed",
    part: "belief",
    label: "the sound came from about here",
    draw: { shape: "point", at: likeliest },
  });

  for (const { belief, isHunted, spottedAt } of unseen) {
    const doubt = isHunted ? DOUBT.hunting * Math.min(1, (time - spottedAt) / DOUBT.seconds) : DOUBT.atEase;
    observeSound(model, belief, origins, doubt);
  }
  if (tracks.length === 0)
    unseen.push(
      startTrack(knowledge, null, beliefOver(model, origins.cells, origins.likelihoods), likeliest),
    );

  if (alarm === 1 || isHunting(knowledge)) {
    for (const track of unseen)
      huntUntil(track, time + state.options.searchSeconds * (alarm === 1 ? 1 : SHORT_SEARCH));
  } else if (!guard.contacts.some(({ stage }) => stage === "glimpsed")) {
    const position = bestGuess(model, guard.position, origins, walkerOf(context)) ?? likeliest;
    guard.lead = { target: null, position, direction: sound.direction, reachedAt: null };
  }
}

function considerClue<Data>({ knowledge, team, time }: GuardContext<Data>, { kind, position }: Clue): void {
  const { model, state } = team;
  const nearby = beliefAround(model, position, CLUE.radius);
  const tracks = tracksOfAnyone(knowledge);
  // A clue may be older than a recent sighting, so the fresher the sighting, the less it counts.
  for (const { belief, spottedAt } of tracks) {
    blendBeliefs(
      model,
      belief,
      nearby,
      CLUE.share * Math.min(1, (time - spottedAt) / (state.options.searchSeconds || 1)),
    );
  }
  if (tracks.length === 0) tracks.push(startTrack(knowledge, null, nearby, position));
  const share = kind === "door" || kind === "light" ? SHORT_SEARCH : 1;
  for (const track of tracks) {
    if (track.target === null) track.lastKnown = position;
    huntUntil(track, time + state.options.searchSeconds * share);
  }
}

// Which trick is worth playing, going by the labels on the props and the residents' meters.
import { distance, distanceAt, type DistanceField, type Point } from "earshot";
import type { Trick } from "../noises.js";
import { canHit, isReady } from "../rules/props.js";
import type { Prop } from "../state.js";
import { audienceOf, type DreadView, isAtHand } from "../view.js";

/** Paralysis is wasted on somebody further than this walk away, in cells. */
const POUNCE = 18;
/** What paralysing somebody is worth, besides the fear that it takes. */
const FINISH = 1;
/** A trick that is worth less than this is left to get its novelty back. */
const WORTHWHILE = 0.11;
/** In cells: a walk of this length halves a prop's appeal, and so does being this far out of earshot. */
const HALVING = { walk: 14, earshot: 1.5 };
/** Another prop must have this many times the appeal to change its mind. */
const LOYALTY = 1.4;

/** `walks` is from the player. */
function worthOf(view: DreadView, walks: DistanceField, trick: Trick, place: Point): number {
  return audienceOf(view, trick, place).reduce((worth, { position, fear, frights }) => {
    if (fear + frights[trick] < 1) return worth + frights[trick];
    return worth + (distanceAt(walks, position) < POUNCE ? FINISH : -FINISH);
  }, 0);
}

export function wouldParalyse(view: DreadView, walks: DistanceField, trick: Trick, place: Point): boolean {
  return worthOf(view, walks, trick, place) >= FINISH;
}

/** The best prop that can be set off from here, if any is worth it. */
export function trickAtHand(view: DreadView, walks: DistanceField): Prop | undefined {
  const { grid, hasPebble, player, props } = view;
  return props
    .filter(
      (prop) => isReady(prop) && (isAtHand(view, prop) || (hasPebble && canHit(grid, player.position, prop))),
    )
    .map((prop) => ({ prop, worth: worthOf(view, walks, prop.trick, prop.position) }))
    .filter(({ worth }) => worth > WORTHWHILE)
    .sort((a, b) => b.worth - a.worth)[0]?.prop;
}

/** The index of the prop to make for: one close by that would do most to somebody who is frightened already. */
export function chooseProp(
  view: DreadView,
  walks: DistanceField,
  current: number | null,
  spurned: readonly number[],
): number {
  const appeals = view.props.map((prop, i) => {
    const { trick, position } = prop;
    const promises = view.residents.map((resident) => {
      const beyond = Math.max(0, distance(position, resident.position) - view.noiseKinds[trick].range);
      return (resident.frights[trick] * (1 + resident.fear)) / (1 + beyond / HALVING.earshot);
    });
    const promise = isReady(prop) && !spurned.includes(i) ? Math.max(...promises) : 0;
    return ((i === current ? LOYALTY : 1) * promise) / (1 + distanceAt(walks, position) / HALVING.walk);
  });
  return appeals.indexOf(Math.max(...appeals));
}

// What a target is expected to do once it is out of sight, and how that is learnt. Each habit is an exponential moving
// average of what searches have shown, so old evidence fades.
import { lerp } from "../../core/maths.js";

/** The weights of a mixture of player types. They sum to 1. */
export interface PlayerTypes {
  /** Runs somewhere and keeps still. */
  readonly hider: number;
  /** Walks on, wherever the searchers are. */
  readonly wanderer: number;
  /** Keeps moving away from the searchers. */
  readonly evader: number;
}

/** A zone or a hiding place in which the target has been found. */
export interface Favourite {
  readonly id: string;
  /** How many times. An old find counts for less than 1. */
  readonly finds: number;
}

/** What searchers expect a target to do once it is out of sight. */
export interface Habits {
  readonly types: PlayerTypes;
  /** From 0 to 1, how often it gets into a hiding place, where there are any. */
  readonly hidingPlaces: number;
  /** From 0 to 1, how often it picks a corner or another spot that few cells see into. */
  readonly corners: number;
  readonly favouriteHidingPlaces: readonly Favourite[];
  /** Those in which it has been found keeping still in the open. */
  readonly favouriteZones: readonly Favourite[];
}

type Shares = Pick<Habits, "types" | "hidingPlaces" | "corners">;

/** What one search showed. A habit that it says nothing about is left out. */
export interface Lesson extends Partial<Shares> {
  /** From 0 to 1. A find has 1. */
  readonly weight: number;
  /** Where the target had settled. Null says that it was in none. */
  readonly hidingPlace?: string | null;
  readonly zone?: string | null;
}

/** What is expected of a target at a first meeting. */
export const USUAL_HABITS: Habits = {
  types: { hider: 0.8, wanderer: 0.05, evader: 0.15 },
  hidingPlaces: 0.2,
  corners: 0.85,
  favouriteHidingPlaces: [],
  favouriteZones: [],
};

export const MOST_FAVOURITES = 8;
/** How far one find moves each habit towards what it showed. */
const LEARNING_RATE = 0.45;
/** The share of a favourite's finds that is left after the next find. */
const FINDS_KEPT = 0.85;
/** A favourite is forgotten once its finds have faded below this. */
const FEWEST_FINDS = 0.2;
/** The usual habits keep this share of an expectation, so that a target who changes its ways is still found. */
const PRIOR_FLOOR = 0.6;

export function learn(habits: Habits, lesson: Lesson): Habits {
  return {
    ...blendShares(habits, { ...habits, ...lesson }, LEARNING_RATE * lesson.weight),
    favouriteHidingPlaces: countFind(habits.favouriteHidingPlaces, lesson.hidingPlace),
    favouriteZones: countFind(habits.favouriteZones, lesson.zone),
  };
}

/** What searchers go by. `trust` is from 0, for the usual habits, to 1. */
export function expectationFrom(learnt: Habits, trust: number): Habits {
  const trusted = (favourites: readonly Favourite[]): Favourite[] =>
    favourites.map(({ id, finds }) => ({ id, finds: finds * trust }));
  const shares = blendShares(USUAL_HABITS, learnt, trust * (1 - PRIOR_FLOOR));
  return {
    ...shares,
    // The floor is seen in passing, but a hiding place that is neglected is never searched at all.
    hidingPlaces: Math.max(USUAL_HABITS.hidingPlaces, shares.hidingPlaces),
    favouriteHidingPlaces: trusted(learnt.favouriteHidingPlaces),
    favouriteZones: trusted(learnt.favouriteZones),
  };
}

function blendShares(from: Shares, to: Shares, share: number): Shares {
  // Rounding must not take a share past 1, which a save would refuse.
  const blend = (a: number, b: number): number => Math.min(1, lerp(a, b, share));
  return {
    types: {
      hider: blend(from.types.hider, to.types.hider),
      wanderer: blend(from.types.wanderer, to.types.wanderer),
      evader: blend(from.types.evader, to.types.evader),
    },
    hidingPlaces: blend(from.hidingPlaces, to.hidingPlaces),
    corners: blend(from.corners, to.corners),
  };
}

function countFind(favourites: readonly Favourite[], found: string | null | undefined): readonly Favourite[] {
  if (found === undefined) return favourites;
  const counted = favourites.map(({ id, finds }) => ({
    id,
    finds: finds * FINDS_KEPT + Number(id === found),
  }));
  if (found !== null && !counted.some(({ id }) => id === found)) counted.push({ id: found, finds: 1 });
  return mostFound(counted.filter(({ finds }) => finds >= FEWEST_FINDS));
}

/** Those that are kept, with the most finds first. */
export function mostFound(favourites: readonly Favourite[]): Favourite[] {
  return [...favourites].sort((a, b) => b.finds - a.finds).slice(0, MOST_FAVOURITES);
}

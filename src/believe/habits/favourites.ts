// How much likelier a target is to go back to where it has been found before. It is a Pitman-Yor process: a place
// draws by its finds less a discount, so one find may be chance and says little, but a second says much.
import type { Grid } from "../../space/grid/grid.js";
import { type Favourite, type Habits, USUAL_HABITS } from "./habits.js";

const DISCOUNT = 0.85;
/** The pull of all the places as they would be with no favourites, in finds. Hiding places are few, so they repeat by chance. */
const CONCENTRATION = { zone: 1, hidingPlace: 3 };
/** A place of which little is within reach does not take all of its pull. */
const MOST_FAVOUR = 20;
/** It keeps the odds of a certainty finite. */
const LEAST_CHANCE = 0.01;

/** The factor on the appeal of a place that would otherwise have this share of all the appeal. */
export function favourOf(sort: keyof typeof CONCENTRATION, { finds }: Favourite, share: number): number {
  const pull = Math.max(0, finds - DISCOUNT) / CONCENTRATION[sort];
  return pull === 0 ? 1 : Math.min(MOST_FAVOUR, 1 + pull / share);
}

/** Whether it has been found there often enough to be expected there again. */
export function isFavoured({ finds }: Favourite): boolean {
  return finds > 1;
}

/** The factor on `hidingAppeal` for the hiding place with this index. */
export function hidingFactorOf({ hidingPlaces }: Grid, habits: Habits, index: number): number {
  const favourite = habits.favouriteHidingPlaces.find(({ id }) => id === hidingPlaces[index].id);
  const factor = oddsOf(habits.hidingPlaces) / oddsOf(USUAL_HABITS.hidingPlaces);
  return favourite ? factor * favourOf("hidingPlace", favourite, 1 / hidingPlaces.length) : factor;
}

function oddsOf(share: number): number {
  return share / Math.max(LEAST_CHANCE, 1 - share);
}

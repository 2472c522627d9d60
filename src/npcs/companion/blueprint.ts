// What a user writes to describe a creature. In facts, "it.ripe" is the thing's, and a plain name is the creature's own.
import type { Point } from "../../core/point.js";
import type { Behavior } from "../../decide/behavior.js";
import type { Facts } from "../../decide/planning/planner.js";
import type { Mind } from "./mind.js";
import type { KnownThing } from "./state.js";

export interface Blueprint extends Affordances<undefined> {
  readonly needs?: Readonly<Record<string, CompanionNeed>>;
  /** Every kind of thing that the game passes, and what each known one lets the companion do and want. */
  readonly kinds: Readonly<Record<string, ThingKind>>;
  /** Runs while no goal has a plan. By default, `wander()`. */
  readonly idle?: Behavior<Mind>;
  /** A goal whose weight is at or below this share of the best one's is never drawn. By default, 0.2. */
  readonly cutoff?: number;
  /** The most states to expand for one goal's plan. By default, 2,000. */
  readonly maxNodes?: number;
}

/** A level from 0 to 1. */
export interface CompanionNeed {
  readonly start?: number;
  /** Per second. It may be negative. */
  readonly growth?: number | ((mind: Mind) => number);
}

export interface Affordances<It> {
  readonly actions?: Readonly<Record<string, CompanionAction<It>>>;
  readonly goals?: Readonly<Record<string, CompanionGoal<It>>>;
}

export interface ThingKind extends Affordances<KnownThing> {
  /** For things that move: how long one is remembered out of sight. Others are, until they are seen to have gone. */
  readonly forgetSeconds?: number;
}

export interface CompanionAction<It = KnownThing> {
  readonly requires?: Facts;
  /** The companion makes those about itself true. Those about the thing are the game's to bring about. */
  readonly effects?: Facts;
  /** What is added to each need when it is done. */
  readonly changes?: Readonly<Record<string, number>>;
  /** The kind of thing that the game leaves beside this one, so that a plan can count on it. */
  readonly yields?: string;
  /** How long it takes once there. By default, 0.5. */
  readonly seconds?: number;
  /** How near it must get, in cells. By default, 1.2, which reaches a thing in a solid cell. */
  readonly reach?: number;
  /** A factor on its speed on the way. */
  readonly pace?: number;
  /** Once it has arrived and begun, it finishes whatever happens. */
  readonly committed?: boolean;
  /** Seconds to add to the walk and the deed when weighing it. Infinity rules it out. */
  readonly cost?: number | ((mind: Mind, it: It) => number);
  /** Where it is done, instead of at the thing or on the spot. Null rules it out. */
  readonly place?: (mind: Mind, it: It) => Point | null;
}

export interface CompanionGoal<It = KnownThing> {
  /** The action whose doing is the goal. Give this, `wants`, or both. */
  readonly does?: string;
  readonly wants?: Facts;
  /** How much it is wanted. At 0 or less, it is not planned. */
  readonly score: number | ((mind: Mind, it: It) => number);
  /** A higher rank wins if it has a plan, and interrupts a lower one. By default, 0. */
  readonly rank?: number;
  /** Goals of one group survive the cutoff on their summed weight. */
  readonly group?: string;
}

export const IT = "it.";
/** Anything less could not be met for a thing that lies in a corner. In cells. */
export const LEAST_REACH = 0.7;
export const LONGEST_REACH = 32;
export const USUAL = { seconds: 0.5, reach: 1.2, maxNodes: 2000 };

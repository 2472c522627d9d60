// What a user writes to describe a creature. In facts, "it.ripe" is the thing's, and a plain name is the creature's own.
import type { Point } from "../../core/point.js";
import type { Behavior } from "../../decide/behavior.js";
import type { Facts } from "../../decide/planning/planner.js";
import type { Mind } from "./mind.js";
import type { KnownThing } from "./state.js";

/**
 * The description of a planning companion that you pass to `defineCompanion`: its needs, actions and goals, and the
 * kinds of thing that it can use.
 *
 * Facts are true or false, and a missing fact is false. `"it.ripe"` is a fact about a thing, and a plain name is a fact
 * about the companion. Other than that prefix, names may not contain `.` or `:`.
 *
 * Functions in a blueprint are given `(mind, it)`: the companion's `Mind`, and the thing as the companion remembers it.
 */
export interface Blueprint extends Affordances<undefined> {
  /** The companion's needs, by name. */
  readonly needs?: Readonly<Record<string, CompanionNeed>>;
  /** The actions and goals that each kind of thing offers. List every kind that you pass, even if only as `{}`. */
  readonly kinds: Readonly<Record<string, ThingKind>>;
  /** The behaviour that runs while no goal has a plan. By default, `wander()`. */
  readonly idle?: Behavior<Mind>;
  /** A goal is never picked if its score ÷ cost is at most this share of the best goal's. By default, 0.2. */
  readonly cutoff?: number;
  /** The most states that the planner expands for one goal. By default, 2,000. */
  readonly maxNodes?: number;
}

/** A companion's need, such as hunger. Its level runs from 0 to 1, and goals read it in their `score`. */
export interface CompanionNeed {
  /** The starting level. By default, 0. */
  readonly start?: number;
  /** The change in level per second, which may be negative. By default, 0. */
  readonly growth?: number | ((mind: Mind) => number);
}

export interface Affordances<It> {
  /** Actions by name. At the top level of a blueprint, these are the actions that involve no thing. */
  readonly actions?: Readonly<Record<string, CompanionAction<It>>>;
  /** Goals by name. At the top level of a blueprint, these are the goals that involve no particular thing. */
  readonly goals?: Readonly<Record<string, CompanionGoal<It>>>;
}

/** The actions and goals that one kind of thing offers to a companion. Each known thing gets its own copy of them. */
export interface ThingKind extends Affordances<KnownThing> {
  /**
   * How long the companion remembers a thing of this kind after losing sight of it. Set this for things that move.
   *
   * The companion forgets sooner if it comes within `nearRange` of the spot and finds it empty. It assumes that a thing
   * lost at a door or link is on the far side. It goes to look, but starts no action until it senses the thing.
   *
   * Without this, a thing is remembered until the companion sees its position empty.
   */
  readonly forgetSeconds?: number;
}

/**
 * An action that a companion can use in a plan. The companion walks to the thing, spends `seconds` there, and emits a
 * `did` event. An action that fails is left out of plans for 2 seconds.
 */
export interface CompanionAction<It = KnownThing> {
  /** The preconditions: facts that must hold from when the plan is chosen until the action is done. */
  readonly requires?: Facts;
  /** The facts that hold afterwards. The companion sets its own facts. Your game must change those of the thing. */
  readonly effects?: Facts;
  /** The amount to add to each need when the action is done, from -1 to 1. */
  readonly changes?: Readonly<Record<string, number>>;
  /**
   * The kind of thing that the action produces, so that a plan can use that thing before it exists.
   *
   * After the `did` event and before the next step, your game must add the new thing within 3 cells of this one and in
   * the companion's sight. A plan cannot rely on what the new thing would yield in turn.
   */
  readonly yields?: string;
  /** How long the action takes after the companion arrives. By default, 0.5. */
  readonly seconds?: number;
  /** How near the companion must get, in cells, with a clear line. The default of 1.2 reaches into a solid cell. */
  readonly reach?: number;
  /** Multiplies the companion's speed on the way there. By default, 1. */
  readonly pace?: number;
  /** Whether nothing can interrupt the action once it has begun. Its `did` may then name a thing that has gone. */
  readonly committed?: boolean;
  /**
   * Extra seconds that the planner adds to the time of the walk and the action. Infinity rules the action out.
   *
   * This is read only during planning. To cancel a running plan, use `requires` or the goal's `score`.
   */
  readonly cost?: number | ((mind: Mind, it: It) => number);
  /**
   * Returns where to do the action, or null to rule it out. By default, the action is done at its thing, or on the spot
   * if it has none. `spotAwayFrom` returns a place for running away.
   */
  readonly place?: (mind: Mind, it: It) => Point | null;
}

/**
 * Something that a companion wants to do or to make true.
 *
 * The companion keeps a plan until the plan ends, a step fails, a remaining step loses its thing or its preconditions,
 * the score falls to 0, or a goal of higher rank gets a plan.
 */
export interface CompanionGoal<It = KnownThing> {
  /**
   * The action that achieves the goal. In a kind's goal it must be done to that thing, and otherwise to any. Give this,
   * `wants`, or both.
   */
  readonly does?: string;
  /** The facts that the plan must make true. */
  readonly wants?: Facts;
  /**
   * How much the companion wants the goal. At 0 or less, the goal is not planned, and a running plan is dropped.
   *
   * If the score depends on a distance, keep it above 0 while `mind.goal` is this goal. Otherwise the companion starts
   * and stops repeatedly at the boundary.
   */
  readonly score: number | ((mind: Mind, it: It) => number);
  /**
   * The priority. The highest rank that has a plan wins, and interrupts a lower one within 0.3 seconds. By default, 0.
   * For a reaction to danger, give a high rank to a goal whose action requires nothing.
   */
  readonly rank?: number;
  /** Goals with the same group name are compared with the `cutoff` by the sum of their weights. */
  readonly group?: string;
}

export const IT = "it.";
/** Anything less could not be met for a thing that lies in a corner. In cells. */
export const LEAST_REACH = 0.7;
export const LONGEST_REACH = 32;
export const USUAL = { seconds: 0.5, reach: 1.2, maxNodes: 2000 };

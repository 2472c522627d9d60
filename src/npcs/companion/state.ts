// What a companion keeps, besides what every agent does. It is plain data.
import type { Point } from "../../core/point.js";
import { isWithin, type Shape } from "../../core/shape.js";
import type { GoalCandidate } from "../../decide/planning/choose-goal.js";
import type { Glimpse } from "../../sense/things.js";
import type { AgentContext, EventOf, Walk } from "../../world/index.js";
import type { CompanionOptions } from "./options.js";

export type CompanionContext = AgentContext<unknown, CompanionMemory, CompanionOptions>;

/** The fields that a planning companion has in addition to those of every agent, as of the last step. */
export interface CompanionShown {
  /** The level of each need, from 0 to 1. */
  needs: Readonly<Record<string, number>>;
  /** The facts about the companion itself. */
  facts: Readonly<Record<string, boolean>>;
  /** The things that it senses or remembers. */
  known: readonly KnownThing[];
  /** The current goal, or null while it is idle. */
  goal: Aim | null;
  /** The remaining steps of its plan, starting with the current one. */
  plan: readonly Aim[];
  /** How much of the current action is done, from 0 to 1. It is null while the companion walks or is idle. */
  progress: number | null;
  /** How every goal was rated when the companion last chose one. */
  candidates: readonly WeighedGoal[];
}

export interface CompanionMemory extends CompanionShown {
  /** The walk and the gaze that its last thought asked for, which it keeps up until the next. */
  walk: Walk | null;
  gaze: number | null;
  /** What it is walking up to, and the place from which to reach that, if it is not on the way there. */
  approach: { readonly to: Point; readonly vantage: Point | null; usedAt: number } | null;
}

/** A `Thing` as the companion last sensed it. The real thing may have changed since. */
export interface KnownThing extends Glimpse {
  /** The seconds since the companion last sensed it, or 0 while it is sensed. */
  readonly secondsUnseen: number;
}

/** Identifies a companion's goal, or one step of its plan. */
export interface Aim {
  /** The name of the goal or action in the definition. */
  readonly name: string;
  /** The id of the thing involved. It is null if there is no thing, or the thing has not been yielded yet. */
  readonly target: string | null;
}

/** How a companion rated one goal: its `score`, `cost` and `probability`, or the stage at which it was `dropped`. */
export interface WeighedGoal extends GoalCandidate, Aim {}

/**
 * An event from a planning companion. `target` is the id of the thing involved, or null.
 *
 * | `type` | `name` | When |
 * | --- | --- | --- |
 * | `noticed`, `forgot` | The thing's kind | A thing enters or leaves its memory |
 * | `chose` | The goal | It starts a plan |
 * | `began` | The action | It has arrived and starts the action |
 * | `did` | The action | The action is done |
 * | `failed` | The action | There is no route, or the thing was lost or replaced |
 * | `interrupted` | The action | The step was cancelled, on the way or during the action |
 *
 * After a `did`, the rest of a long frame waits for the next step, so that your game can update its things first.
 */
export type DeedEvent<
  Type extends string = "noticed" | "forgot" | "chose" | "began" | "did" | "failed" | "interrupted",
> = Type extends unknown ? Omit<EventOf<Type, "name">, "target"> & { readonly target: string | null } : never;

const AIM = { name: "text", "target?": "text" };

export const COMPANION_MEMORY: Shape = {
  needs: { "*": "share" },
  facts: { "*": "flag" },
  known: [{ id: "text", kind: "text", position: "point", facts: { "*": "flag" }, secondsUnseen: "number" }],
  "goal?": AIM,
  plan: [AIM],
  "progress?": "share",
  candidates: [AIM],
  "walk?": { goal: "point", speed: isAmountOrAbsent, within: isAmountOrAbsent },
  "gaze?": "number",
  "approach?": { to: "point", "vantage?": "point", usedAt: "number" },
};

function isAmountOrAbsent(value: unknown): boolean {
  return value === undefined || isWithin(value, 0, Number.MAX_VALUE);
}

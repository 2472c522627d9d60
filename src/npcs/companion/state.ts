import type { Clock } from "../../core/clock.js";
import type { Point } from "../../core/point.js";
import type { Random } from "../../core/random.js";
import type { BehaviorState } from "../../decide/behavior.js";
import type { GoalCandidate } from "../../decide/planning/choose-goal.js";
import type { Glimpse } from "../../sense/things.js";
import type { Follower } from "../../space/paths/follower.js";
import type { CompanionOptions } from "./options.js";

/** All that changes about a companion, as plain data. */
export interface CompanionState {
  readonly options: CompanionOptions;
  readonly clock: Clock;
  readonly random: Random;
  readonly behavior: BehaviorState;
  position: Point;
  facing: number;
  /** As the last tick began, for drawing between two ticks. */
  before: { readonly position: Point; readonly facing: number };
  trip: Trip | null;
  needs: Readonly<Record<string, number>>;
  facts: Readonly<Record<string, boolean>>;
  known: readonly KnownThing[];
  /** What it has sensed in the frames since the last tick. */
  readonly glimpses: Glimpse[];
  goal: Aim | null;
  plan: readonly Aim[];
  progress: number | null;
  candidates: readonly WeighedGoal[];
  readonly events: CompanionEvent[];
}

/** A thing as it was when last sensed. */
export interface KnownThing extends Glimpse {
  /** 0 while it is being sensed. */
  readonly secondsUnseen: number;
}

/** A goal or an action by its name in the definition, and the id of the thing that it is about, if any. */
export interface Aim {
  readonly name: string;
  readonly target: string | null;
}

export interface WeighedGoal extends GoalCandidate, Aim {}

export interface Trip {
  readonly to: Point;
  readonly follower: Follower;
  /** The last tick on which it was walked. */
  tick: number;
}

export interface CompanionEvent {
  readonly type: "noticed" | "forgot" | "chose" | "began" | "did" | "failed" | "interrupted";
  /** The kind of thing that it "noticed" or "forgot", the goal that it "chose", or else the action. */
  readonly name: string;
  readonly target: string | null;
  /** On the companion's clock. */
  readonly time: number;
}

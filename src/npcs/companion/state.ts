// What a companion keeps, besides what every agent does. It is plain data.
import type { Point } from "../../core/point.js";
import { isWithin, type Shape } from "../../core/shape.js";
import type { GoalCandidate } from "../../decide/planning/choose-goal.js";
import type { Glimpse } from "../../sense/things.js";
import type { AgentContext, EventOf, Walk } from "../../world/index.js";
import type { CompanionOptions } from "./options.js";

export type CompanionContext = AgentContext<unknown, CompanionMemory, CompanionOptions>;

/** What a companion shows, besides what every agent does. It is as of the last step. */
export interface CompanionShown {
  needs: Readonly<Record<string, number>>;
  facts: Readonly<Record<string, boolean>>;
  known: readonly KnownThing[];
  /** Null while it idles. */
  goal: Aim | null;
  /** What is left to do, the step in hand first. */
  plan: readonly Aim[];
  /** How far it is through the deed in hand, from 0 to 1, or null while it walks or idles. */
  progress: number | null;
  /** Every goal, as it was weighed when the present one was chosen. */
  candidates: readonly WeighedGoal[];
}

export interface CompanionMemory extends CompanionShown {
  /** The walk and the gaze that its last thought asked for, which it keeps up until the next. */
  walk: Walk | null;
  gaze: number | null;
  /** What it is walking up to, and the place from which to reach that, if it is not on the way there. */
  approach: { readonly to: Point; readonly vantage: Point | null; usedAt: number } | null;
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

/** `name` is the kind of thing that it "noticed" or "forgot", the goal that it "chose", or else the action. */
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

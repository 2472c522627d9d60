// The shape of a running game. The rules import this file, so it imports no rule.
import type { Horde, Point, Vehicle } from "earshot";
import type { Outcome } from "earshot/playtest";
import type { Mission } from "./mission.js";
import type { EvacSettings } from "./options.js";

export interface World {
  readonly settings: EvacSettings;
  readonly mission: Mission;
  readonly horde: Horde;
  readonly ruleNames: RuleNames;
  /** How many are following each rule. It is counted when the horde moves, not each time that it is asked for. */
  roll: Readonly<Record<string, number>>;
  readonly state: EvacState;
}

/** All that changes besides the horde, as plain data. Its parts are replaced, never changed, so a view can keep them. */
export interface EvacState {
  tick: number;
  outcome: Outcome | null;
  vehicle: Vehicle;
  /** The last order that could not be carried out. */
  refusal: Refusal | null;
  /** One for each second so far. */
  history: readonly Headcount[];
  /** When somebody last got aboard. */
  boardedAt: number | null;
  readonly metrics: Record<"landings" | "beaconsPlaced", number>;
}

export interface Refusal {
  readonly reason: string;
  readonly position: Point;
  readonly time: number;
}

export interface Headcount {
  readonly zombies: number;
  readonly survivors: number;
  readonly rescued: number;
}

/** By kind, the names of its rules as `actors.rule` counts them. The first is for one that followed none. */
export type RuleNames = readonly (readonly string[])[];

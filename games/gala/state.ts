// The shape of a running game. The rules import this file, so it imports no rule.
import type { AlertLevel, Grid, Place, Point } from "earshot";
import type { Outcome } from "earshot/playtest";
import type { Prowler } from "../kit/stealth/prowler.js";
import type { Refusable } from "../refusal.js";
import type { Guard, Guest, Npcs } from "./npcs.js";
import type { GalaSettings } from "./options.js";

export interface World {
  readonly settings: GalaSettings;
  readonly grid: Grid;
  readonly npcs: Npcs;
  /** Its agents, by kind. Nobody arrives or leaves. */
  readonly guests: readonly Guest[];
  readonly guards: readonly Guard[];
  readonly state: GalaState;
}

/** All that changes besides the grid and the NPCs, as plain data. */
export interface GalaState extends Refusable {
  tick: number;
  outcome: Outcome | null;
  readonly player: Player;
  valuables: readonly Valuable[];
  /** The haul that opens the exits. */
  readonly needed: number;
  readonly exits: readonly Point[];
  readonly places: readonly Place[];
  readonly ornaments: readonly Ornament[];
  /** The last few seconds' news, so that any moment can be drawn from its state alone. */
  voices: readonly Voice[];
  starts: readonly Start[];
  readonly metrics: Record<keyof typeof NO_METRICS, number>;
}

export interface Player extends Prowler {
  theft: Theft | null;
  /** Whether the button was down on the last tick, so that one long press takes the stairs once. */
  isUsing: boolean;
}

/** One unbroken hold of the button. */
export interface Theft {
  /** From 0 to 1. */
  readonly progress: number;
  readonly wasSeen: boolean;
}

export interface Valuable {
  readonly position: Point;
  readonly isAlarmed: boolean;
  readonly isTaken: boolean;
}

/** It is there to be looked at, and no guest goes to it. */
export interface Ornament {
  readonly kind: "palm" | "rug";
  readonly position: Point;
  /** What is woven into a rug. */
  readonly name: string;
}

/** A sound that carries news. */
export interface Voice {
  readonly kind: "rumour" | "call" | "alarm";
  /** The id of a guest or a guard. An alarm has none. */
  readonly speaker: string | null;
  readonly position: Point;
  readonly range: number;
  readonly tick: number;
}

/** Somebody has changed rung. */
export interface Start {
  readonly id: string;
  readonly alert: AlertLevel;
  readonly tick: number;
}

export const NO_METRICS = { haul: 0, theftsSeen: 0, alarmsRung: 0, calls: 0, rumours: 0, timesChased: 0 };

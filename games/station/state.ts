// The shape of a running game. The rules import this file, so it imports no rule.
import type { Grid, Point } from "earshot";
import type { Level } from "earshot/levels";
import type { Outcome } from "earshot/playtest";
import type { Pebble } from "../kit/stealth/pebble.js";
import type { Prowler } from "../kit/stealth/prowler.js";
import type { Refusable } from "../refusal.js";
import type { Din } from "./noises.js";
import type { Cast, NpcEvent } from "./npcs.js";
import type { StationSettings } from "./options.js";

export interface World extends Cast {
  readonly settings: StationSettings;
  /** It is only read. `grid` is the copy that is played on. */
  readonly level: Level;
  readonly grid: Grid;
  readonly state: StationState;
}

export interface Player extends Prowler {
  health: number;
  flares: number;
  hidingPlace: string | null;
  isCarrying: boolean;
  /** How far they are through unbolting the wanted part, from 0 to 1. */
  work: number;
  /** The tick of their last wound. */
  hurtAt: number | null;
}

export interface Body {
  readonly id: string;
  readonly role: "guard" | "staff" | "zombie";
  readonly position: Point;
  readonly facing: number;
  readonly tick: number;
}

/** A line on the station's public address system. */
export interface Announcement {
  readonly text: string;
  readonly time: number;
}

/** All that changes besides the grid and the AI, as plain data. */
export interface StationState extends Refusable {
  tick: number;
  outcome: Outcome | null;
  readonly player: Player;
  /** Those in the air, and those that burn where they landed. */
  flares: readonly Pebble[];
  bodies: readonly Body[];
  /** By door, the tick on which it was last opened or had somebody in it. */
  readonly doorsUsedAt: Record<string, number>;
  /** By agent, the cells that it has covered since its last footfall. */
  readonly strides: Record<string, number>;
  /** By the id of one of the crew or a zombie, the wounds that it has taken. */
  readonly wounds: Record<string, number>;
  /** The ticks on which the follower was knocked down, while she is, and on which the breach came. */
  stunnedAt: number | null;
  breachedAt: number | null;
  announcement: Announcement | null;
  /** The last few seconds' noises and events, so that any moment can be drawn from its state alone. */
  noises: readonly Din[];
  events: readonly NpcEvent[];
  /** The ticks of the last encounter and of the monster's last chase, for the metrics. */
  metAt: number;
  chasedAt: number | null;
  readonly metrics: Record<keyof typeof NO_METRICS, number>;
}

export const NO_METRICS = {
  partsDelivered: 0,
  wounds: 0,
  flaresThrown: 0,
  crewKilled: 0,
  zombiesShot: 0,
  timesDrivenOff: 0,
  ventsTaken: 0,
  chases: 0,
  quickChases: 0,
  longLulls: 0,
};

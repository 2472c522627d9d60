// The shape of a running game. The rules import this file, so it imports no rule.
import type { Grid, Point } from "earshot";
import type { Outcome } from "earshot/playtest";
import type { Key } from "../kit/placement/winnable.js";
import type { Pebble } from "../kit/stealth/pebble.js";
import type { Prowler } from "../kit/stealth/prowler.js";
import type { Refusable } from "../refusal.js";
import type { Din } from "./noises.js";
import type { Camera, Guard, NpcEvent, Npcs } from "./npcs.js";
import type { HuntSettings } from "./options.js";

export interface World {
  readonly settings: HuntSettings;
  readonly grid: Grid;
  readonly npcs: Npcs;
  /** Its agents, by kind. Nobody arrives or leaves. */
  readonly guards: readonly Guard[];
  readonly cameras: readonly Camera[];
  readonly state: HuntState;
}

/** All that changes besides the grid and the NPCs, as plain data. */
export interface HuntState extends Furnishings, Refusable {
  tick: number;
  outcome: Outcome | null;
  readonly player: Player;
  /** What has yet to be taken. */
  loot: readonly Point[];
  readonly exits: readonly Point[];
  /** Those in the air. */
  pebbles: readonly Pebble[];
  bodies: readonly Body[];
  /** The last few seconds' noises and events, so that any moment can be drawn from its state alone. */
  noises: readonly Din[];
  events: readonly NpcEvent[];
  readonly metrics: Record<keyof typeof NO_METRICS, number>;
}

export interface Furnishings {
  /** Those that have yet to be taken, or broken. */
  keys: readonly Key[];
  uniforms: readonly Point[];
  glassCases: readonly Point[];
  readonly switches: readonly Switch[];
  readonly signs: readonly { readonly position: Point; readonly text: string }[];
}

export interface Switch {
  readonly position: Point;
  /** Their ids. */
  readonly lights: readonly string[];
}

export interface Player extends Prowler {
  pebbles: number;
  keys: readonly string[];
  isDisguised: boolean;
  /** Whether they hold a jewel from under glass, which is too big for a pocket. */
  isLaden: boolean;
  /** The id of the locker that they are in. */
  hidingPlace: string | null;
  /** The last thing that they did that no servant would. */
  deed: { readonly name: Deed; readonly tick: number } | null;
}

export type Deed = "stealing" | "attacking";

export interface Body {
  readonly guard: string;
  readonly position: Point;
  /** The tick that it fell on. */
  readonly tick: number;
}

export const NO_METRICS = {
  lootTaken: 0,
  pebblesThrown: 0,
  timesSpotted: 0,
  searchesOutlasted: 0,
  knockouts: 0,
  reportsFiled: 0,
  lockersOpened: 0,
  bodiesFound: 0,
  stairsTaken: 0,
};

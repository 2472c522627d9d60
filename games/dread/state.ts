// The shape of a running game. The rules import this file, so it imports no rule.
import type { Grid, Point } from "earshot";
import type { Outcome } from "earshot/playtest";
import type { Pebble } from "../kit/stealth/pebble.js";
import type { Prowler } from "../kit/stealth/prowler.js";
import type { Refusable } from "../refusal.js";
import type { Din, Noises } from "./noises.js";
import type { Kind, NpcEvent, Npcs } from "./npcs.js";
import type { DreadSettings } from "./options.js";

export interface World {
  readonly settings: DreadSettings;
  readonly noiseKinds: Noises;
  readonly grid: Grid;
  /** The residents who have yet to be struck. */
  readonly npcs: Npcs;
  readonly state: DreadState;
}

/** All that changes besides the grid and the NPCs, as plain data. */
export interface DreadState extends Refusable {
  tick: number;
  outcome: Outcome | null;
  readonly player: Prowler;
  props: readonly Prop[];
  ajar: readonly Ajar[];
  /** The one in the air, and the tick of the last throw. */
  pebble: Pebble | null;
  threwAt: number | null;
  bullets: readonly Bullet[];
  bodies: readonly Body[];
  /** The last few seconds' noises and events, so that any moment can be drawn from its state alone. */
  noises: readonly Din[];
  events: readonly NpcEvent[];
  readonly metrics: Record<keyof typeof NO_METRICS, number>;
}

export interface Prop {
  readonly trick: "knock" | "radio" | "clock";
  readonly position: Point;
  /** The ticks since it was set off, or null while it is ready. */
  readonly age: number | null;
}

export interface Ajar {
  readonly door: string;
  /** The tick that it was opened on. */
  readonly tick: number;
}

export interface Bullet {
  readonly position: Point;
  readonly facing: number;
  /** The cells that it has yet to fly. */
  readonly left: number;
}

export interface Body {
  readonly id: string;
  readonly kind: Kind;
  readonly position: Point;
  readonly facing: number;
  /** The tick that it was struck on. */
  readonly tick: number;
}

export const NO_METRICS = {
  struck: 0,
  paralysed: 0,
  knock: 0,
  radio: 0,
  clock: 0,
  pebblesThrown: 0,
  timesSpotted: 0,
  charges: 0,
  shotsFired: 0,
  alarmsRaised: 0,
};

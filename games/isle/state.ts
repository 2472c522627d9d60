// The shape of a running game. The rules import this file, so it imports no rule.
import type { Aim, Point, Random } from "earshot";
import type { Outcome } from "earshot/playtest";
import type { Refusable } from "../refusal.js";
import type { Island, Placed } from "./island.js";
import type { Creature, Npcs } from "./npcs.js";
import type { IsleSettings } from "./options.js";

export interface World {
  readonly settings: IsleSettings;
  readonly island: Island;
  readonly npcs: Npcs;
  /** Its only agent. */
  readonly companion: Creature;
  readonly state: IsleState;
}

/** All that changes besides the creature, as plain data. Its parts are replaced, never changed, so a view can keep them. */
export interface IsleState extends Refusable {
  tick: number;
  outcome: Outcome | null;
  readonly random: Random;
  player: Player;
  hearts: number;
  /** The creature's last goal and plan, which outlast the instant between two goals. */
  thought: Thought | null;
  groves: readonly Grove[];
  trees: readonly Plant[];
  bushes: readonly Plant[];
  shells: readonly Shell[];
  food: readonly Food[];
  shades: readonly Shade[];
  nextWave: number;
  /** How many ids have been given out. */
  serial: number;
  /** What has just happened, so that any moment can be drawn from its state alone. */
  news: readonly News[];
  readonly metrics: Record<
    "berriesEaten" | "waterings" | "shadesBanished" | "timesHurt" | "goalsChosen",
    number
  >;
}

/** Its times, and those below, are on the game's clock. */
export interface Player {
  readonly position: Point;
  readonly facing: number;
  readonly berries: number;
  readonly lanternReadyAt: number;
  readonly callingUntil: number;
}

export interface Thought {
  readonly goal: Aim;
  readonly plan: readonly Aim[];
  readonly time: number;
}

export interface Grove extends Placed {
  /** From 1 to 0. */
  readonly thorns: number;
  readonly water: number;
}

export interface Plant extends Placed {
  readonly ripeAt: number;
}

export interface Shell extends Placed {
  readonly isSniffed: boolean;
}

export interface Food extends Placed {
  readonly kind: "fruit" | "berry";
  readonly from: Point;
  readonly landsAt: number;
}

export interface Shade extends Placed {
  readonly roseAt: number;
}

export interface News {
  readonly type: "flash" | "call" | "banished" | "hurt" | "fond" | "cleared" | "watered";
  readonly position: Point;
  readonly time: number;
}

export const HEARTS = 3;

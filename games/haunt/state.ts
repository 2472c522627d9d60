// The shape of a running game. The rules import this file, so it imports no rule.
import type {
  Director,
  DoorEnd,
  Gait,
  HouseNoises,
  PlayerLog,
  PlayerModel,
  RoomGraph,
  RoomNoise,
  Spot,
  Stalker,
} from "earshot";
import type { Outcome } from "earshot/playtest";
import type { Refusable } from "../refusal.js";
import type { HauntSettings } from "./options.js";

export interface World {
  readonly settings: HauntSettings;
  readonly director: Director;
  readonly stalker: Stalker;
  readonly state: HauntState;
  survey: Survey;
}

/**
 * All that changes besides the stalker and the director, as plain data. What a view shows is replaced,
 * never changed, so a view can keep it. Times are on the game's clock.
 */
export interface HauntState extends Refusable {
  tick: number;
  outcome: Outcome | null;
  /** Fetching items; then hunting the old monster; then a last look at the intruder. */
  phase: "ritual" | "hunt" | "ending";
  /** When the lantern goes out, or the ending ends. */
  deadline: number;
  player: Player;
  /** The names of the items on the pentagram. */
  offered: readonly string[];
  /** The ids of the rooms that the player has been in. */
  visited: readonly string[];
  /** What the last death did to the house, in words, and when. */
  omens: readonly string[];
  wokeAt: number;
  /** What has just happened, so that any moment can be drawn from its state alone. */
  news: readonly News[];
  /** The noises that the stalker has yet to be given. */
  noises: RoomNoise[];
  readonly creaks: HouseNoises;
  /** The last noise that the stalker heard, and where it then stood. */
  lastHeard: { readonly noise: News; readonly ear: Spot } | null;
  /** What the stalker knows of the player's habits, and what it will be told at the next death. */
  model: PlayerModel;
  log: PlayerLog;
  readonly metrics: Record<
    "deaths" | "zaps" | "doorsUsed" | "houseChanges" | "noisesHeard" | "swings",
    number
  >;
}

export interface Player {
  readonly spot: Spot;
  readonly facing: number;
  readonly gait: Gait;
  /** Metres since waking, which time the footsteps. */
  readonly walked: number;
  /** From 0 to 1. Once it runs out, there is no running until it is well on the way back. */
  readonly breath: number;
  readonly isWinded: boolean;
  /** The way that was held down through the last door, for as long as it still is, or 0. */
  readonly stillHeld: number;
  /** An item's id. */
  readonly carrying: string | null;
  readonly spell: Spell | null;
}

/** A stretch of time in which the player has no control. */
export interface Spell {
  readonly kind: "leaving" | "entering" | "zapped" | "dying" | "waking" | "turning" | "feeding" | "staring";
  readonly since: number;
  readonly until: number;
  /** Where a door leads. */
  readonly to?: Spot;
}

export interface News {
  readonly type:
    | "walk"
    | "run"
    | "door"
    | "item"
    | "zap"
    | "house"
    | "dropped"
    | "offered"
    | "passed"
    | "swung"
    | "struck"
    | "killed"
    | "rewired"
    | "turned"
    | "caught";
  readonly spot: Spot;
  readonly time: number;
}

export interface Survey {
  readonly graph: RoomGraph;
  readonly rooms: ReadonlyMap<string, RoomView>;
  /** Where the items lie that are neither carried nor placed. */
  readonly lying: readonly Spot[];
  readonly wanted: { readonly id: string; readonly name: string; readonly spot: Spot | null } | null;
}

export interface RoomView {
  readonly id: string;
  readonly name: string;
  readonly width: number;
  readonly isStart: boolean;
  readonly doors: readonly DoorView[];
  readonly items: readonly ItemView[];
}

export interface DoorView {
  readonly id: string;
  readonly side: DoorEnd["side"];
  readonly x: number;
  /** The id of the room behind it, and that room's name, which is on the door. */
  readonly beyond: string;
  readonly name: string;
  readonly isLocked: boolean;
  /** Whether it is on the open way to the pentagram that has the fewest doors, and of those the fewest metres. */
  readonly leadsHome: boolean;
}

export interface ItemView {
  readonly id: string;
  readonly name: string;
  readonly x: number;
}

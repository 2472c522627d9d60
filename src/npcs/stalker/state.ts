// A stalker's state. It is plain data, and is what a save holds.
import type { PlayerModel } from "../../believe/rooms/player-model.js";
import type { RoomBelief } from "../../believe/rooms/room-belief.js";
import type { Clock } from "../../core/clock.js";
import type { Random } from "../../core/random.js";
import type { BehaviorState } from "../../decide/behavior.js";
import type { House, Spot } from "../../space/rooms/house.js";
import type { RoomSound } from "../../space/rooms/room-acoustics.js";
import type { DoorScore } from "../predator/door-utility.js";
import type { PredatorState } from "../predator/state-machine.js";
import type { Suspicion } from "../predator/suspicion.js";
import type { DoorWeightsByState } from "./door-weights.js";
import type { StalkerOptions } from "./options.js";

export type StalkerStateName = PredatorState;

/** The common knowledge that its tables are built from. */
export interface Knowledge {
  readonly house: House;
  readonly playerModel: PlayerModel;
  /** Where items lay when the tables were built. */
  readonly items: readonly Spot[];
  /** The rooms open to the player; null for all. */
  readonly unlocked: readonly string[] | null;
}

export interface StalkerState extends Suspicion {
  options: StalkerOptions;
  readonly doorWeights: DoorWeightsByState;
  readonly clock: Clock;
  readonly random: Random;
  lore: Knowledge;
  isRitualDone: boolean;

  belief: RoomBelief;
  /** Ticks of silence that have not yet been applied to the belief. */
  silentTicks: number;
  /** The player, while in its room, as of the frame that ended at `time`. */
  quarry: { readonly x: number; readonly velocity: number; readonly time: number } | null;
  lastSound: (RoomSound & { readonly time: number }) | null;

  readonly behavior: BehaviorState;
  name: StalkerStateName;
  hunger: number;
  doorScores: readonly DoorScore[];

  spot: Spot;
  /** As it was a tick ago, for drawing between ticks. */
  before: number;
  facing: 1 | -1;
  /** The door that it last came in by. */
  cameBy: string | null;
  passing: { readonly door: string; seconds: number } | null;
  /** How far through a blow it is, from 0 to 1. */
  swing: number | null;
  blocking: string | null;
  events: StalkerEvent[];
}

export type UntimedEvent =
  | { readonly type: "heard"; readonly door: string | null; readonly volume: number }
  | { readonly type: "took-door"; readonly door: string; readonly room: string }
  | { readonly type: "swung" }
  /** Anybody in this room between `from` and `to` is hit. */
  | { readonly type: "struck"; readonly room: string; readonly from: number; readonly to: number };

/** Each event declares the other events' fields as undefined, so that any event can be destructured. */
export type StalkerEvent = WithOtherFields<UntimedEvent> & { readonly time: number };

type FieldsOf<Union> = Union extends unknown ? keyof Union : never;
type WithOtherFields<Member, Union = Member> = Member extends unknown
  ? Member & { readonly [Field in Exclude<FieldsOf<Union>, keyof Member>]?: undefined }
  : never;

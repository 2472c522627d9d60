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

/**
 * What the stalker is doing: `"searching"`, `"stalking"`, `"pursuing"`, `"wandering"` or `"fleeing"`.
 *
 * - `searching`: it goes to the room that `chooseRoom` picks. It starts to stalk when the chance of the likeliest room
 *   leads the next by `stalkAt`.
 * - `stalking`: it closes in on the player without attacking. It pursues a player who is in its room and within
 *   `engageRange`. It searches again when it has been unsure of the room for 1.5 seconds.
 * - `pursuing`: it moves to `attackRange` from where the player will be, and swings. After `patienceSeconds`, it steps
 *   past a player who stands too close. It stalks again when the player leaves the room or dies.
 * - `wandering`: it drifts away from where it believes the player is, and opens no door that the player is probably
 *   behind. It flees when the player is in its room.
 * - `fleeing`: it runs for a door that the player is not in front of. It wanders when it is alone.
 *
 * Only `noteRitualDone` leads from the first three states to the last two.
 */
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

/**
 * An event that `stepStalker` returns.
 *
 * - `heard`: a noise of this `volume` came through `door`. `door` is null for a noise in the stalker's own room.
 * - `took-door`: the stalker has started through `door` into `room`.
 * - `swung`: a blow has begun.
 * - `struck`: the blow has landed on the floor of `room` between `from` and `to`, in metres from the left wall. Your
 *   game decides whether anybody was hit.
 *
 * Each event declares the other events' fields as undefined, so that you can destructure any event.
 */
export type StalkerEvent = WithOtherFields<UntimedEvent> & { readonly time: number };

type FieldsOf<Union> = Union extends unknown ? keyof Union : never;
type WithOtherFields<Member, Union = Member> = Member extends unknown
  ? Member & { readonly [Field in Exclude<FieldsOf<Union>, keyof Member>]?: undefined }
  : never;

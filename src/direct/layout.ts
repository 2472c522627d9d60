// What unlocking, item choice and the ranking of doors need from the place that they work on.
// A house and a level each provide it. On a level, a "room" is a zone.
import type { Point } from "../core/point.js";
import type { Tracer } from "../core/trace.js";
import type { Spot } from "../space/rooms/house.js";
import type { BaseChange, BaseItem } from "./state.js";

export interface Layout {
  /** Catches up with what the game has changed, and with rooms that have just been unlocked. */
  refresh?(trace?: Tracer): void;
  /** The next rooms to unlock, or null if no more can be. The caller adds them to `unlocked`. */
  openNext(): Opening | null;
  /** Whether the player can fetch it now. */
  isOpen(item: BaseItem): boolean;
  /** Whether the player could fetch it with every room unlocked. */
  canOpen(item: BaseItem): boolean;
  /** How far each is from where it must be brought. */
  distancesOf(items: readonly BaseItem[]): number[];
  /** Checks a place from the game, and returns the fields of an item that lies there. */
  readPlace(place: Spot | Point): object;
  /** Where items are brought. */
  readonly home: Spot | Point;
  /** The id of every door, and whether the player can go through it now. */
  doors(): { readonly id: string; readonly isOpen: boolean }[];
  /** Alters a door, if it can do that safely and without undoing an earlier change of the same round. */
  alter(door: string, earlier: readonly BaseChange[]): BaseChange | null;
  /** A level's director has a save format of its own. */
  save?(): string;
}

export interface Opening {
  /** Rooms that no door parts open together. */
  readonly rooms: readonly string[];
  /** The number of doors on the way from the start, or null for rooms that the player could get into already. */
  readonly hops: number | null;
}

/** The key of a level director's layout. The property is not enumerable, so the director's fields stay plain data. */
export const LAYOUT = Symbol("layout");

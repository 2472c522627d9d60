import type { Random } from "../core/random.js";
import type { House, Spot } from "../space/rooms/house.js";
import type { PlannedHouse } from "./house/planned-house.js";
import type { DirectorOptions, LevelDirectorOptions } from "./options.js";

/** The fields that house directors and level directors share. Change them only through the director's functions. */
export interface BaseDirector<Item extends BaseItem = BaseItem, Change extends BaseChange = BaseChange> {
  /** The ids of the rooms or zones that are open to the player, in the order that they opened. */
  unlocked: string[];
  /** Every item, whether it has been placed or not. */
  readonly items: readonly Item[];
  /**
   * The id of the item to fetch, or null once all items are placed.
   *
   * The item is drawn from the unplaced items in open rooms. Its weight is its walking distance from the start,
   * ignoring locks, to the power `distancePower`. An item that was dropped near the start is therefore seldom wanted.
   */
  wanted: string | null;
  /** The changes that the latest `noteDeath` or `alterDoors` returned. */
  lastChanges: readonly Change[];
  /** For each door's id, how often the player has used it since it was last altered. */
  doorUses: Record<string, number>;
  readonly options: LevelDirectorOptions;
  /** The least number of open rooms or zones when no item has been placed, when one has, and so on. */
  readonly stages: readonly number[];
  readonly random: Random;
}

export interface BaseItem {
  readonly id: string;
  readonly name: string;
  /** Whether the player has brought the item to the start. */
  isPlaced: boolean;
}

export interface BaseChange {
  readonly kind: string;
  readonly door: string;
}

/**
 * The director of a house, generated or your own, which `createDirector` returns. It is plain data: read it freely, but
 * change it only through the director's functions.
 *
 * Your game must keep the player out of the rooms that are not in `unlocked`. These rules always hold:
 *
 * - Open rooms stay open, and are connected through open rooms. The wanted item is in an open room.
 * - No alteration takes the open rooms below one loop for every six of them.
 */
export interface HouseDirector extends BaseDirector<DirectorItem, HouseChange> {
  /** The current house. An alteration puts a new object here, and does not change the old one. Only doors change. */
  house: House;
  /** The number in the id of the next new door. The id of a removed door is never used again. */
  doorsMade: number;
  /** True if the house was given to `createDirector`, and absent if it was generated. */
  readonly isHandMade?: true;
}

/** The director of a generated house. Its rooms also have a position on a map and a number of door slots. */
export interface Director extends HouseDirector {
  house: PlannedHouse;
  readonly options: DirectorOptions;
}

/** An item that the player must fetch in a house. */
export interface DirectorItem extends BaseItem {
  /** Where the item lies. Change it with `noteItemMoved`. */
  place: Spot;
}

/**
 * One change that `noteDeath` or `alterDoors` made to a door of a house. The director tries the three kinds in random
 * order, and makes the first change that keeps the house's rules.
 *
 * - `removed`: the door is gone. If the house could not spare it, a new door appears between two other rooms.
 * - `reconnected`: one end of the door stays, and the door now leads to a different open room.
 * - `rotated`: every door of one room moves to another slot of that room, and still leads where it did.
 *
 * While few rooms are open, there is little to reconnect to, so most changes are rotations.
 */
export type HouseChange = {
  /** The id of the door that was altered. */
  readonly door: string;
  /** The two rooms that the door joined before the change. */
  readonly rooms: readonly [string, string];
} & (
  | {
      readonly kind: "removed";
      /** The id of the new door that replaces the removed one, or null if none was needed. */
      readonly opened: string | null;
    }
  | {
      readonly kind: "reconnected";
      /** The room where the door stayed. */
      readonly from: string;
      /** The room that the door leads to now. */
      readonly to: string;
    }
  | {
      readonly kind: "rotated";
      /** The room whose doors moved. */
      readonly room: string;
    }
);

export function countPlaced({ items }: BaseDirector): number {
  return items.filter(({ isPlaced }) => isPlaced).length;
}

import type { Random } from "../core/random.js";
import type { House, Spot } from "../space/rooms/house.js";
import type { PlannedHouse } from "./house/planned-house.js";
import type { DirectorOptions, LevelDirectorOptions } from "./options.js";

/** What every director has. It is plain data. Read it freely, and change it only through the director's functions. */
export interface BaseDirector<Item extends BaseItem = BaseItem, Change extends BaseChange = BaseChange> {
  /** The ids of the rooms or zones open to the player, in the order that they opened. */
  unlocked: string[];
  readonly items: readonly Item[];
  /** The id of the item to fetch, or null once all are placed. */
  wanted: string | null;
  /** What the latest `noteDeath` or `alterDoors` did. */
  lastChanges: readonly Change[];
  /** For each door's id, how often the player has used it since it was last altered. */
  doorUses: Record<string, number>;
  readonly options: LevelDirectorOptions;
  readonly stages: readonly number[];
  readonly random: Random;
}

export interface BaseItem {
  readonly id: string;
  readonly name: string;
  isPlaced: boolean;
}

export interface BaseChange {
  readonly kind: string;
  readonly door: string;
}

/** The director of any house, generated or hand-made. */
export interface HouseDirector extends BaseDirector<DirectorItem, HouseChange> {
  /** An alteration puts a new house here, and leaves the old one as it was. */
  house: House;
  /** Counts removed doors too, so that no id is ever used again. */
  doorsMade: number;
  readonly isHandMade?: true;
}

/** The director of a house that it generated. */
export interface Director extends HouseDirector {
  house: PlannedHouse;
  readonly options: DirectorOptions;
}

export interface DirectorItem extends BaseItem {
  place: Spot;
}

export type HouseChange = {
  readonly door: string;
  /** The two rooms that the door joined before the change. */
  readonly rooms: readonly [string, string];
} & (
  | {
      readonly kind: "removed";
      /** The id of a door that appeared elsewhere because the house could not spare one, or null. */
      readonly opened: string | null;
    }
  | {
      readonly kind: "reconnected";
      /** The room where the door stayed. */
      readonly from: string;
      /** The room that it leads to now. */
      readonly to: string;
    }
  | {
      readonly kind: "rotated";
      /** The room whose doors all moved round its walls. */
      readonly room: string;
    }
);

export function countPlaced({ items }: BaseDirector): number {
  return items.filter(({ isPlaced }) => isPlaced).length;
}

import type { Random } from "../core/random.js";
import type { Spot } from "../space/rooms/house.js";
import type { PlannedHouse } from "./house/planned-house.js";
import type { DirectorOptions } from "./options.js";

/** Plain data. Read it freely, and change it only through the `note…` functions. */
export interface Director {
  /** A death that changes the house puts a new one here, and leaves the old one as it was. */
  house: PlannedHouse;
  /** The ids of the rooms open to the player, in the order that they opened. */
  unlocked: string[];
  readonly items: readonly DirectorItem[];
  /** The id of the item to fetch, or null once all are placed. */
  wanted: string | null;
  /** What the latest death did to the house. */
  lastChanges: readonly HouseChange[];
  /** For each door's id, how often the player has used it since it was last altered. */
  doorUses: Record<string, number>;
  /** Counts removed doors too, so that no id is ever used again. */
  doorsMade: number;
  readonly options: DirectorOptions;
  readonly stages: readonly number[];
  readonly random: Random;
}

export interface DirectorItem {
  readonly id: string;
  readonly name: string;
  place: Spot;
  isPlaced: boolean;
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

export function countPlaced({ items }: Director): number {
  return items.filter(({ isPlaced }) => isPlaced).length;
}

import type { Point } from "earshot";
import type { Level } from "earshot/levels";
import { marked } from "../kit/placement/marked.js";

/** The ids of the three who are spoken of by name. */
export const PLAYER_ID = "you";
export const MONSTER = "the monster";
export const FOLLOWER = "Juno";

const PART_NAMES = [
  "oxygen valve",
  "transponder",
  "fuel cell",
  "igniter",
  "coolant coil",
  "flight computer",
  "fuel pump",
];

export function partsOf(level: Level): { id: string; name: string; position: Point }[] {
  return marked(level, "part").map((position, i) => ({
    id: `part ${i + 1}`,
    name: PART_NAMES[i % PART_NAMES.length],
    position,
  }));
}

import { cellAt, flood, type Grid, InputError, type Point } from "earshot";
import type { Level } from "earshot/levels";
import { spell } from "./marked.js";
import { PLAYER } from "./territory.js";

export interface Key {
  readonly name: string;
  readonly position: Point;
}

/** Refuses a level that cannot be won: all the loot and one exit must be within the player's reach. A game that has no keys passes none. */
export function checkWinnable(
  { name, grid }: Level,
  start: Point,
  loot: readonly Point[],
  exits: readonly Point[],
  keys?: readonly Key[],
): void {
  const reached = reachWith(grid, start, keys ?? []);
  const isCutOff = (place: Point): boolean => !reached.has(cellAt(grid, place));
  const stranded = loot.find(isCutOff) ?? (exits.every(isCutOff) ? exits[0] : undefined);
  if (!stranded) return;
  const doors = keys
    ? "doors that are unlocked or whose key can be reached"
    : "unlocked doors, since this game has no keys";
  throw new InputError(
    `${name}: the player at ${spell(start)} cannot reach the ${loot.includes(stranded) ? "loot" : "exit"} ` +
      `at ${spell(stranded)}. Join them by floor, or by ${doors}.`,
  );
}

/** Each key that is reached may open the way to another. */
function reachWith(grid: Grid, start: Point, keys: readonly Key[], held: string[] = []): Set<number> {
  const reached = new Set(flood(grid, [start], { ...PLAYER, keys: held }).cells);
  const found = keys.filter(
    ({ name, position }) => !held.includes(name) && reached.has(cellAt(grid, position)),
  );
  return found.length === 0
    ? reached
    : reachWith(grid, start, keys, [...held, ...found.map(({ name }) => name)]);
}

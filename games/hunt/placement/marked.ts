import { cellAt, distance, flood, InputError, isBlocked, nearestOpen, type Point } from "earshot";
import type { Level } from "earshot/levels";
import { PLAYER } from "./territory.js";

/** A marker on a table or in a wall moves to open floor that is this near. */
const NUDGE = 1.5;

/** Where the level's markers of one kind are, on open floor. */
export function marked({ name, grid, markers }: Level, kind: string): Point[] {
  return markers
    .filter((marker) => marker.kind === kind)
    .map(({ position }) => {
      const open = isBlocked(grid, position) ? nearestOpen(grid, position) : position;
      if (open && distance(open, position) <= NUDGE) return open;
      throw new InputError(`${name}: the ${kind} at ${spell(position)} is in a wall. Move it to open floor.`);
    });
}

/** Refuses a level that cannot be won: all the loot and one exit must be within the player's reach. */
export function checkWinnable(
  { name, grid }: Level,
  start: Point,
  loot: readonly Point[],
  exits: readonly Point[],
): void {
  const reached = new Set(flood(grid, [start], PLAYER).cells);
  const isCutOff = (place: Point): boolean => !reached.has(cellAt(grid, place));
  const stranded = loot.find(isCutOff) ?? (exits.every(isCutOff) ? exits[0] : undefined);
  if (!stranded) return;
  throw new InputError(
    `${name}: the player at ${spell(start)} cannot reach the ${loot.includes(stranded) ? "loot" : "exit"} ` +
      `at ${spell(stranded)}. Join them by floor or by doors that are not locked.`,
  );
}

function spell({ x, y }: Point): string {
  return `(${Number(x.toFixed(2))}, ${Number(y.toFixed(2))})`;
}

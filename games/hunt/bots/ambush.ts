// A uniform does not cover a theft, but it does get the thief behind whoever would see it.
import { cellAt, distanceAt, findPath, flood, moveBody, type Point, pointAt } from "earshot";
import { isInView } from "../../kit/bots/nearness.js";
import { walkerOf } from "../../kit/stealth/prowler.js";
import type { GuardView, HuntView } from "../view.js";
import type { Errand } from "./errand.js";

/** Witnesses matter once the prize is within this walk. */
const CLOSING_IN = 6;
const ORIGIN = { x: 0, y: 0 };

export function witnessOf(
  { grid, loot, player }: HuntView,
  guards: readonly GuardView[],
  { goal, places }: Errand,
): GuardView | undefined {
  if (loot.length === 0 || distanceAt(goal, player.position) > CLOSING_IN) return undefined;
  const { cells } = flood(grid, [player.position], { ...walkerOf(player), maxCost: CLOSING_IN });
  const prizes = places.filter((place) => cells.includes(cellAt(grid, place)));
  return guards.find((guard) => guard.isFooled && prizes.some((prize) => isInView(grid, guard, prize)));
}

/** The way to a step behind a guard. */
export function layAmbush({ grid, player }: HuntView, { position, facing }: GuardView): Point[] {
  const behind = moveBody(grid, position, pointAt(ORIGIN, facing + Math.PI, 1));
  const { status, points } = findPath(grid, player.position, behind, walkerOf(player));
  return status === "found" ? [...points] : [player.position];
}

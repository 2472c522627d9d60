import { cellAt, distance, flood, type Point } from "earshot";
import { courseTo } from "../../kit/bots/course.js";
import { awayFrom, isInView } from "../../kit/bots/nearness.js";
import { walkerOf } from "../../kit/stealth/prowler.js";
import type { GuardView, HuntView } from "../view.js";

/**
 * In cells: the longest dash to a locker, how near a searcher must be for that to beat walking away, and how
 * far the locker must be from where the search began, since those round there are opened first.
 */
const RETREAT = { dash: 4, from: 8, clear: 10 };
/** It stays in while a guard who is roused, or one who is calm, is this near. */
const WARY = { roused: 9, calm: 3 };

/** The way to a locker close by, if the searchers are closing in but none would see it get there. */
export function layRetreat(view: HuntView, guards: readonly GuardView[], givenAwayAt: Point): Point[] | null {
  const { grid, player } = view;
  const isSeen = (place: Point): boolean => guards.some((guard) => isInView(grid, guard, place));
  const isPressed = guards.some(
    ({ state, position }) => state === "search" && awayFrom(view, position) < RETREAT.from,
  );
  const isCold = distance(player.position, givenAwayAt) > RETREAT.clear;
  if (grid.hidingPlaces.length === 0 || !isPressed || !isCold || isSeen(player.position)) return null;

  const reached = flood(grid, [player.position], { ...walkerOf(player), maxCost: RETREAT.dash });
  const scores = reached.cells.map((cell, i) =>
    grid.hidingPlaces.some(({ position }) => cellAt(grid, position) === cell && !isSeen(position))
      ? reached.costs[i]
      : Infinity,
  );
  return scores.some(Number.isFinite) ? courseTo(grid, reached, scores) : null;
}

export function isSafeToComeOut(view: HuntView): boolean {
  return view.guards.every(
    (guard) =>
      guard.isFooled ||
      (awayFrom(view, guard.position) > (guard.state === "patrol" ? WARY.calm : WARY.roused) &&
        !isInView(view.grid, guard, view.player.position)),
  );
}

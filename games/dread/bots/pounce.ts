import { distance, findPath, type Point } from "earshot";
import { PLAYER } from "../../kit/placement/territory.js";
import type { Gait } from "../../kit/stealth/input.js";
import type { DreadView, ResidentView } from "../view.js";

/** The cells that a walk, and a sprint, can be relied on to cover in a whole paralysis. */
const COVERS = { walk: 14, run: 28 };
/** It will not take a way that passes this near an attacker, in cells. */
const BERTH = 2;

/** The way to the nearest paralysed resident, if it can be struck in time and no attacker bars the way. */
export function layPounce(
  { grid, player, residents }: DreadView,
  near: readonly ResidentView[],
): { course: Point[]; gait: Gait } | undefined {
  const attackers = near.filter(({ state, kind }) => state === "attack" && kind !== "runner");
  const isBarred = (place: Point): boolean =>
    attackers.some(({ position }) => distance(position, place) < BERTH);
  const [way] = residents
    .filter(({ state }) => state === "afraid")
    .map(({ position, paralysis }) => ({ ...findPath(grid, player.position, position, PLAYER), paralysis }))
    .filter(
      ({ status, length, points, paralysis }) =>
        status === "found" && length < 1 + COVERS.run * paralysis && !points.some(isBarred),
    )
    .sort((a, b) => a.length - b.length);
  if (!way) return undefined;
  const isUrgent = attackers.length > 0 || way.length > COVERS.walk * way.paralysis;
  return { course: [...way.points], gait: isUrgent ? "run" : "walk" };
}

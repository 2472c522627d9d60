import { distance, distanceAt, type DistanceField, type Point, pointAt } from "earshot";
import { landingOf, THROW_RANGE } from "../../kit/stealth/pebble.js";
import { NOISE_KINDS } from "../noises.js";
import type { GuardView, HuntView } from "../view.js";

const DIRECTIONS = 16;
/** A pebble that lands nearer than this would draw the guard to the thrower. */
const TOO_NEAR = 5;

/** Where a pebble would draw a guard furthest out of the way, if it would hear one anywhere. */
export function decoyFor({ grid, player }: HuntView, guard: GuardView, goal: DistanceField): Point | null {
  const aims = Array.from({ length: DIRECTIONS }, (_, i) =>
    landingOf(grid, player.position, pointAt(player.position, (2 * Math.PI * i) / DIRECTIONS, THROW_RANGE)),
  );
  const isUseful = (aim: Point): boolean =>
    distance(aim, player.position) > TOO_NEAR &&
    distance(aim, guard.position) < NOISE_KINDS.pebble.range &&
    distanceAt(goal, aim) > distanceAt(goal, guard.position) &&
    distanceAt(goal, aim) < Infinity;
  return aims.filter(isUseful).sort((a, b) => distanceAt(goal, b) - distanceAt(goal, a))[0] ?? null;
}

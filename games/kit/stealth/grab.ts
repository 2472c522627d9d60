import { canTouch, distance, type Grid, type Point } from "earshot";

/** In cells. */
const GRAB = 0.65;

/** Whether a pursuer is near enough to catch the player, with no door between them. */
export function canGrab(grid: Grid, pursuer: Point, player: Point): boolean {
  return distance(pursuer, player) < GRAB && canTouch(grid, pursuer, player);
}

// What all the branches of a patrol have in common.
import { distance, type Point } from "../../../core/point.js";
import { type AgentContext, doubtedDoor, lookAt, type Self } from "../../../world/index.js";

/** The wait before trying again, where the way is barred. */
export const BARRED_SECONDS = 1.5;

export function patrolSpeed({ options }: Self): number {
  return Math.min(options.patrolSpeed, options.speed);
}

/** It stops to see whether anybody closes a door that should be closed. */
export function watchesDoor(context: AgentContext): boolean {
  const door = doubtedDoor(context);
  if (door) lookAt(context, door);
  return door !== null;
}

/** Whether its path to a goal ends further than `reach` from it. There is then no point in walking that path. */
export function fallsShort({ path }: Self, goal: Point, reach: number): boolean {
  if (!path || path.isComplete || distance(path.goal, goal) > 0) return false;
  return distance(path.points.at(-1)!, goal) > reach;
}

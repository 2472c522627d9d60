// Places that a long search has shown to be out of reach. They are remembered until a wall changes or a door opens.
import { distance, type Point } from "../../core/point.js";
import type { Grid } from "../../space/grid/grid.js";
import { isSweepClear } from "../../space/paths/body.js";
import { BODY_RADIUS } from "../../space/paths/body-radius.js";
import { stopsFrom } from "../../space/paths/passes.js";
import { canOpen, type Walker } from "../../space/paths/walker.js";
import type { Context } from "../context.js";

export interface DeadEnd {
  readonly goal: Point;
  /** The place nearest to the goal that can be reached. */
  readonly nearest: Point;
  /** The size and the passes of who searched. */
  readonly body: string;
  /** The ids of the doors that it could not get through. */
  readonly shut: readonly string[];
}

const MOST_DEAD_ENDS = 4;
/** A goal that has moved up to this many cells over open floor is still out of reach. */
const SAME_PLACE = 4;

export function noteDeadEnd(
  { knowledge }: Context,
  grid: Grid,
  walker: Walker,
  goal: Point,
  nearest: Point,
): void {
  const deadEnd = { goal, nearest, body: bodyOf(walker), shut: doorsShutTo(grid, walker) };
  knowledge.deadEnds = [deadEnd, ...knowledge.deadEnds].slice(0, MOST_DEAD_ENDS);
}

/**
 * The place nearest to a goal that is known to be out of reach, or null. Whoever can walk to that place cannot reach the
 * goal either, unless by a one-way link.
 */
export function recallDeadEnd({ knowledge, grid }: Context, walker: Walker, to: Point): Point | null {
  if (knowledge.deadEnds.length === 0 || grid.links.some(({ oneWay }) => oneWay)) return null;
  const shutNow = new Set(doorsShutTo(grid, walker));
  const radius = Math.max(BODY_RADIUS.min, walker.radius ?? 0);
  const known = knowledge.deadEnds.find(
    ({ goal, body, shut }) =>
      body === bodyOf(walker) &&
      shut.every((door) => shutNow.has(door)) &&
      (distance(goal, to) === 0 ||
        (distance(goal, to) <= SAME_PLACE &&
          isSweepClear(grid, goal, to, radius, stopsFrom(grid, to, walker)))),
  );
  return known?.nearest ?? null;
}

function bodyOf({ radius, passes }: Walker): string {
  return JSON.stringify([radius, passes]);
}

function doorsShutTo({ doors }: Grid, walker: Walker): string[] {
  return doors.filter((door) => !door.open && !canOpen(door, walker)).map(({ id }) => id);
}

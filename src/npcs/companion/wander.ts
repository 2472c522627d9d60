import { FULL_TURN } from "../../core/maths.js";
import { type Point, pointAt } from "../../core/point.js";
import { randomBetween } from "../../core/random.js";
import { action } from "../../decide/action.js";
import type { Behavior } from "../../decide/behavior.js";
import { canWalkStraight } from "../../space/paths/body.js";
import type { Mind } from "./mind.js";
import { approach } from "./walk.js";

const PAUSE_SECONDS = { least: 0.6, most: 2 };
const STROLL = { least: 2, most: 5, pace: 0.5, reach: 0.7, tries: 6 };

/** Stands a moment, then strolls to somewhere near. */
export function wander(): Behavior<Mind> {
  return action<Mind, { pause: number; to: Point }>("wander", {
    start: (mind) => ({
      pause: randomBetween(mind.state.random, PAUSE_SECONDS.least, PAUSE_SECONDS.most),
      to: pickSpot(mind),
    }),
    tick: (mind, stroll, dt) =>
      (stroll.pause -= dt) > 0 ? "running" : approach(mind, stroll.to, STROLL.reach, STROLL.pace),
  });
}

function pickSpot({ grid, position, state: { random, options } }: Mind): Point {
  for (let i = 0; i < STROLL.tries; i++) {
    const way = randomBetween(random, 0, FULL_TURN);
    const spot = pointAt(position, way, randomBetween(random, STROLL.least, STROLL.most));
    if (canWalkStraight(grid, position, spot, options.radius)) return spot;
  }
  return position;
}

// Where to draw somebody on a ladder or in a drop. To the world, it is at the near end of the link until it is through.
import { findById } from "../../core/checks.js";
import { clamp, lerp } from "../../core/maths.js";
import { planDistance, type Point } from "../../core/point.js";
import { isUnbroken } from "../../core/stepper.js";
import type { Context } from "../context.js";

/** In metres. A link whose ends are further apart on the plan is a vent or a lift, with nothing to show on the way. */
const WIDEST = 3;
/** The share of the time that is spent stepping across, which is done at the upper end. */
const ACROSS = 0.25;

/** Null unless it is on such a link of a 3D level. */
export function climbingPosition({ agent, engine: { grid }, time }: Context): Point | null {
  const { climb, path, position: from, isDriven } = agent;
  const to =
    climb && grid.space && !isDriven && isUnbroken(climb.lastAt, time) ? path?.points[path.next] : undefined;
  if (to?.link === undefined || planDistance(from, to) > WIDEST) return null;
  const done = Math.min(1, climb!.cells / findById("link", grid.links, to.link).length);
  const [low, high, risen] = to.z! > from.z! ? [from, to, done] : [to, from, 1 - done];
  const across = clamp((risen - 1 + ACROSS) / ACROSS, 0, 1);
  return {
    x: lerp(low.x, high.x, across),
    y: lerp(low.y, high.y, across),
    z: lerp(low.z!, high.z!, Math.min(1, risen / (1 - ACROSS))),
  };
}

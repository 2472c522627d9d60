import { distance, type Point } from "earshot";
import type { Body } from "./bodies.js";
import { Fault } from "./fault.js";

/** Of wanting to move, in all, since it last gained ground. Giving up and trying again does not restart the count. */
const STUCK_SECONDS = 30;
/** For this long after a door is slammed, an agent may still be in it: a tick to get out, and one to be drawn so. */
const SLAM_SECONDS = 0.15;

interface Headway {
  readonly from: Point;
  seconds: number;
}

/** Gives a check to be shown every body, `dt` seconds after it last was. It returns the longest that any has been held up. */
export function watchBodies(): (bodies: readonly Body[], dt: number, sinceSlam: number) => number {
  const headways = new Map<string, Headway>();
  return (bodies, dt, sinceSlam) => {
    let longest = 0;
    for (const { id, place, isInWall, wantsToMove, tickSeconds = 0 } of bodies) {
      if (isInWall && sinceSlam > SLAM_SECONDS + tickSeconds)
        throw new Fault("wall", `${id} is in a wall at ${spell(place)}`);
      const headway = headways.get(id);
      if (!headway || distance(headway.from, place) >= 1) headways.set(id, { from: place, seconds: 0 });
      else if (wantsToMove) longest = Math.max(longest, (headway.seconds += dt));
      if (longest > STUCK_SECONDS) throw new Fault("stuck", `${id} is stuck at ${spell(place)}`);
    }
    return longest;
  };
}

function spell({ x, y }: Point): string {
  return `(${x.toFixed(2)}, ${y.toFixed(2)})`;
}

import { chooseGaze } from "../../../believe/gaze.js";
import { isNearWindow } from "../../../believe/occupancy/map.js";
import { wrapAngle } from "../../../core/point.js";
import type { Shape } from "../../../core/shape.js";
import { type AgentContext, modelOf, type Track, viewAround } from "../../../world/index.js";

/** Where a searching guard is looking, and until when. With no direction, it looks where it is going. */
export interface Glance {
  readonly direction: number | null;
  readonly until: number;
}

export const GLANCE: Shape = { "direction?": "number", until: "number" };

/** Having turned its head, a guard holds it there for this long. Without that, the head would thrash. */
const DWELL_SECONDS = 0.25;
/** How soon it thinks again, when nothing was worth turning to. */
const AHEAD_SECONDS = 0.2;

/** Turns to the cone that holds the most belief, if that is more than `least`. */
export function chooseGlance<Data>(
  context: AgentContext<Data>,
  track: Pick<Track, "faction" | "visibility" | "belief">,
  least: number,
): Glance {
  const { agent, time } = context;
  const { position, facing, options } = agent;
  if (!isNearWindow(track.belief, position, options.sightRange)) return lookAhead(time);
  const allRound = viewAround(context, track.visibility, track.belief);
  const { direction, gain } = chooseGaze(
    modelOf(context, track),
    track.belief,
    position,
    facing,
    options.sightAngle,
    allRound,
  );
  if (gain <= least) return lookAhead(time);
  return {
    direction,
    until: time + Math.abs(wrapAngle(direction - facing)) / options.turnSpeed + DWELL_SECONDS,
  };
}

export function lookAhead(time: number): Glance {
  return { direction: null, until: time + AHEAD_SECONDS };
}

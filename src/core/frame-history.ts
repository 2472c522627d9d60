// One long frame proves nothing, since a hidden tab makes frames of any length. A `dt` in milliseconds, or a timestamp,
// shows itself by being too long on every frame.
import { checkDt } from "./clock.js";
import { InputError } from "./input-error.js";

/** What the frames so far have shown about a game's `dt`. */
export interface FrameHistory {
  /** How many frames in a row have been too long. */
  longFrames: number;
}

/** In seconds. A hidden tab's timers fire once a second, and later once a minute. */
const FRAME = { long: 2, throttled: 60, jitter: 5 };
/** So many long frames in a row are refused. */
const TOO_MANY = 10;

/** Refuses a `dt` that cannot be the length of a frame in seconds. Up to the NPC's `longestFrame`, any is expected. */
export function checkFrame(history: FrameHistory, dt: number, longestFrame = 0): void {
  checkDt(dt);
  if (dt === 0) return;
  const isLong = dt > Math.max(FRAME.long, longestFrame) && Math.abs(dt - FRAME.throttled) > FRAME.jitter;
  const longFrames = isLong ? history.longFrames + 1 : 0;
  if (longFrames >= TOO_MANY)
    throw new InputError(
      `dt is ${dt}, and has been too long for ${longFrames} frames. Give the seconds since the last frame, ` +
        "not milliseconds or a timestamp." +
        (longestFrame ? " Or raise longestFrame." : ""),
    );
  history.longFrames = longFrames;
}

// One long frame proves nothing, since a hidden tab makes frames of any length. A `dt` in the wrong unit shows itself
// over several: milliseconds are too long from the start, and a timestamp grows on every frame.
import { checkDt } from "./clock.js";
import { InputError } from "./input-error.js";

/** What the frames so far have shown about a game's `dt`. */
export interface FrameHistory {
  /** Whether a frame has been so short that it must have been in seconds. */
  isInSeconds: boolean;
  lastDt: number;
  /** How many frames in a row have looked wrong. */
  suspects: number;
}

/** In seconds. A hidden tab's timers fire once a second, and later once a minute. */
const FRAME = { short: 0.25, long: 2, throttled: 60, jitter: 5 };
/** So many suspect frames in a row are refused. */
const ENOUGH = { milliseconds: 5, timestamps: 30 };

export function createFrameHistory(isInSeconds: boolean): FrameHistory {
  return { isInSeconds, lastDt: 0, suspects: 0 };
}

/** Refuses a `dt` that cannot be the length of a frame in seconds. Up to `longest`, any is expected. */
export function checkFrame(history: FrameHistory, dt: number, longest: number): void {
  checkDt(dt);
  if (dt === 0) return;
  const { isInSeconds, lastDt } = history;
  const isLong = dt > Math.max(FRAME.long, longest) && Math.abs(dt - FRAME.throttled) > FRAME.jitter;
  const suspects = isLong && (!isInSeconds || dt > lastDt) ? history.suspects + 1 : 0;
  if (suspects >= (isInSeconds ? ENOUGH.timestamps : ENOUGH.milliseconds))
    throw new InputError(
      `dt is ${dt}, and has been too long for ${suspects} frames. Give the seconds since the last frame, ` +
        "not milliseconds or a timestamp. For steps this long, raise longestFrame.",
    );
  history.isInSeconds ||= dt <= FRAME.short;
  history.lastDt = dt;
  history.suspects = suspects;
}

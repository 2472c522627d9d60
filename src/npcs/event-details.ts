import type { Point } from "../core/point.js";
import type { AlertLevel } from "../sense/alert-ladder.js";
import type { Word } from "../sense/word.js";

/** What an event of a squad or a crowd may carry, besides its type, whose it is and when. */
export interface EventDetails {
  readonly target?: string;
  readonly position?: Point;
  /** The kind of noise that was "heard", or of evidence that was "noticed". */
  readonly kind?: string;
  /** The facing that a noise was "heard" from. */
  readonly direction?: number;
  /** The id of the object, door or light that was "noticed". */
  readonly object?: string;
  readonly door?: string;
  readonly link?: string;
  readonly hidingPlace?: string;
  /** The rung of the alert ladder that was reached. */
  readonly alert?: AlertLevel;
  /** What was "said", or the animation that began. */
  readonly text?: string;
  /** What was passed on by word of mouth. Give it to any other squad or crowd that might overhear. */
  readonly word?: Word;
  /** For a user's own events. Plain data. */
  readonly data?: unknown;
}

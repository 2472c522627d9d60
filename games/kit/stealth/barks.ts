// Turns a world's bark events into the words that are being said at one moment.
import { type BarkEvent, type BarkLines, barkText, type Grid } from "earshot";

export interface Utterance {
  /** An agent's id. */
  readonly speaker: string;
  readonly text: string;
  /** When it began and when it ends, in seconds of game time. */
  readonly time: number;
  readonly until: number;
}

type Happening = { readonly type: string; readonly time: number };

/** `events` must go back at least as far as the longest bark lasts. */
export function utterancesAt(
  grid: Grid,
  events: readonly Happening[],
  now: number,
  lines: BarkLines,
): Utterance[] {
  const barks = events.filter(isBark);
  return barks.flatMap((bark, i) => {
    const { speaker, time, seconds } = bark;
    // A speaker who barks again has broken off.
    const next = barks.slice(i + 1).find((later) => later.speaker === speaker);
    const until = Math.min(time + seconds, next?.time ?? Infinity);
    const text = now < until ? barkText(grid, bark, lines) : null;
    return text === null ? [] : { speaker, text, time, until };
  });
}

function isBark(event: Happening): event is Happening & BarkEvent {
  return event.type === "bark";
}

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
  return events.filter(isBark).flatMap((bark) => {
    const { speaker, time, seconds } = bark;
    const until = time + seconds;
    const text = now < until ? barkText(grid, bark, lines) : null;
    return text === null ? [] : { speaker, text, time, until };
  });
}

function isBark(event: Happening): event is Happening & BarkEvent {
  return event.type === "bark";
}

import { timeOf } from "../clock.js";

export function timeLeft(seconds: number): string {
  return clockFace(Math.ceil(seconds));
}

export function timeTaken(state: { readonly tick: number }): string {
  return clockFace(Math.floor(timeOf(state)));
}

/** Such as "2 searching", for each of `moods` that anybody is in. */
export function countOff(
  states: readonly string[],
  moods: Readonly<Record<string, { readonly doing: string }>>,
): string[] {
  return Object.entries(moods).flatMap(([mood, { doing }]) => {
    const { length } = states.filter((state) => state === mood);
    return length > 0 ? `${length} ${doing}` : [];
  });
}

/** Each speaker keeps to one way of saying a thing, or a run of footsteps would make the words flicker. */
export function lineOf(speaker: string, lines: readonly string[]): string {
  return lines[speaker.charCodeAt(speaker.length - 1) % lines.length];
}

/** Whole seconds as "2:05". */
function clockFace(seconds: number): string {
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
}

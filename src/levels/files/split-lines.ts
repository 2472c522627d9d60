import { MOST_LINES } from "../limits.js";
import { refuseAt } from "./place.js";

/** A file's lines without their trailing spaces, whichever line ends it has. */
export function splitLines(file: string, text: string): string[] {
  const lines = text.split(/\r\n|\r|\n/, MOST_LINES + 1);
  if (lines.length > MOST_LINES) refuseAt(file, `It has more than ${MOST_LINES} lines, which is the limit.`);
  return lines.map((line) => line.trimEnd());
}

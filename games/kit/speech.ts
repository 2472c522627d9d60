import type { Point } from "earshot";
import { drawBubble } from "./bubbles.js";
import type { Stage } from "./camera.js";
import { lineOf } from "./words.js";

export interface Speech {
  /** The speaker's. */
  readonly id: string;
  readonly position: Point;
  /** The ways of saying it. */
  readonly lines: readonly string[];
  /** In CSS pixels. */
  readonly rise: number;
  /** In seconds. */
  readonly age: number;
}

/** How long a remark is shown, and how long of that it fades, in seconds. */
const REMARK = { seconds: 1.8, fade: 0.3 };

export function drawSpeeches(stage: Stage, speeches: readonly Speech[]): void {
  const fresh = speeches.filter(({ age }) => age < REMARK.seconds);
  for (const { id, position, lines, rise, age } of fresh) {
    const line = lineOf(id, lines);
    drawBubble(stage, position, rise, line, Math.min(1, (REMARK.seconds - age) / REMARK.fade));
  }
}

import type { Point } from "../../core/point.js";
import type { Pen } from "./shapes.js";

export interface Tag {
  readonly at: Point;
  readonly text: string;
  readonly colour: string;
}

/** In CSS pixels. A tag stands to one side, since games put their own captions above and below. */
const [ASIDE, HEIGHT, PADDING] = [17, 16, 4];
/** Where a tag may go, in order: to the right or left, and so many lines down. */
const SEATS = [0, 1, -1].flatMap((line) => [1, -1].map((side) => ({ side, line })));

/** One that finds no room is left out, so put first those that matter most. */
export function drawTags({ context, toScreen }: Pen, tags: readonly Tag[]): void {
  Object.assign(context, { globalAlpha: 1, font: "600 11px system-ui, sans-serif", textBaseline: "middle" });
  const spots = tags.map(({ at }) => toScreen(at));
  // A tag that lay on another's spot would seem to name that one.
  const taken = spots.flatMap((spot) => (spot ? { left: spot.x, top: spot.y - HEIGHT / 2, width: 0 } : []));
  for (const [i, { text, colour }] of tags.entries()) {
    const spot = spots[i];
    if (!spot) continue;
    const width = context.measureText(text).width + 2 * PADDING;
    const box = SEATS.map(({ side, line }) => ({
      left: side > 0 ? spot.x + ASIDE : spot.x - ASIDE - width,
      top: spot.y + (line - 0.5) * HEIGHT,
      width,
    })).find(
      ({ left, top }) =>
        left >= 0 &&
        left + width <= context.canvas.clientWidth &&
        taken.every(
          (other) =>
            Math.abs(other.top - top) >= HEIGHT ||
            other.left >= left + width ||
            left >= other.left + other.width,
        ),
    );
    if (!box) continue;
    taken.push(box);
    context.fillStyle = "#0b1020d9";
    context.beginPath();
    context.roundRect(box.left, box.top, width, HEIGHT, PADDING);
    context.fill();
    context.fillStyle = colour;
    context.fillText(text, box.left + PADDING, box.top + HEIGHT / 2 + 0.5);
  }
}

// Words and marks over the world. They keep their size at any zoom.
import { clamp, distance, type Point } from "earshot";
import { contains } from "./box.js";
import { pinned, type Stage } from "./camera.js";
import { setType, write } from "./lettering.js";
import { type Colour, css, PALETTE } from "./palette.js";
import { fillDisc, strokeRing } from "./shapes.js";

const ORIGIN = { x: 0, y: 0 };
/** In CSS pixels, as are the shapes below. */
export const METER_RADIUS = 10;

/** Leaves out whatever is within `gap` cells of something earlier, so that captions do not pile up. */
export function spacedOut<Item extends { readonly position: Point }>(
  items: readonly Item[],
  gap: number,
): Item[] {
  const kept: Item[] = [];
  for (const item of items)
    if (kept.every(({ position }) => distance(position, item.position) >= gap)) kept.push(item);
  return kept;
}

/** A small word on a dark pill, centred `drop` CSS pixels below a point. */
export function drawLabel(stage: Stage, at: Point, drop: number, text: string, colour: Colour): void {
  const { context } = stage;
  if (!contains(stage.camera, at)) return;
  pinned(stage, at, () => {
    const width = setType(context, 600, 11, text) + 10;
    const { x, y } = onScreen(stage, at, drop, width, 16);
    context.fillStyle = css(PALETTE.night, 0.78);
    context.beginPath();
    context.roundRect(x - width / 2, y - 8, width, 16, 8);
    context.fill();
    context.fillStyle = css(colour);
    context.fillText(text, x, y + 0.5);
  });
}

/** A speech bubble whose tail ends `rise` CSS pixels above a point. */
export function drawBubble(stage: Stage, at: Point, rise: number, text: string, alpha: number): void {
  const { context } = stage;
  if (!contains(stage.camera, at)) return;
  pinned(stage, at, () => {
    const width = setType(context, 600, 12, text) + 16;
    const { x, y } = onScreen(stage, at, -rise - 16, width, 22);
    context.globalAlpha = alpha;
    context.fillStyle = css(PALETTE.text);
    context.beginPath();
    context.roundRect(x - width / 2, y - 11, width, 22, 7);
    context.moveTo(5, y + 10);
    context.lineTo(0, y + 16);
    context.lineTo(-5, y + 10);
    context.fill();
    context.fillStyle = css(PALETTE.night);
    context.fillText(text, x, y + 0.5);
  });
}

/** A "?" in a ring that fills as awareness rises, or a solid "!". */
export function drawMeter(stage: Stage, at: Point, mark: "?" | "!", level: number, colour: Colour): void {
  const { context } = stage;
  pinned(stage, at, () => {
    fillDisc(context, ORIGIN, METER_RADIUS, mark === "!" ? css(colour) : css(PALETTE.night, 0.88));
    strokeRing(context, ORIGIN, METER_RADIUS - 1, 2.5, css(colour, 0.25));
    if (level > 0) strokeRing(context, ORIGIN, METER_RADIUS - 1, 2.5, css(colour), level);
    write(context, mark, 0, 1, { colour: mark === "!" ? PALETTE.night : colour, weight: 800, size: 13 });
  });
}

/** The centre of a caption, from its pin, once it is moved in from the edges of the screen. */
function onScreen({ camera, pixel }: Stage, at: Point, drop: number, width: number, height: number): Point {
  return {
    x: clamp(0, (camera.left - at.x) / pixel + width / 2, (camera.right - at.x) / pixel - width / 2),
    y: clamp(drop, (camera.top - at.y) / pixel + height / 2, (camera.bottom - at.y) / pixel - height / 2),
  };
}

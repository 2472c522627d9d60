// Words and marks over the world. They keep their size at any zoom. Labels and meters are always drawn,
// while a name tag is left out where it would cover something.
import { clamp, type Point } from "earshot";
import { type Box, contains, intersects } from "./box.js";
import { pinned, type Stage } from "./camera.js";
import { isTouchScreen } from "./controls.js";
import { setType, write } from "./lettering.js";
import { type Colour, css, PALETTE } from "./palette.js";
import { fillDisc, strokeRing } from "./shapes.js";

/** In CSS pixels from its pin. */
interface Caption {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
}

const ORIGIN = { x: 0, y: 0 };
/** In CSS pixels, as are the shapes below. */
export const METER_RADIUS = 10;
const LABEL = { size: 11, padding: 5, height: 16 };
const WEIGHT = 600;
const FADED = 0.25;
/** From the bottom right corner of the screen. */
const TOUCH_BUTTONS = { left: -200, top: -80, right: 0, bottom: 0 };

/** A small word on a dark pill, centred `drop` CSS pixels below a point. */
export function drawLabel(stage: Stage, at: Point, drop: number, text: string, colour: Colour): void {
  const { context } = stage;
  if (!contains(stage.camera, at)) return;
  const caption = layOut(stage, at, drop, text);
  const { x, y, width, height } = caption;
  stage.taken.push(boxOf(stage, at, caption));
  pinned(stage, at, () => {
    context.fillStyle = css(PALETTE.night, 0.78);
    context.beginPath();
    context.roundRect(x - width / 2, y - height / 2, width, height, height / 2);
    context.fill();
    write(context, text, x, y + 0.5, { colour, weight: WEIGHT, size: LABEL.size });
  });
}

/** Why the player's last action did nothing. Its cross tells it from a prompt. */
export function drawRefusal(stage: Stage, at: Point, drop: number, reason: string): void {
  drawLabel(stage, at, drop, `× ${reason}`, PALETTE.hunting);
}

/** A label that can be done without. Of two that would meet, the one that was added first is drawn. */
export function addTag(stage: Stage, at: Point, drop: number, text: string, colour: Colour): void {
  stage.tags.push(() => {
    if (isFree(stage, boxOf(stage, at, layOut(stage, at, drop, text))))
      drawLabel(stage, at, drop, text, colour);
  });
}

/** Call this last, once all that they should avoid is known. */
export function drawTags({ tags }: Stage): void {
  for (const draw of tags) draw();
}

/** A "?" in a ring that fills as awareness rises, or a solid "!". */
export function drawMeter(stage: Stage, at: Point, mark: "?" | "!", level: number, colour: Colour): void {
  const { context } = stage;
  keepClear(stage, at, METER_RADIUS * stage.pixel);
  pinned(stage, at, () => {
    fillDisc(context, ORIGIN, METER_RADIUS, mark === "!" ? css(colour) : css(PALETTE.night, 0.88));
    strokeRing(context, ORIGIN, METER_RADIUS - 1, 2.5, css(colour, 0.25));
    if (level > 0) strokeRing(context, ORIGIN, METER_RADIUS - 1, 2.5, css(colour), level);
    write(context, mark, 0, 1, { colour: mark === "!" ? PALETTE.night : colour, weight: 800, size: 13 });
  });
}

/** Keeps bubbles and tags off something that is `radius` cells from its middle to its edge. */
export function keepClear({ taken }: Stage, { x, y }: Point, radius: number): void {
  taken.push({ left: x - radius, top: y - radius, right: x + radius, bottom: y + radius });
}

/** The same for a box in CSS pixels from a pin. */
export function keepBoxClear(
  { taken, pixel }: Stage,
  { x, y }: Point,
  { left, top, right, bottom }: Box,
): void {
  taken.push({
    left: x + left * pixel,
    top: y + top * pixel,
    right: x + right * pixel,
    bottom: y + bottom * pixel,
  });
}

/** The same for the page's touch buttons, if it shows any. */
export function keepButtonsClear(stage: Stage): void {
  const { camera, width, height, pixel } = stage;
  const corner = { x: camera.left + width * pixel, y: camera.top + height * pixel };
  if (isTouchScreen()) keepBoxClear(stage, corner, TOUCH_BUTTONS);
}

/**
 * Draws a panel, with the origin at its top left corner. Its `box` is in CSS pixels from that corner of the screen.
 * It fades while it lies over somebody or something that is kept clear, and what is drawn later keeps off it.
 */
export function drawOverWorld(stage: Stage, box: Box, draw: () => void): void {
  const { context, camera, taken } = stage;
  const corner = { x: camera.left, y: camera.top };
  keepBoxClear(stage, corner, box);
  const panel = taken.at(-1)!;
  const isInTheWay =
    intersects(panel, camera) && taken.some((other) => other !== panel && intersects(panel, other));
  pinned(stage, corner, () => {
    if (isInTheWay) context.globalAlpha = FADED;
    context.translate(box.left, box.top);
    draw();
  });
}

export function isFree({ taken }: Stage, box: Box): boolean {
  return !taken.some((other) => intersects(box, other));
}

/** It is moved in from the edges of the screen. */
function layOut({ context, camera, pixel }: Stage, at: Point, drop: number, text: string): Caption {
  const { size, padding, height } = LABEL;
  const width = setType(context, WEIGHT, size, text) + 2 * padding;
  return {
    x: clamp(0, (camera.left - at.x) / pixel + width / 2, (camera.right - at.x) / pixel - width / 2),
    y: clamp(drop, (camera.top - at.y) / pixel + height / 2, (camera.bottom - at.y) / pixel - height / 2),
    width,
    height,
  };
}

function boxOf({ pixel }: Stage, at: Point, { x, y, width, height }: Caption): Box {
  const [left, top] = [at.x + (x - width / 2) * pixel, at.y + (y - height / 2) * pixel];
  return { left, top, right: left + width * pixel, bottom: top + height * pixel };
}

// Speech bubbles. Small talk is left out where it has no room, while a bark moves until it has some.
import { clamp, distance, type Point } from "earshot";
import { type Box, contains, grow, intersects } from "./box.js";
import { pinned, type Stage } from "./camera.js";
import { isFree } from "./captions.js";
import { setType, wrap, write } from "./lettering.js";
import { css, PALETTE } from "./palette.js";
import { traceLine } from "./shapes.js";

export interface Speaker {
  /** It is shown only while the speaker is off the screen. */
  readonly name: string;
  readonly position: Point;
  /** How far the speaker and its marks reach above and below its position, in CSS pixels. */
  readonly rise: number;
  readonly drop: number;
}

/** Its sizes are in cells. */
interface Bubble {
  readonly lines: readonly string[];
  readonly width: number;
  readonly height: number;
}

/** In CSS pixels, but for `weight`. A long text is broken into lines of even length, give or take `slack`. */
const TYPE = { size: 12, weight: 600, leading: 15, widest: 280, slack: 40 };
const SHAPE = { across: 8, down: 3.5, corner: 7, margin: 3 };
const TAIL = { length: 6, halfWidth: 5 };
/** A bark tries so many rows above its speaker, and as many below. */
const ROWS = 5;

/** A bubble whose tail ends `rise` CSS pixels above a point. Says whether it had room. */
export function drawBubble(stage: Stage, at: Point, rise: number, text: string, alpha: number): boolean {
  const bubble = measure(stage, text);
  const box = place(stage, bubble, at.x, at.y - (rise + TAIL.length) * stage.pixel - bubble.height / 2);
  if (!contains(stage.camera, at) || !isFree(stage, box)) return false;
  paint(stage, bubble, box, at, alpha);
  return true;
}

/**
 * A bubble that is always drawn, in the nearest place where it covers nothing, or else where it covers least. If the
 * speaker is off the screen, it goes at that edge with the speaker's name.
 */
export function drawBark(stage: Stage, speaker: Speaker, text: string, alpha: number): void {
  const { name, position } = speaker;
  const bubble = measure(stage, contains(stage.camera, position) ? text : `${name}: ${text}`);
  const covered = (box: Box): number => stage.taken.filter((other) => intersects(box, other)).length;
  const box = placesFor(stage, bubble, speaker).reduce((best, next) =>
    covered(next) < covered(best) ? next : best,
  );
  paint(stage, bubble, box, position, alpha);
}

/** The best comes first: above, below, to either side, and then the same further out. */
function placesFor(stage: Stage, bubble: Bubble, { position, rise, drop }: Speaker): Box[] {
  const { camera, pixel } = stage;
  const { width, height } = bubble;
  const [x, y] = [clamp(position.x, camera.left, camera.right), clamp(position.y, camera.top, camera.bottom)];
  const isShown = contains(camera, position);
  const [above, below] = [rise, drop].map((gap) => (isShown ? (gap + TAIL.length) * pixel + height / 2 : 0));
  const aside = width / 2 - 2 * SHAPE.corner * pixel;
  return Array.from({ length: ROWS }, (_, row) => row * height).flatMap((further) =>
    [y - above - further, y + below + further].flatMap((middle) =>
      [x, x + aside, x - aside].map((centre) => place(stage, bubble, centre, middle)),
    ),
  );
}

function measure({ context, camera, pixel }: Stage, text: string): Bubble {
  const { size, weight, leading, widest } = TYPE;
  const room = (camera.right - camera.left) / pixel - 2 * (SHAPE.across + SHAPE.margin + TAIL.length);
  const most = Math.min(widest, room);
  const whole = setType(context, weight, size, text);
  const even = Math.min(most, whole / Math.ceil(whole / most) + TYPE.slack);
  const lines = whole > most ? wrap(context, text, even) : [text];
  const longest = Math.min(most, Math.max(...lines.map((line) => context.measureText(line).width)));
  return {
    lines,
    width: (longest + 2 * SHAPE.across) * pixel,
    height: (lines.length * leading + 2 * SHAPE.down) * pixel,
  };
}

/** Its box round a centre, moved in from the edges of the screen far enough for its tail to show. */
function place({ camera, pixel }: Stage, { width, height }: Bubble, x: number, y: number): Box {
  const within = grow(camera, -(SHAPE.margin + TAIL.length) * pixel);
  const left = clamp(x - width / 2, within.left, within.right - width);
  const top = clamp(y - height / 2, within.top, within.bottom - height);
  return { left, top, right: left + width, bottom: top + height };
}

function paint(stage: Stage, { lines }: Bubble, box: Box, speaker: Point, alpha: number): void {
  const { context, pixel } = stage;
  const { size, weight, leading } = TYPE;
  const [width, height] = [(box.right - box.left) / pixel, (box.bottom - box.top) / pixel];
  const towards = { x: (speaker.x - box.left) / pixel, y: (speaker.y - box.top) / pixel };
  stage.taken.push(box);
  pinned(stage, { x: box.left, y: box.top }, () => {
    context.globalAlpha = alpha;
    context.fillStyle = css(PALETTE.text);
    traceLine(context, tailOf(width, height, towards));
    context.roundRect(0, 0, width, height, SHAPE.corner);
    context.fill();
    const style = { colour: PALETTE.night, weight, size, within: width - 2 * SHAPE.across };
    lines.forEach((line, i) =>
      write(context, line, width / 2, SHAPE.down + (i + 0.5) * leading + 0.5, style),
    );
  });
}

/** A triangle on the side that faces a point. It runs clockwise, as the bubble does, so that the two fill as one. */
function tailOf(width: number, height: number, towards: Point): Point[] {
  const { length, halfWidth } = TAIL;
  const nearest = { x: clamp(towards.x, 0, width), y: clamp(towards.y, 0, height) };
  const [dx, dy] = [towards.x - nearest.x, towards.y - nearest.y];
  if (distance(nearest, towards) === 0) return [nearest];
  const isSideways = Math.abs(dx) > Math.abs(dy);
  const out = isSideways ? { x: Math.sign(dx), y: 0 } : { x: 0, y: Math.sign(dy) };
  const inset = SHAPE.corner + halfWidth;
  const root = isSideways
    ? { x: nearest.x - out.x, y: height / 2 }
    : { x: clamp(nearest.x, inset, width - inset), y: nearest.y - out.y };
  return [
    { x: root.x + out.y * halfWidth, y: root.y - out.x * halfWidth },
    { x: root.x + out.x * (length + 1), y: root.y + out.y * (length + 1) },
    { x: root.x - out.y * halfWidth, y: root.y + out.x * halfWidth },
  ];
}

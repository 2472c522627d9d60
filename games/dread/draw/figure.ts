// A resident: a body from above that turns with it, under a head that stays upright so that its face can be read.
import type { Point } from "earshot";
import type { Stage } from "../../kit/camera.js";
import { type Colour, css, mix, PALETTE } from "../../kit/palette.js";
import { drawAt, drawOval, fillDisc } from "../../kit/shapes.js";
import { crownOf } from "../../kit/top-down/figure.js";
import type { Kind } from "../npcs.js";
import type { Costume } from "./costumes.js";
import type { Fright } from "./fright.js";
import { FEAR } from "./moods.js";

type Context = CanvasRenderingContext2D;

export interface Portrait {
  readonly position: Point;
  readonly facing: number;
  readonly kind: Kind;
  readonly costume: Costume;
  /** Of its coat. */
  readonly colour: Colour;
  /** Null once it has been struck. */
  readonly fright: Fright | null;
  /** How far its arms have swung, from -1 to 1. */
  readonly swing: number;
}

/** In radii of the head. Each kind has an outline of its own, and a shooter has a gun besides. */
const BUILDS: Readonly<Record<Kind, { readonly shoulders: number; readonly fist: number }>> = {
  charger: { shoulders: 1.9, fist: 0.55 },
  shooter: { shoulders: 1.55, fist: 0.3 },
  runner: { shoulders: 1.35, fist: 0.26 },
};
/** As shares of a figure's crown: the radius of the head, and the height of the tallest hat. */
const HEAD = 0.76;
const HAT = 1.7;
/** The face turns this far towards where it looks, in radii of the head. */
const GLANCE = 0.14;
const SKIN: Colour = [244, 212, 180];
const DARK = css(PALETTE.night);
const SIDES = [-1, 1];

/** The height of the top of a hat above its wearer's position, in cells. */
export function heightOf(stage: Stage): number {
  return HAT * crownOf(stage);
}

export function drawPortrait(stage: Stage, portrait: Portrait): void {
  const { position, facing, costume, fright, colour, kind } = portrait;
  // It blanches as it grows afraid.
  const skin = fright ? mix(SKIN, mix(FEAR, PALETTE.text, 0.6), fright.from) : colour;
  drawAt(stage.context, position, HEAD * crownOf(stage), (context) => {
    context.strokeStyle = DARK;
    context.lineWidth = 0.18;
    drawAt(context, { x: 0, y: 0.4 }, 1, () => drawBody(context, portrait, skin));
    if (!fright) context.rotate(Math.PI / 2);
    drawOval(context, 0, 0, 1, 1, skin);
    const hat = fright ? costume.hat.colour : mix(costume.hat.colour, PALETTE.shadow, 0.6);
    for (const path of [costume.extra, costume.hat.path]) fillOutlined(context, path, hat);
    if (!fright)
      return context.stroke(new Path2D("M-.6-.3l.4 .4m0-.4l-.4 .4M.2-.3l.4 .4m0-.4l-.4 .4M-.3 .55h.6"));

    const gaze = { x: Math.cos(facing), y: Math.sin(facing) };
    drawAt(context, { x: GLANCE * gaze.x, y: (GLANCE / 2) * gaze.y }, 1, () =>
      drawFace(context, fright, gaze),
    );
    for (const side of SIDES.slice(0, fright.drops))
      fillOutlined(context, `M${1.25 * side}-.95q.5 .75 0 .75t0-.75z`, PALETTE.sound);
    const { hand } = fright;
    const fist = Math.min(BUILDS[kind].fist, 0.42);
    if (hand) for (const side of SIDES) drawOval(context, side * hand[0], hand[1], fist, 1.2 * fist, skin);
  });
}

function drawBody(context: Context, { colour, facing, fright, kind, swing }: Portrait, skin: Colour): void {
  const { shoulders, fist } = BUILDS[kind];
  context.rotate(facing);
  if (kind === "shooter") fillOutlined(context, "M0 .75L2.7 .3l.06 .34L.1 1.2z", colour);
  if (!fright?.hand)
    for (const side of SIDES)
      drawOval(context, 0.85 + 0.3 * swing * side, 0.8 * shoulders * side, fist, fist, skin);
  drawOval(context, -0.1, 0, 0.66 * shoulders, shoulders, mix(colour, PALETTE.shadow, 0.2));
}

function drawFace(context: Context, { brow, eye, isAgape, mouth }: Fright, gaze: Point): void {
  context.lineWidth = 0.13;
  for (const side of SIDES) {
    if (eye > 0) drawOval(context, 0.4 * side, -0.06, eye, eye, [255, 255, 255]);
    fillDisc(context, { x: 0.4 * side + 0.3 * eye * gaze.x, y: -0.06 + 0.3 * eye * gaze.y }, 0.13, DARK);
    context.scale(side, 1);
    context.stroke(new Path2D(brow));
    context.scale(side, 1);
  }
  context[isAgape ? "fill" : "stroke"](new Path2D(mouth));
}

function fillOutlined(context: Context, outline: string, colour: Colour): void {
  const path = new Path2D(outline);
  context.fillStyle = css(colour);
  context.stroke(path);
  context.fill(path);
}

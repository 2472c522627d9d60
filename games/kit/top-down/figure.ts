import type { Point } from "earshot";
import type { Stage } from "../camera.js";
import { type Colour, css, mix, PALETTE } from "../palette.js";
import { drawOval, fillDisc, traceLine } from "../shapes.js";

export interface Figure {
  readonly position: Point;
  readonly facing: number;
  readonly colour: Colour;
  /** By default, a shade of `colour`. */
  readonly coat?: Colour;
  /** Tells friend from foe without colour. */
  readonly wears: "mask" | "cap";
  /** How far the limbs have swung, from -1 to 1. */
  readonly swing: number;
  /** 1 when upright, less when crouching. */
  readonly size: number;
}

/** Figures are drawn larger than life on a small scale, where they would be specks. In CSS pixels a cell. */
const LEAST_SIZE = 23;
/** The chevron on a cap, which points ahead. */
const BADGE = [
  { x: 0.18, y: 0 },
  { x: -0.08, y: 0.14 },
  { x: -0.01, y: 0 },
  { x: -0.08, y: -0.14 },
];

/** The height of a figure's crown above its position, in cells. */
export function crownOf({ pixel }: Stage): number {
  return 0.48 * Math.max(1, LEAST_SIZE * pixel);
}

/** A person from above. The numbers are a sketch on a figure one cell wide that faces +x. */
export function drawFigure(stage: Stage, figure: Figure): void {
  const { position, facing, colour, coat = mix(colour, PALETTE.shadow, 0.3), wears, swing, size } = figure;
  const { context, pixel } = stage;
  const scale = size * Math.max(1, LEAST_SIZE * pixel);
  const dark = css(PALETTE.night);
  const oval = drawOval.bind(null, context);
  context.save();
  context.translate(position.x, position.y);
  context.scale(scale, scale);
  fillDisc(context, { x: 0.03, y: 0.07 }, 0.46, css(PALETTE.night, 0.35));
  context.rotate(facing);
  context.strokeStyle = dark;
  context.lineWidth = 0.07;

  for (const side of [-1, 1]) oval(0.15 + 0.12 * swing * side, 0.37 * side, 0.1, 0.09, colour);
  oval(-0.05, 0, 0.23, 0.41, coat);
  if (wears === "cap") {
    oval(0.22, 0, 0.2, 0.2, mix(PALETTE.shadow, colour, 0.3));
    oval(0, 0, 0.27, 0.27, colour);
    context.fillStyle = dark;
    traceLine(context, BADGE);
    context.fill();
  } else {
    oval(0.05, 0, 0.29, 0.28, colour);
    oval(0.17, 0, 0.07, 0.2, PALETTE.night);
    for (const side of [-1, 1]) fillDisc(context, { x: 0.19, y: 0.105 * side }, 0.062, "white");
  }
  context.restore();
}

/** Going by place and not by time, limbs keep pace with any speed and stop when their owner does. */
export function swingAt({ x, y }: Point): number {
  return Math.sin(5.5 * x + 2.8 * y);
}

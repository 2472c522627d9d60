// The few strokes that everything in the station is drawn with.
import type { Point } from "earshot";
import { type Colour, css } from "../../kit/palette.js";
import { type Pen, traceLine } from "../../kit/shapes.js";

export const ORIGIN = { x: 0, y: 0 };

/** A rectangle about a middle, with round corners. */
export function fillSlab(
  pen: Pen,
  x: number,
  y: number,
  width: number,
  height: number,
  style: string,
  corner = 0.06,
): void {
  pen.fillStyle = style;
  pen.beginPath();
  pen.roundRect(x - width / 2, y - height / 2, width, height, corner);
  pen.fill();
}

export function strokeLine(pen: Pen, points: readonly Point[], width: number, style: string): void {
  pen.strokeStyle = style;
  pen.lineWidth = width;
  traceLine(pen, points);
  pen.stroke();
}

/** `shape` is in the language of an SVG path. */
export function fillShape(pen: Pen, shape: string, colour: Colour, alpha = 1): void {
  pen.fillStyle = css(colour, alpha);
  pen.fill(new Path2D(shape));
}

export function strokeShape(pen: Pen, shape: string, width: number, colour: Colour, alpha = 1): void {
  pen.strokeStyle = css(colour, alpha);
  pen.lineWidth = width;
  pen.stroke(new Path2D(shape));
}

/** Draws a sketch that faces +x, at a place and turned to a facing. */
export function drawTurned(pen: Pen, { x, y }: Point, facing: number, draw: () => void): void {
  pen.save();
  pen.translate(x, y);
  pen.rotate(facing);
  draw();
  pen.restore();
}

/** Draws the right half of a sketch that faces +x, and then its mirror image. */
export function drawMirrored(pen: Pen, draw: (side: number) => void): void {
  for (const side of [1, -1]) {
    pen.save();
    pen.scale(1, side);
    draw(side);
    pen.restore();
  }
}

/** A number from 0 to 1 that looks random, and is always the same for the same arguments. */
export function hash(a: number, b = 0): number {
  const wave = Math.sin(127.1 * a + 311.7 * b) * 43758.5453;
  return wave - Math.floor(wave);
}

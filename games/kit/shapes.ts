import type { Point } from "earshot";
import { type Colour, css } from "./palette.js";

/** The screen's context, or that of a picture that is kept. */
export type Pen = CanvasRenderingContext2D | OffscreenCanvasRenderingContext2D;

export const FULL_TURN = 2 * Math.PI;

export function fillDisc(context: Pen, { x, y }: Point, radius: number, style: string): void {
  context.fillStyle = style;
  context.beginPath();
  context.arc(x, y, radius, 0, FULL_TURN);
  context.fill();
}

/** A share of a ring, clockwise from the top. */
export function strokeRing(
  context: Pen,
  { x, y }: Point,
  radius: number,
  width: number,
  style: string,
  share = 1,
): void {
  context.strokeStyle = style;
  context.lineWidth = width;
  context.beginPath();
  context.arc(x, y, radius, -Math.PI / 2, share * FULL_TURN - Math.PI / 2);
  context.stroke();
}

/** Outlined in the context's present stroke. */
export function drawOval(
  context: Pen,
  x: number,
  y: number,
  across: number,
  down: number,
  fill: Colour,
  turn = 0,
): void {
  context.fillStyle = css(fill);
  context.beginPath();
  context.ellipse(x, y, across, down, turn, 0, FULL_TURN);
  context.stroke();
  context.fill();
}

export function fillGlow(context: Pen, { x, y }: Point, radius: number, colour: Colour, alpha: number): void {
  const glow = context.createRadialGradient(x, y, 0, x, y, radius);
  glow.addColorStop(0, css(colour, alpha));
  glow.addColorStop(0.4, css(colour, alpha * 0.35));
  glow.addColorStop(1, css(colour, 0));
  context.fillStyle = glow;
  context.fillRect(x - radius, y - radius, 2 * radius, 2 * radius);
}

export function traceLine(context: Pen, points: readonly Point[]): void {
  context.beginPath();
  for (const { x, y } of points) context.lineTo(x, y);
}

/** Draws a sketch that is one unit across, about a point. */
export function drawAt<Context extends Pen>(
  context: Context,
  { x, y }: Point,
  size: number,
  draw: (context: Context) => void,
): void {
  context.save();
  context.translate(x, y);
  context.scale(size, size);
  draw(context);
  context.restore();
}

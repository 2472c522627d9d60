// Small shapes that mean the same wherever they are drawn. Each is about `size` across.
import type { Point } from "earshot";
import { css, PALETTE } from "../../kit/palette.js";
import { fillDisc } from "../../kit/shapes.js";
import { ISLE } from "./colours.js";

export function drawDrop(
  context: CanvasRenderingContext2D,
  { x, y }: Point,
  size: number,
  isFull = true,
): void {
  context.beginPath();
  context.moveTo(x, y - 0.65 * size);
  context.arc(x, y + 0.15 * size, 0.4 * size, -Math.PI / 6, (7 * Math.PI) / 6);
  context.closePath();
  context.fillStyle = isFull ? css(ISLE.water) : css(PALETTE.night, 0.6);
  context.strokeStyle = css(ISLE.water);
  context.lineWidth = 0.12 * size;
  context.fill();
  context.stroke();
}

export function fillHeart(
  context: CanvasRenderingContext2D,
  { x, y }: Point,
  size: number,
  style: string,
): void {
  context.fillStyle = style;
  context.beginPath();
  context.arc(x - size / 4, y, size / 3.6, 0.8 * Math.PI, 1.9 * Math.PI);
  context.arc(x + size / 4, y, size / 3.6, 1.1 * Math.PI, 0.2 * Math.PI);
  context.lineTo(x, y + 0.62 * size);
  context.fill();
}

export function drawFruit(context: CanvasRenderingContext2D, { x, y }: Point, size: number): void {
  fillDisc(context, { x, y }, 0.6 * size, css(PALETTE.night, 0.7));
  fillDisc(context, { x, y }, 0.5 * size, css(ISLE.fruit));
  fillDisc(context, { x: x + 0.2 * size, y: y - 0.45 * size }, 0.18 * size, css(ISLE.leaf));
}

export function drawBerry(context: CanvasRenderingContext2D, { x, y }: Point, size: number): void {
  for (const [across, down] of [
    [-0.25, -0.15],
    [0.25, -0.15],
    [0, 0.25],
  ])
    fillDisc(context, { x: x + across * size, y: y + down * size }, 0.29 * size, css(ISLE.berry));
}

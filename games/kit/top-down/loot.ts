// What a thief comes for, and the way out.
import type { Point } from "earshot";
import type { Stage } from "../camera.js";
import { addTag } from "../captions.js";
import { css, mix, PALETTE } from "../palette.js";
import { drawAt, fillGlow, traceLine } from "../shapes.js";
import type { Pin } from "./chart.js";

/** A cut stone, one unit across. */
const JEWEL = [
  { x: -0.26, y: -0.38 },
  { x: 0.26, y: -0.38 },
  { x: 0.5, y: -0.1 },
  { x: 0, y: 0.46 },
  { x: -0.5, y: -0.1 },
];

/** In radians a second. */
const PULSE = 2.5;

export function drawJewel(context: CanvasRenderingContext2D): void {
  context.fillStyle = css(PALETTE.loot);
  traceLine(context, JEWEL);
  context.fill();
  context.fillStyle = css(mix(PALETTE.loot, PALETTE.wood, 0.8));
  traceLine(context, [JEWEL[2], JEWEL[3], { x: 0.14, y: -0.1 }]);
  context.fill();
  context.fillStyle = "rgb(255 255 255 / 0.55)";
  traceLine(context, [JEWEL[0], JEWEL[1], JEWEL[2], JEWEL[4]]);
  context.fill();
}

export function drawLoot({ context }: Stage, { x, y }: Point, size: number, time: number): void {
  const pulse = Math.sin(PULSE * time);
  fillGlow(context, { x, y }, 1.3, PALETTE.loot, 0.35 + 0.08 * pulse);
  drawAt(context, { x, y: y + 0.04 * pulse }, size, drawJewel);
}

/** Dashed until it is open. */
export function drawExit(stage: Stage, at: Point, isOpen: boolean, time: number): void {
  const { context, pixel } = stage;
  if (isOpen) fillGlow(context, at, 2, PALETTE.exit, 0.45 + 0.15 * Math.sin(PULSE * time));
  context.save();
  context.setLineDash(isOpen ? [] : [0.16, 0.14]);
  context.strokeStyle = css(PALETTE.exit, isOpen ? 1 : 0.7);
  context.fillStyle = css(PALETTE.exit, isOpen ? 0.5 : 0.1);
  context.lineWidth = 1.5 * pixel;
  context.beginPath();
  context.roundRect(at.x - 0.38, at.y - 0.38, 0.76, 0.76, 0.14);
  context.fill();
  context.stroke();
  context.restore();
  addTag(stage, at, 0.5 / pixel + 9, isOpen ? "exit open" : "exit", PALETTE.exit);
}

export function exitPin(position: Point): Pin {
  return {
    position,
    draw(context) {
      context.strokeStyle = css(PALETTE.exit);
      context.lineWidth = 0.18;
      context.strokeRect(-0.35, -0.35, 0.7, 0.7);
    },
  };
}

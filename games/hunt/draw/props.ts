import type { Point } from "earshot";
import type { Stage } from "../../kit/camera.js";
import { drawLabel } from "../../kit/captions.js";
import { css, mix, PALETTE } from "../../kit/palette.js";
import { fillGlow, traceLine } from "../../kit/shapes.js";
import { drawPebble } from "../../kit/top-down/pebble.js";
import type { HuntView } from "../view.js";

/** A cut stone, one unit across. */
const JEWEL = [
  { x: -0.26, y: -0.38 },
  { x: 0.26, y: -0.38 },
  { x: 0.5, y: -0.1 },
  { x: 0, y: 0.46 },
  { x: -0.5, y: -0.1 },
];

export function drawProps(stage: Stage, { exits, loot, pebbles, time }: HuntView): void {
  const { context } = stage;
  const pulse = Math.sin(time * 2.5);
  for (const exit of exits) drawExit(stage, exit, loot.length === 0, pulse);
  for (const { x, y } of loot) {
    fillGlow(context, { x, y }, 1.3, PALETTE.loot, 0.35 + 0.08 * pulse);
    context.save();
    context.translate(x, y + 0.04 * pulse);
    context.scale(0.72, 0.72);
    drawJewel(context);
    context.restore();
  }
  for (const pebble of pebbles) drawPebble(stage, pebble, time);
}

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

/** Dashed until all the loot is taken. */
function drawExit(stage: Stage, at: Point, isOpen: boolean, pulse: number): void {
  const { context, pixel } = stage;
  if (isOpen) fillGlow(context, at, 2, PALETTE.exit, 0.45 + 0.15 * pulse);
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
  drawLabel(stage, at, 0.5 / pixel + 9, isOpen ? "exit open" : "exit", PALETTE.exit);
}

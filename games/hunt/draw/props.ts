import type { Stage } from "../../kit/camera.js";
import { PALETTE } from "../../kit/palette.js";
import { fillGlow } from "../../kit/shapes.js";
import { drawExit, drawJewel } from "../../kit/top-down/loot.js";
import { drawPebble } from "../../kit/top-down/pebble.js";
import type { HuntView } from "../view.js";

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

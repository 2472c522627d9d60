import type { Stage } from "../../kit/camera.js";
import { drawLabel } from "../../kit/captions.js";
import { css, PALETTE } from "../../kit/palette.js";
import { drawAt, fillGlow, strokeRing } from "../../kit/shapes.js";
import { drawExit, drawJewel } from "../../kit/top-down/loot.js";
import type { GalaView } from "../view.js";

export function drawProps(stage: Stage, { exits, haul, needed, valuables, time }: GalaView): void {
  const { context, pixel } = stage;
  const pulse = Math.sin(time * 2.5);
  for (const exit of exits) drawExit(stage, exit, haul >= needed, pulse);
  for (const { position, isAlarmed, isTaken } of valuables) {
    context.save();
    context.setLineDash([2 * pixel, 4 * pixel]);
    if (isTaken) strokeRing(context, position, 0.22, 1.5 * pixel, css(PALETTE.loot, 0.6));
    else if (isAlarmed) strokeRing(context, position, 0.72, 2 * pixel, css(PALETTE.alarm));
    context.restore();
    if (isTaken) continue;
    fillGlow(context, position, 1.3, PALETTE.loot, 0.35 + 0.08 * pulse);
    drawAt(context, position, isAlarmed ? 0.95 : 0.66, drawJewel);
    if (isAlarmed) drawLabel(stage, position, -0.75 / pixel - 10, "alarmed: worth 2", PALETTE.loot);
  }
}

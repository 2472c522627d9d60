import type { Stage } from "../../kit/camera.js";
import { addTag } from "../../kit/captions.js";
import { css, PALETTE } from "../../kit/palette.js";
import { strokeRing } from "../../kit/shapes.js";
import { drawExit, drawLoot } from "../../kit/top-down/loot.js";
import { ALARMED_WORTH } from "../rules/theft.js";
import type { GalaView } from "../view.js";

export function drawProps(stage: Stage, { exits, haul, needed, valuables, time }: GalaView): void {
  const { context, pixel } = stage;
  for (const exit of exits) drawExit(stage, exit, haul >= needed, time);
  for (const { position, isAlarmed, isTaken } of valuables) {
    context.save();
    context.setLineDash([2 * pixel, 4 * pixel]);
    if (isTaken) strokeRing(context, position, 0.22, 1.5 * pixel, css(PALETTE.loot, 0.6));
    else if (isAlarmed) strokeRing(context, position, 0.72, 2 * pixel, css(PALETTE.alarm));
    context.restore();
    if (isTaken) continue;
    drawLoot(stage, position, isAlarmed ? 0.95 : 0.66, time);
    if (isAlarmed)
      addTag(stage, position, -0.75 / pixel - 10, `alarmed: worth ${ALARMED_WORTH}`, PALETTE.loot);
  }
}

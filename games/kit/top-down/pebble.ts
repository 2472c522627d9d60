import { clamp, pointBetween } from "earshot";
import { toSeconds } from "../../clock.js";
import type { Stage } from "../camera.js";
import { css, PALETTE } from "../palette.js";
import { fillDisc, strokeRing } from "../shapes.js";
import { FLIGHT_SECONDS, type Pebble } from "../stealth/pebble.js";

export function drawPebble({ context, pixel }: Stage, { from, to, tick }: Pebble, time: number): void {
  const share = clamp((time - toSeconds(tick)) / FLIGHT_SECONDS, 0, 1);
  const { x, y } = pointBetween(from, to, share);
  strokeRing(context, to, 0.25, pixel, css(PALETTE.sound, 0.6));
  fillDisc(context, { x, y }, 0.1, css(PALETTE.night, 0.6));
  fillDisc(context, { x, y: y - 3 * share * (1 - share) }, 0.12, css(PALETTE.text));
}

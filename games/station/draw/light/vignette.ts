// How the player's state colours the whole screen.
import { toSeconds } from "../../../clock.js";
import type { Box } from "../../../kit/box.js";
import type { Stage } from "../../../kit/camera.js";
import { type Colour, css } from "../../../kit/palette.js";
import type { Pen } from "../../../kit/shapes.js";
import type { StationView } from "../../view.js";

import { heartbeatAt } from "../rhythm.js";
import { middleOf } from "../set/rooms.js";

const BLACK: Colour = [0, 0, 0];
const WOUND_SECONDS = 0.7;
const WOUND: Colour = [220, 10, 16];
const PANIC: Colour = [120, 4, 10];
/** The slats of a locker's door, in cells. */
const SLATS = { gap: 1.3, height: 0.5, alpha: 0.5 };

/** On the light map: dark corners that redden with each heartbeat. */
export function paintVignette(map: Pen, camera: Box, { tension, time }: StationView): void {
  map.globalCompositeOperation = "source-over";
  fillEdges(map, camera, BLACK, 0.45, 0.45);
  fillEdges(map, camera, PANIC, 0.7 - 0.2 * tension, tension * (0.35 + 0.3 * heartbeatAt(time, tension)));
}

/** On the light map: the slats of the locker that they look out of. */
export function paintSlats(map: Pen, camera: Box): void {
  map.fillStyle = css(BLACK, SLATS.alpha);
  for (let y = camera.top; y < camera.bottom; y += SLATS.gap)
    map.fillRect(camera.left - 1, y, camera.right - camera.left + 2, SLATS.height);
}

/** 1 at the moment of a wound, and soon 0. */
export function painOf({ player: { hurtAt }, time }: StationView): number {
  return hurtAt === null ? 0 : Math.max(0, 1 - Math.abs(time - toSeconds(hurtAt)) / WOUND_SECONDS);
}

export function drawWound({ context, camera }: Stage, view: StationView): void {
  if (painOf(view) > 0) fillEdges(context, camera, WOUND, 0.15, 0.7 * painOf(view));
}

/** The colour starts at the share `clear` of the way from the middle to a corner. */
function fillEdges(pen: Pen, box: Box, colour: Colour, clear: number, alpha: number): void {
  const { x, y } = middleOf(box);
  const shade = pen.createRadialGradient(0, 0, clear * Math.SQRT2, 0, 0, Math.SQRT2);
  shade.addColorStop(0, css(colour, 0));
  shade.addColorStop(1, css(colour, alpha));
  pen.save();
  pen.transform(box.right - x, 0, 0, box.bottom - y, x, y);
  pen.fillStyle = shade;
  pen.fillRect(-2, -2, 4, 4);
  pen.restore();
}

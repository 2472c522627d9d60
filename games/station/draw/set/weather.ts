import { boundsOf } from "../../../kit/box.js";
import type { Stage } from "../../../kit/camera.js";
import { css } from "../../../kit/palette.js";
import type { StationView } from "../../view.js";
import { COLOURS } from "../colours.js";
import { hash } from "../sketch.js";

/** How many flakes are on the screen, at the start and when the storm arrives. */
const FLAKES = { least: 260, most: 900 };
/** In cells a second. */
const WIND = { x: 7, y: 2.5 };
/** A flake is drawn as far as it flies in this many seconds. */
const STREAK = 0.03;

/** From 0 at the start to 1 when time runs out. */
export function stormOf({ time, secondsLeft }: StationView): number {
  return time / (time + secondsLeft);
}

/** The snow that blows past outside. */
export function drawSnow({ context, camera, pixel }: Stage, view: StationView): void {
  const { right, bottom } = boundsOf(view.grid);
  const wrap = (value: number, from: number, to: number): number =>
    value - (to - from) * Math.floor((value - from) / (to - from));
  context.beginPath();
  for (let flake = 0; flake < FLAKES.least + (FLAKES.most - FLAKES.least) * stormOf(view); flake++) {
    const pace = 0.5 + hash(flake, 1);
    const x = wrap(100 * hash(flake, 2) + WIND.x * pace * view.time, camera.left, camera.right);
    const y = wrap(100 * hash(flake, 3) + WIND.y * pace * view.time, camera.top, camera.bottom);
    if (x > 0 && x < right && y > 0 && y < bottom) continue;
    context.moveTo(x, y);
    context.lineTo(x - WIND.x * pace * STREAK, y - WIND.y * pace * STREAK);
  }
  context.lineWidth = 1.5 * pixel;
  context.strokeStyle = css(COLOURS.snow, 0.6);
  context.stroke();
}

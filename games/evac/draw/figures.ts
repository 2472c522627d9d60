// Seen from above, facing east, in a square one unit across. `swing` is 1 or -1, by turns.
import { type Colour, css, mix, PALETTE } from "../../kit/palette.js";
import { fillDisc } from "../../kit/shapes.js";
import { EVAC } from "./colours.js";

export type Figure = (context: CanvasRenderingContext2D, swing: number) => void;

/** Hunched, with both arms out in front. */
export const drawZombie: Figure = (context, swing) => {
  const body = mix(EVAC.zombie, PALETTE.night, 0.3);
  for (const side of [-1, 1])
    limb(context, [-0.12, 0.22 * side], [0.36 + 0.06 * swing * side, 0.19 * side], 0.13, EVAC.zombie);
  limb(context, [-0.14, -0.19], [-0.14, 0.19], 0.27, body);
  head(context, -0.02, mix(EVAC.zombie, PALETTE.text, 0.15));
};

/** Round-shouldered, with arms that swing. */
export const drawSurvivor: Figure = (context, swing) => {
  const body = mix(EVAC.survivor, PALETTE.wall, 0.45);
  for (const side of [-1, 1])
    limb(context, [-0.06, 0.22 * side], [0.13 * swing * side - 0.04, 0.25 * side], 0.12, body);
  limb(context, [-0.07, -0.15], [-0.07, 0.15], 0.24, body);
  head(context, 0.06, EVAC.survivor);
};

/** Arms flung back. */
export const drawRunaway: Figure = (context, swing) => {
  const body = mix(EVAC.afraid, PALETTE.wall, 0.25);
  for (const side of [-1, 1])
    limb(context, [-0.02, 0.17 * side], [-0.28, (0.33 + 0.05 * swing) * side], 0.11, body);
  limb(context, [-0.03, -0.13], [-0.03, 0.13], 0.24, body);
  head(context, 0.11, EVAC.afraid);
};

/** Upright, whichever way they run. */
export function drawFright(context: CanvasRenderingContext2D): void {
  limb(context, [0.38, -0.44], [0.38, -0.27], 0.1, EVAC.afraid);
  fillDisc(context, { x: 0.38, y: -0.12 }, 0.055, css(EVAC.afraid));
}

type Joint = readonly [x: number, y: number];

function limb(
  context: CanvasRenderingContext2D,
  from: Joint,
  to: Joint,
  width: number,
  colour: Colour,
): void {
  context.strokeStyle = css(colour);
  context.lineWidth = width;
  context.lineCap = "round";
  context.beginPath();
  context.moveTo(...from);
  context.lineTo(...to);
  context.stroke();
}

function head(context: CanvasRenderingContext2D, x: number, colour: Colour): void {
  fillDisc(context, { x, y: 0 }, 0.2, css(PALETTE.night, 0.55));
  fillDisc(context, { x, y: 0 }, 0.17, css(colour));
  for (const y of [-0.065, 0.065]) fillDisc(context, { x: x + 0.09, y }, 0.032, css(PALETTE.night));
}

import type { Point } from "earshot";
import type { Stage } from "../camera.js";
import { type Colour, css, mix, PALETTE } from "../palette.js";
import { fillDisc } from "../shapes.js";

const HALF = { width: 0.34, height: 0.44 };

/** A louvred cupboard, face on. Whoever is inside shows as a pair of eyes, and an outline in their colour. */
export function drawLocker(
  { context, pixel }: Stage,
  at: Point,
  isOpen: boolean,
  occupant: Colour | null,
): void {
  const { width, height } = HALF;
  context.save();
  context.translate(at.x, at.y);
  context.fillStyle = css(isOpen ? PALETTE.night : mix(PALETTE.shadow, PALETTE.steel, 0.3));
  context.strokeStyle = css(occupant ?? PALETTE.steel);
  context.lineWidth = (occupant ? 2 : 1.2) * pixel;
  context.beginPath();
  context.roundRect(-width, -height, 2 * width, 2 * height, 0.06);
  context.fill();
  context.stroke();
  context.fillStyle = css(PALETTE.steel);
  if (isOpen) context.fillRect(width - 0.06, -height - 0.06, 0.2, 2 * height + 0.12);
  else context.fillRect(0.14, 0.06, 0.07, 0.18);
  if (occupant) {
    context.fillStyle = css(PALETTE.night);
    context.fillRect(-0.27, -0.32, 0.54, 0.26);
    for (const x of [-0.12, 0.12]) fillDisc(context, { x, y: -0.19 }, 0.08, "white");
  } else if (!isOpen) {
    for (const y of [-0.3, -0.16]) context.fillRect(-0.2, y, 0.4, 0.05);
  }
  context.restore();
}

import type { Point } from "earshot";
import { type Colour, css, PALETTE } from "../palette.js";
import { fillDisc, traceLine } from "../shapes.js";
import type { Pose } from "./between.js";
import type { Pin } from "./chart.js";

const DART = [
  { x: 0.55, y: 0 },
  { x: -0.4, y: 0.38 },
  { x: -0.2, y: 0 },
  { x: -0.4, y: -0.38 },
];

export function playerPin(position: Point): Pin {
  return { position, draw: (context) => fillDisc(context, { x: 0, y: 0 }, 0.38, css(PALETTE.player)) };
}

/** An NPC, pointing the way that it faces. */
export function dartPin({ position, facing }: Pose, colour: Colour): Pin {
  return {
    position,
    draw(context) {
      context.rotate(facing);
      context.fillStyle = css(colour);
      traceLine(context, DART);
      context.fill();
    },
  };
}

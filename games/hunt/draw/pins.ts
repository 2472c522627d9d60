import type { Point } from "earshot";
import { css, PALETTE } from "../../kit/palette.js";
import { fillDisc, traceLine } from "../../kit/shapes.js";
import type { Pin } from "../../kit/top-down/chart.js";
import type { GuardView, HuntView } from "../view.js";
import { drawKey, drawUniform } from "./furnishings.js";
import { MOODS } from "./moods.js";
import { drawJewel } from "./props.js";

const DART = [
  { x: 0.55, y: 0 },
  { x: -0.4, y: 0.38 },
  { x: -0.2, y: 0 },
  { x: -0.4, y: -0.38 },
];

/** What the chart marks, each by a shape of its own. */
export function pinsOf({ exits, guards, keys, loot, player, uniforms }: HuntView): Pin[] {
  return [
    ...exits.map(exitPin),
    ...loot.map((position) => ({ position, draw: drawJewel })),
    ...keys.map(({ position }) => ({ position, draw: drawKey })),
    ...uniforms.map((position) => ({ position, draw: drawUniform })),
    ...guards.map(guardPin),
    {
      position: player.position,
      draw: (context) => fillDisc(context, { x: 0, y: 0 }, 0.38, css(PALETTE.player)),
    },
  ];
}

function exitPin(position: Point): Pin {
  return {
    position,
    draw(context) {
      context.strokeStyle = css(PALETTE.exit);
      context.lineWidth = 0.18;
      context.strokeRect(-0.35, -0.35, 0.7, 0.7);
    },
  };
}

function guardPin({ position, facing, state }: GuardView): Pin {
  return {
    position,
    draw(context) {
      context.rotate(facing);
      context.fillStyle = css(MOODS[state].colour);
      traceLine(context, DART);
      context.fill();
    },
  };
}

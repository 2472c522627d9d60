import type { Point } from "earshot";
import type { Stage } from "../../kit/camera.js";
import { css, PALETTE } from "../../kit/palette.js";
import { fillGlow, FULL_TURN, traceLine } from "../../kit/shapes.js";
import { PENTAGRAM_RADIUS } from "../rules/items.js";
import type { HauntView } from "../view.js";
import { HAUNT } from "./colours.js";
import { drawRelic } from "./relics.js";

/** How it lies on the floor: its middle's y, and its depth as a share of its width. */
const LIE = { y: 0.1, squash: 0.27 };

export function drawPentagram({ context }: Stage, { room, offered, offerings, time }: HauntView): void {
  const x = room.width / 2;
  const rim = (turns: number): Point => ({
    x: x + PENTAGRAM_RADIUS * Math.sin(turns * FULL_TURN),
    y: LIE.y + PENTAGRAM_RADIUS * LIE.squash * Math.cos(turns * FULL_TURN),
  });
  const power = 0.5 + (0.4 * offered.length) / offerings + 0.1 * Math.sin(2 * time);
  fillGlow(context, { x, y: 0 }, 2.2, HAUNT.ritual, 0.45 * power);
  traceLine(
    context,
    [0, 2, 4, 1, 3, 0].map((point) => rim(point / 5)),
  );
  context.ellipse(
    x,
    LIE.y,
    PENTAGRAM_RADIUS,
    PENTAGRAM_RADIUS * LIE.squash,
    0,
    FULL_TURN / 4,
    1.25 * FULL_TURN,
  );
  context.strokeStyle = css(HAUNT.ritual, 0.4 + 0.6 * power);
  context.lineWidth = 0.03;
  context.stroke();
  for (const [i, name] of offered.entries()) {
    const at = rim((i + 1) / offerings);
    fillGlow(context, { x: at.x, y: at.y - 0.15 }, 0.4, PALETTE.loot, 0.4);
    drawRelic(context, name, at.x, at.y, 0.8);
  }
}

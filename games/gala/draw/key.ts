// What the badges mean. All sizes are in CSS pixels.
import { pinned, type Stage } from "../../kit/camera.js";
import { keepBoxClear } from "../../kit/captions.js";
import { drawPanel, setType, write } from "../../kit/lettering.js";
import { PALETTE } from "../../kit/palette.js";
import { BADGE_RADIUS, drawBadge, RUNGS } from "./rungs.js";

const ROW = 24;
const PADDING = 6;
/** From a badge's left edge to its words. */
const LEAD = 2 * BADGE_RADIUS + 5;
/** A narrower screen has room only for the names. */
const WIDE = 760;

/** In a row along the bottom wall, or in a column at the top where there may be a chart or touch buttons. */
export function drawKey(stage: Stage): void {
  const { context, camera } = stage;
  const isColumn = camera.isFollowing || stage.width < WIDE;
  const entries = (["suspicious", "alert", "crisis"] as const).map((alert) => {
    const text = stage.width < WIDE ? alert : `${alert}: ${RUNGS[alert].meaning}`;
    return { alert, text, span: LEAD + setType(context, 600, 11, text) + 2 * PADDING };
  });
  const spans = entries.map(({ span }) => span);
  const width = isColumn ? Math.max(...spans) : spans.reduce((sum, span) => sum + span);
  const corner = isColumn ? { x: camera.left, y: camera.top } : { x: camera.right, y: camera.bottom };
  const [left, top] = isColumn ? [PADDING, PADDING] : [-width - PADDING, -ROW - 1];
  const panel = { left, top, right: left + width, bottom: top + (isColumn ? entries.length * ROW + 2 : ROW) };
  keepBoxClear(stage, corner, panel);
  pinned(stage, corner, () => {
    drawPanel(context, panel, 0.86);
    context.translate(left + PADDING + BADGE_RADIUS, top + ROW / 2);
    for (const { alert, text, span } of entries) {
      drawBadge(context, alert);
      write(context, text, LEAD - BADGE_RADIUS, 0.5, {
        colour: PALETTE.text,
        weight: 600,
        size: 11,
        align: "left",
      });
      context.translate(isColumn ? 0 : span, isColumn ? ROW : 0);
    }
  });
}

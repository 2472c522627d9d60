// What the badges mean. All sizes are in CSS pixels.
import type { Stage } from "../../kit/camera.js";
import { drawOverWorld } from "../../kit/captions.js";
import { isTouchScreen } from "../../kit/controls.js";
import type { Dock, Size } from "../../kit/dock.js";
import { drawPanel, setType, write } from "../../kit/lettering.js";
import { PALETTE } from "../../kit/palette.js";
import type { Screen } from "../../kit/screen.js";
import { BADGE_RADIUS, drawBadge, RUNGS } from "./rungs.js";

const ROW = 24;
const PADDING = 6;
/** From a badge's left edge to its words. */
const LEAD = 2 * BADGE_RADIUS + 5;
/** A narrower screen has room only for the names. */
const WIDE = 760;
const ALERTS = ["suspicious", "alert", "crisis"] as const;

/** The room that it takes in the dock: a row under the world, or a column beside it. */
export function keySizeOn({ width, height }: Screen): Size {
  return { width: 0, height: width > height ? ALERTS.length * ROW : ROW };
}

/** Outside the dock it is a row along the bottom wall, or a column at the top where there may be touch buttons. */
export function drawKey(stage: Stage, dock: Dock | null): void {
  const { context, camera } = stage;
  const isBrief = dock !== null || stage.width < WIDE;
  const isColumn = dock ? !dock.isBelow : isBrief || camera.isFollowing || isTouchScreen();
  const entries = ALERTS.map((alert) => {
    const text = isBrief ? alert : `${alert}: ${RUNGS[alert].meaning}`;
    return { alert, text, span: LEAD + setType(context, 600, 11, text) + 2 * PADDING };
  });
  const spans = entries.map(({ span }) => span);
  const width = isColumn ? Math.max(...spans) : spans.reduce((sum, span) => sum + span);
  const height = isColumn ? entries.length * ROW + 2 : ROW;
  const { left, top } =
    dock?.panel ??
    (isColumn
      ? { left: PADDING, top: PADDING }
      : { left: stage.width - width - PADDING, top: stage.height - ROW - 1 });
  drawOverWorld(stage, { left, top, right: left + width, bottom: top + height }, () => {
    drawPanel(context, { left: 0, top: 0, right: width, bottom: height }, 0.86);
    context.translate(PADDING + BADGE_RADIUS, ROW / 2);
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

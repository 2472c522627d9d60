// The alert ladder as the player reads it. Each rung has a shape of its own, as well as a colour.
import type { AlertLevel, Point } from "earshot";
import { write } from "../../kit/lettering.js";
import { type Colour, css, PALETTE } from "../../kit/palette.js";
import { FULL_TURN, traceLine } from "../../kit/shapes.js";

interface Rung {
  readonly colour: Colour;
  /** In CSS pixels. */
  readonly badge: { readonly outline: readonly Point[]; readonly mark: string; readonly drop: number } | null;
  /** For the status line. */
  readonly doing: string;
  /** What it means for the player. */
  readonly meaning: string;
}

export const BADGE_RADIUS = 10;

export const RUNGS: Readonly<Record<AlertLevel, Rung>> = {
  unaware: { colour: PALETTE.calm, badge: null, doing: "unaware", meaning: "" },
  suspicious: {
    colour: PALETTE.curious,
    badge: { outline: polygon(20, () => 7.5), mark: "?", drop: 1 },
    doing: "suspicious",
    meaning: "noticed something",
  },
  alert: {
    colour: PALETTE.hunting,
    badge: { outline: polygon(3, () => 10.5), mark: "!", drop: 0.5 },
    doing: "alert",
    meaning: "will know you",
  },
  crisis: {
    colour: PALETTE.alarm,
    badge: { outline: polygon(18, (i) => (i % 2 === 0 ? 12 : 8)), mark: "!!", drop: 1 },
    doing: "in crisis",
    meaning: "has seen you",
  },
};

/** About the origin of a context that draws in CSS pixels. */
export function drawBadge(context: CanvasRenderingContext2D, alert: AlertLevel): void {
  const { colour, badge } = RUNGS[alert];
  if (!badge) return;
  traceLine(context, badge.outline);
  context.closePath();
  context.strokeStyle = css(PALETTE.night);
  context.lineWidth = 3;
  context.stroke();
  context.fillStyle = css(colour);
  context.fill();
  write(context, badge.mark, 0, badge.drop, { colour: PALETTE.night, weight: 800, size: 11 });
}

/** With its first corner at the top. */
function polygon(corners: number, radiusOf: (corner: number) => number): Point[] {
  return Array.from({ length: corners }, (_, i) => {
    const angle = (i / corners) * FULL_TURN;
    return { x: radiusOf(i) * Math.sin(angle), y: -radiusOf(i) * Math.cos(angle) };
  });
}

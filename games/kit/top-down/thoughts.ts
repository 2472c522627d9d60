// What "see what they think" shows of any world.
import { type OccupancyMap, type Point, tracksOf, type Waypoint, type World } from "earshot";
import type { Stage } from "../camera.js";
import { type Colour, css, PALETTE } from "../palette.js";
import { strokeRing } from "../shapes.js";
import type { Easel } from "../wash.js";
import { drawHeat } from "./heat.js";

/** A hunch about a noise glows less than a hunt. */
const HUNCH = 0.65;

export function beliefsOf(npcs: World): { belief: OccupancyMap; strength: number }[] {
  return tracksOf(npcs).map(({ belief, isHunted }) => ({ belief, strength: isHunted ? 1 : HUNCH }));
}

export function drawBeliefs(stage: Stage, easel: Easel, npcs: World): void {
  for (const { belief, strength } of beliefsOf(npcs)) drawHeat(stage, easel, npcs.grid, belief, strength);
}

export function drawPath(
  { context, pixel }: Stage,
  from: Point,
  path: readonly Waypoint[],
  colour: Colour,
): void {
  if (path.length === 0) return;
  // From the goal back, so that the dots stand still while the guard walks over them.
  const points: Waypoint[] = [...path.toReversed(), from];
  context.beginPath();
  points.forEach(({ x, y }, i) => context[points[i - 1]?.link ? "moveTo" : "lineTo"](x, y));
  context.setLineDash([0, 7 * pixel]);
  // The dark edge keeps it legible on heat.
  for (const [width, style] of [
    [4, css(PALETTE.night, 0.5)],
    [2.2, css(colour)],
  ] as const) {
    context.strokeStyle = style;
    context.lineWidth = width * pixel;
    context.stroke();
  }
  context.setLineDash([]);
  strokeRing(context, points[0], 4.5 * pixel, 3.5 * pixel, css(PALETTE.night, 0.5));
  strokeRing(context, points[0], 4.5 * pixel, 1.5 * pixel, css(colour));
}

// "See what they think": the only drawing that looks past the view, into the squad.
import { distance, type Point, tracksOf, type Waypoint } from "earshot";
import type { Stage } from "../../kit/camera.js";
import { drawLabel, spacedOut } from "../../kit/captions.js";
import { type Colour, css, PALETTE } from "../../kit/palette.js";
import { strokeRing } from "../../kit/shapes.js";
import { crownOf } from "../../kit/top-down/figure.js";
import { drawHeat } from "../../kit/top-down/heat.js";
import type { Easel } from "../../kit/wash.js";
import type { HuntView } from "../view.js";
import type { World } from "../world.js";
import { MOODS } from "./moods.js";

/** A hunch about a noise glows less than a hunt. */
const HUNCH = 0.65;
/** The place of the last sighting is marked for this many seconds. */
const LAST_SEEN_SECONDS = 8;
/** In CSS pixels. */
const LABEL_GAP = 44;

export function drawBeliefs(stage: Stage, easel: Easel, { grid, squad }: World): void {
  for (const { belief, isHunted } of tracksOf(squad))
    drawHeat(stage, easel, grid, belief, isHunted ? 1 : HUNCH);
}

export function drawIntentions(stage: Stage, { guards }: HuntView, { squad }: World): void {
  const { context, pixel } = stage;
  const drop = crownOf(stage) / pixel + 11;
  for (const { id, position, state } of guards) {
    const { path } = squad.guards.find((guard) => guard.id === id)!;
    if (state !== "patrol") drawPath(stage, position, path, MOODS[state].colour);
  }
  for (const { lastKnown, spottedAt } of tracksOf(squad)) {
    if (squad.time - spottedAt > LAST_SEEN_SECONDS || guards.some(({ state }) => state === "chase")) continue;
    context.setLineDash([2 * pixel, 4 * pixel]);
    strokeRing(context, lastKnown, 0.4, 1.5 * pixel, css(PALETTE.player));
    context.setLineDash([]);
    if (guards.every(({ position }) => distance(position, lastKnown) > 1.5 * LABEL_GAP * pixel))
      drawLabel(stage, lastKnown, drop, "last seen", PALETTE.player);
  }
  const lowestFirst = guards.toSorted((a, b) => b.position.y - a.position.y);
  for (const { position, state } of spacedOut(lowestFirst, LABEL_GAP * pixel))
    drawLabel(stage, position, drop, state, MOODS[state].colour);
}

function drawPath({ context, pixel }: Stage, from: Point, path: readonly Waypoint[], colour: Colour): void {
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

// Who is looking where. Forty shaded cones would be slow and unreadable, so these are plain outlines.
import { type AlertLevel, distance, type Grid, outlineCone, type Point, pointBetween } from "earshot";
import { contains, grow } from "../../kit/box.js";
import type { Stage } from "../../kit/camera.js";
import { css, PALETTE } from "../../kit/palette.js";
import { traceLine } from "../../kit/shapes.js";
import { crownOf } from "../../kit/top-down/figure.js";
import { type GalaView, peopleIn, type Person } from "../view.js";
import { RUNGS } from "./rungs.js";

/** A glance is the first so many cells of a cone, which shows the way that somebody faces. */
const GLANCE = 1.7;
const OPACITY: Readonly<Record<AlertLevel, number>> = {
  unaware: 0.085,
  suspicious: 0.1,
  alert: 0.12,
  crisis: 0.15,
};

export function drawGlances({ context, camera }: Stage, { grid, guests }: GalaView): void {
  for (const guest of guests) {
    const { position, alert, sight } = guest;
    if (!contains(grow(camera, GLANCE), position)) continue;
    const fade = context.createRadialGradient(position.x, position.y, 0, position.x, position.y, GLANCE);
    fade.addColorStop(0, css(RUNGS[alert].colour, 0.3));
    fade.addColorStop(1, css(RUNGS[alert].colour, 0));
    context.fillStyle = fade;
    traceLine(context, outlineOf(grid, guest, Math.min(GLANCE, sight.sightRange)));
    context.fill();
  }
}

/** The cones of each rung are one shape, so the floor that nobody watches stands out however they overlap. */
export function drawWatchedFloor({ context, camera }: Stage, { grid, guests }: GalaView): void {
  const near = guests.filter(({ position, sight }) => contains(grow(camera, sight.sightRange), position));
  for (const [alert, { colour }] of Object.entries(RUNGS)) {
    context.beginPath();
    for (const guest of near.filter((each) => each.alert === alert)) {
      context.moveTo(guest.position.x, guest.position.y);
      for (const { x, y } of outlineOf(grid, guest, guest.sight.sightRange)) context.lineTo(x, y);
    }
    context.fillStyle = css(colour, OPACITY[alert as AlertLevel]);
    context.fill();
  }
}

/** A line to the player from everybody who has them in view: dashed while there is nothing to see. */
export function drawSightLines(stage: Stage, view: GalaView): void {
  const { context, pixel } = stage;
  const { player } = view;
  context.save();
  for (const { position, alert } of peopleIn(view).filter(({ isLooking }) => isLooking)) {
    const isTelling = player.theft !== null || alert === "crisis";
    const inset = Math.min(0.5, crownOf(stage) / distance(position, player.position));
    context.setLineDash(isTelling ? [] : [4 * pixel, 5 * pixel]);
    context.strokeStyle = isTelling ? css(PALETTE.alarm, 0.8) : css(PALETTE.text, 0.7);
    context.lineWidth = 1.5 * pixel;
    traceLine(
      context,
      [inset, 1 - inset].map((share) => pointBetween(position, player.position, share)),
    );
    context.stroke();
  }
  context.restore();
}

function outlineOf(grid: Grid, { position, facing, sight }: Person, range: number): Point[] {
  return outlineCone(grid, {
    position,
    facing,
    options: { sightAngle: sight.sightAngle, sightRange: range },
  });
}

// What warns of an attack, and what it sends.
import { bearing, castRay, distance, type Point, pointAt } from "earshot";
import type { Stage } from "../../kit/camera.js";
import { css, PALETTE } from "../../kit/palette.js";
import { drawAt, fillDisc, fillGlow, traceLine } from "../../kit/shapes.js";
import type { Bullet } from "../state.js";
import type { DreadView, ResidentView } from "../view.js";

/** In cells. */
const RUNWAY = { width: 0.8, overrun: 1, arrowGap: 0.6 };

/** A dashed line that closes up and thickens until the shot. */
export function drawAim(
  { context, pixel }: Stage,
  { grid }: DreadView,
  { position, sight }: ResidentView,
  at: Point,
  aim: number,
): void {
  const facing = bearing(position, at);
  context.strokeStyle = css(PALETTE.alarm);
  context.lineWidth = (1.5 + 1.5 * aim) * pixel;
  context.setLineDash([0.3, 0.5 * (1 - aim)]);
  traceLine(context, [
    position,
    pointAt(position, facing, castRay(grid, position, facing, sight.sightRange)),
  ]);
  context.stroke();
  context.setLineDash([]);
}

/** The lane that a charger is about to come down. Its bed is dark, since it always lies in a red cone. */
export function drawRunway({ context, pixel }: Stage, from: Point, to: Point, windUp: number): void {
  const length = distance(from, to) + RUNWAY.overrun;
  const half = RUNWAY.width / 2;
  drawAt(context, from, 1, () => {
    context.rotate(bearing(from, to));
    context.fillStyle = css(PALETTE.night, 0.85);
    context.fillRect(0, -half, length, RUNWAY.width);
    context.fillStyle = context.strokeStyle = css(PALETTE.alarm);
    context.fillRect(0, -half, windUp * length, RUNWAY.width);
    context.lineWidth = 2 * pixel;
    context.strokeRect(0, -half, length, RUNWAY.width);
    context.strokeStyle = css(PALETTE.text);
    for (let x = RUNWAY.arrowGap; x < length; x += RUNWAY.arrowGap) {
      const back = x - half / 2;
      traceLine(context, [
        { x: back, y: -half / 2 },
        { x, y: 0 },
        { x: back, y: half / 2 },
      ]);
      context.stroke();
    }
  });
}

export function drawBullet({ context }: Stage, { position, facing }: Bullet): void {
  fillGlow(context, position, 0.9, PALETTE.hunting, 0.8);
  context.strokeStyle = css(PALETTE.hunting, 0.7);
  context.lineWidth = 0.12;
  traceLine(context, [position, pointAt(position, facing, -0.8)]);
  context.stroke();
  fillDisc(context, position, 0.14, "white");
}

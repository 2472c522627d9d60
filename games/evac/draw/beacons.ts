import { type Beacon, bearing, distance, type Point, pointAt } from "earshot";
import { pinned, type Stage } from "../../kit/camera.js";
import { drawLabel } from "../../kit/captions.js";
import { type Colour, css, PALETTE } from "../../kit/palette.js";
import { fillDisc, strokeRing, traceLine } from "../../kit/shapes.js";
import { RANGES } from "../npcs.js";
import { anchorsOf } from "../rules/chains.js";
import type { EvacView } from "../view.js";
import { EVAC } from "./colours.js";

/** In CSS pixels, and CSS pixels a second. */
const CHEVRON = { gap: 16, size: 4, speed: 22 };
const PULSE_SECONDS = 2;

export function drawBeacons(stage: Stage, view: EvacView): void {
  const { context, pixel } = stage;
  const live = anchorsOf(view);
  const pulse = (view.time / PULSE_SECONDS) % 1;
  for (const beacon of view.beacons) {
    const { position, pointsTo, parent } = beacon;
    const isLive = live.includes(beacon);
    const colour = isLive ? EVAC.vehicle : pointsTo ? EVAC.stale : EVAC.decoy;
    fillDisc(context, position, RANGES.survivorRange, css(colour, 0.04));
    strokeRing(context, position, pulse * RANGES.survivorRange, pixel, css(colour, 0.35 * (1 - pulse)));
    if (pointsTo) drawWay(stage, position, pointsTo, colour, view.time);
    if (pointsTo && parent === "vehicle" && !isLive) drawCross(stage, pointsTo, EVAC.stale);
    drawBeacon(stage, beacon, colour, isLive);
    if (!isLive && (parent === null || parent === "vehicle"))
      drawLabel(stage, position, 18, pointsTo ? "old chain" : "decoy", colour);
  }
}

/** A diamond, which is hollow unless it leads to the vehicle. */
export function drawBeacon(
  stage: Stage,
  { position }: Pick<Beacon, "position">,
  colour: Colour,
  isLit: boolean,
): void {
  const { context } = stage;
  const size = Math.min(12, Math.max(4, 0.65 / stage.pixel));
  pinned(stage, position, () => {
    context.rotate(Math.PI / 4);
    context.fillStyle = css(isLit ? colour : PALETTE.night);
    context.strokeStyle = css(isLit ? PALETTE.text : colour);
    context.lineWidth = 1.5;
    context.fillRect(-0.65 * size, -0.65 * size, 1.3 * size, 1.3 * size);
    context.strokeRect(-0.65 * size, -0.65 * size, 1.3 * size, 1.3 * size);
  });
}

/** Chevrons that run the way that survivors will. */
export function drawWay(
  { context, pixel }: Stage,
  from: Point,
  to: Point,
  colour: Colour,
  time: number,
): void {
  const way = bearing(from, to);
  const [gap, size] = [CHEVRON.gap * pixel, CHEVRON.size * pixel];
  context.strokeStyle = css(colour, 0.75);
  context.lineWidth = 1.5 * pixel;
  for (let along = (time * CHEVRON.speed * pixel) % gap; along < distance(from, to); along += gap) {
    const tip = pointAt(from, way, along);
    traceLine(context, [
      pointAt(tip, way + 0.75 * Math.PI, size),
      tip,
      pointAt(tip, way - 0.75 * Math.PI, size),
    ]);
    context.stroke();
  }
}

export function drawCross(stage: Stage, at: Point, colour: Colour): void {
  const { context } = stage;
  pinned(stage, at, () => {
    context.strokeStyle = css(colour);
    context.lineWidth = 2.5;
    context.beginPath();
    for (const side of [-6, 6]) {
      context.moveTo(-6, side);
      context.lineTo(6, -side);
    }
    context.stroke();
  });
}

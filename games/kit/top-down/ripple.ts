// A ripple is a contour of the distance that sound travels, so it bends through doorways as the sound does.
import {
  type Acoustics,
  cellAt,
  centreOf,
  distance,
  type Grid,
  isInside,
  type Point,
  soundField,
} from "earshot";
import { type Box, boxRound } from "../box.js";
import type { Stage } from "../camera.js";
import { type Colour, css, PALETTE } from "../palette.js";
import { smoothField } from "../wash.js";
import { traceContour } from "./contour.js";
import { isWall } from "./terrain.js";

/** How far a noise has to travel to each point of a lattice. */
export interface Ripple {
  readonly box: Box;
  readonly range: number;
  readonly distances: Float32Array;
}

const DETAIL = 3;
/** A ripple takes this long to reach the end of its range, times the square root of that range. */
const SECONDS = 0.4;
/** Each ring, as a share of the leading one's radius and brightness. */
const RINGS = [
  { radius: 1, alpha: 0.75 },
  { radius: 0.8, alpha: 0.3 },
];
const STILL_RINGS = [
  { radius: 1, alpha: 0.7 },
  { radius: 0.75, alpha: 0.25 },
  { radius: 0.5, alpha: 0.18 },
  { radius: 0.25, alpha: 0.12 },
];

export function createRipple(grid: Grid, source: Point, range: number, acoustics: Acoustics): Ripple {
  const field = soundField(grid, source, range + 2, acoustics);
  // Only the detour is blended between cells, which keeps rings round where nothing is in the way.
  const detours = new Map(
    field.cells.map((cell, i) => [cell, field.distances[i] - distance(source, centreOf(grid, cell))]),
  );
  const box = boxRound([source], range);
  const detour = smoothField(box, (x, y) =>
    !isInside(grid, { x, y }) || isWall(grid, x, y) ? NaN : (detours.get(cellAt(grid, { x, y })) ?? NaN),
  );
  return sampled(source, range, detour);
}

/** Of a noise that goes through everything. */
export function createPlainRipple(source: Point, range: number): Ripple {
  return sampled(source, range, () => 0);
}

function sampled(source: Point, range: number, detour: (x: number, y: number) => number): Ripple {
  const box = boxRound([source], range);
  const columns = (box.right - box.left) * DETAIL + 1;
  const distances = new Float32Array(columns * ((box.bottom - box.top) * DETAIL + 1)).map((_, i) => {
    const point = { x: box.left + (i % columns) / DETAIL, y: box.top + Math.floor(i / columns) / DETAIL };
    return distance(source, point) + detour(point.x, point.y);
  });
  return { box, range, distances };
}

export function drawRipple(stage: Stage, ripple: Ripple, age: number, colour: Colour = PALETTE.sound): void {
  for (const { radius, alpha } of ringsAt(ripple.range, age))
    strokeContour(stage, ripple, radius, css(colour, alpha));
}

/** The rings of a noise at some age. Each radius is a share of its range. */
export function ringsAt(range: number, age: number): { radius: number; alpha: number }[] {
  const left = 1 - age / (SECONDS * Math.sqrt(range));
  if (left <= 0 || left >= 1) return [];
  return RINGS.map(({ radius, alpha }) => ({ radius: radius * (1 - left * left), alpha: alpha * left }));
}

/** Where a noise would carry, as still rings out to the end of its range. */
export function drawReach(stage: Stage, ripple: Ripple, colour: Colour): void {
  for (const { radius, alpha } of STILL_RINGS) strokeContour(stage, ripple, radius, css(colour, alpha));
}

function strokeContour(
  { context, pixel }: Stage,
  { box, range, distances }: Ripple,
  share: number,
  style: string,
): void {
  context.save();
  context.translate(box.left, box.top);
  context.scale(1 / DETAIL, 1 / DETAIL);
  context.lineWidth = 1.5 * pixel * DETAIL;
  context.lineCap = "butt";
  context.strokeStyle = style;
  context.beginPath();
  traceContour(context, distances, (box.right - box.left) * DETAIL + 1, range * share);
  context.stroke();
  context.restore();
}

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
import { type Box, boxRound, type Stage } from "../camera.js";
import { css, PALETTE } from "../palette.js";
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
  const columns = (box.right - box.left) * DETAIL + 1;
  const distances = new Float32Array(columns * ((box.bottom - box.top) * DETAIL + 1)).map((_, i) => {
    const point = { x: box.left + (i % columns) / DETAIL, y: box.top + Math.floor(i / columns) / DETAIL };
    return distance(source, point) + detour(point.x, point.y);
  });
  return { box, range, distances };
}

export function drawRipple({ context, pixel }: Stage, { box, range, distances }: Ripple, age: number): void {
  const left = 1 - age / (SECONDS * Math.sqrt(range));
  if (left <= 0 || left >= 1) return;
  context.save();
  context.translate(box.left, box.top);
  context.scale(1 / DETAIL, 1 / DETAIL);
  context.lineWidth = 1.5 * pixel * DETAIL;
  context.lineCap = "butt";
  for (const { radius, alpha } of RINGS) {
    context.strokeStyle = css(PALETTE.sound, alpha * left);
    context.beginPath();
    traceContour(context, distances, (box.right - box.left) * DETAIL + 1, range * radius * (1 - left * left));
    context.stroke();
  }
  context.restore();
}

import type { Grid } from "earshot";
import type { Box } from "../camera.js";
import { css, mix, PALETTE } from "../palette.js";
import { cellsIn, isWall } from "./terrain.js";

const SIDES = [
  { dx: 0, dy: -1, from: [0, 0], to: [1, 0] },
  { dx: 1, dy: 0, from: [1, 0], to: [1, 1] },
  { dx: 0, dy: 1, from: [0, 1], to: [1, 1] },
  { dx: -1, dy: 0, from: [0, 0], to: [0, 1] },
];
/** Bands along every face, widest first, in cells. They fade a wall from its lit rim into the night. */
const BANDS = [
  { width: 1.9, light: 0.05 },
  { width: 1.02, light: 0.15 },
];

/** Walls on a clear ground, to go over cones, heat and ripples and trim their soft edges. */
export function paintWalls(
  context: OffscreenCanvasRenderingContext2D,
  grid: Grid,
  box: Box,
  pixel: number,
): void {
  const faces = new Path2D();
  context.fillStyle = css(PALETTE.night);
  for (const [x, y] of cellsIn(box)) {
    if (!isWall(grid, x, y)) continue;
    context.fillRect(x, y, 1, 1);
    for (const { dx, dy, from, to } of SIDES) {
      if (isWall(grid, x + dx, y + dy)) continue;
      faces.moveTo(x + from[0], y + from[1]);
      faces.lineTo(x + to[0], y + to[1]);
    }
  }
  context.save();
  context.globalCompositeOperation = "source-atop";
  context.lineCap = "square";
  for (const { width, light } of [...BANDS, { width: 3 * pixel, light: 1 }]) {
    context.strokeStyle = css(mix(PALETTE.night, PALETTE.edge, light));
    context.lineWidth = width;
    context.stroke(faces);
  }
  context.restore();
}

import type { Grid } from "earshot";
import type { Box } from "../box.js";
import { css, mix, PALETTE } from "../palette.js";
import { drawWash, type Easel, smoothField } from "../wash.js";
import { cellsIn, isWall } from "./terrain.js";

const SIDES = [
  { dx: 0, dy: -1, from: [0, 0], to: [1, 0] },
  { dx: 1, dy: 0, from: [1, 0], to: [1, 1] },
  { dx: 0, dy: 1, from: [0, 1], to: [1, 1] },
  { dx: -1, dy: 0, from: [0, 0], to: [0, 1] },
];
/** Solid rock fades into the night. This is how much of a wall's colour is left at each depth. */
const FADE = [1, 0.8, 0.42, 0.16];
const DETAIL = 3;
const HATCH_GAP = 1 / 3;

/** Needs a clear canvas. */
export function paintWalls(
  context: OffscreenCanvasRenderingContext2D,
  easel: Easel,
  grid: Grid,
  box: Box,
  pixel: number,
): void {
  for (const [x, y] of cellsIn(box)) if (isWall(grid, x, y)) context.fillRect(x, y, 1, 1);

  const shade = smoothField(box, (x, y) => FADE[depthOf(grid, x, y)] ?? 0);
  context.save();
  context.globalCompositeOperation = "source-atop";
  drawWash(context, easel, box, DETAIL, (x, y, dab) => dab(mix(PALETTE.night, PALETTE.wall, shade(x, y)), 1));
  hatch(context, box, pixel);
  context.strokeStyle = css(PALETTE.edge);
  context.lineWidth = 2 * pixel;
  context.lineCap = "square";
  context.stroke(facesOf(box, (x, y) => isWall(grid, x, y)));
  context.restore();
}

/** The sides at which solid cells meet others. */
export function facesOf(box: Box, isSolid: (x: number, y: number) => boolean): Path2D {
  const faces = new Path2D();
  for (const [x, y] of cellsIn(box)) {
    if (!isSolid(x, y)) continue;
    for (const { dx, dy, from, to } of SIDES) {
      if (isSolid(x + dx, y + dy)) continue;
      faces.moveTo(x + from[0], y + from[1]);
      faces.lineTo(x + to[0], y + to[1]);
    }
  }
  return faces;
}

/** As on a plan, which tells wall from floor where the two are of one shade. */
function hatch(
  context: OffscreenCanvasRenderingContext2D,
  { left, top, right, bottom }: Box,
  pixel: number,
): void {
  context.strokeStyle = css(PALETTE.night, 0.4);
  context.lineWidth = pixel;
  for (let sum = left + top; sum < right + bottom; sum += HATCH_GAP) {
    context.beginPath();
    context.moveTo(sum - top, top);
    context.lineTo(sum - bottom, bottom);
    context.stroke();
  }
}

/** How many steps a cell is from the nearest that is not wall, as far as the fade goes. */
function depthOf(grid: Grid, x: number, y: number): number {
  for (let depth = 0; depth < FADE.length; depth++) {
    for (let dy = -depth; dy <= depth; dy++) {
      const stride = Math.abs(dy) === depth ? 1 : 2 * depth;
      for (let dx = -depth; dx <= depth; dx += stride) if (!isWall(grid, x + dx, y + dy)) return depth;
    }
  }
  return FADE.length;
}

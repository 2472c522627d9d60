// The floor, its light and its furniture: all that lies under cones and heat.
import { distance, getCell, type Grid } from "earshot";
import type { Box } from "../camera.js";
import { css, mix, PALETTE } from "../palette.js";
import { drawWash, type Easel, smoothField } from "../wash.js";
import { cellsIn, isWall, lightField } from "./terrain.js";

const DETAIL = 3;
/** How much a wall darkens the floor at its foot, and a lamp warms the floor below it. */
const WALL_SHADE = 0.6;
const WARMTH = 0.2;
const FURNITURE = { inset: 0.1, rounding: 0.18, shadow: 0.12 };

export function paintGround(
  context: OffscreenCanvasRenderingContext2D,
  easel: Easel,
  grid: Grid,
  box: Box,
  pixel: number,
): void {
  const light = lightField(grid, box);
  const walls = smoothField(box, (x, y) => Number(isWall(grid, x, y)));
  const lamps = grid.lights.filter(({ on }) => on);
  const warmth = smoothField(box, (x, y) =>
    lamps.reduce(
      (most, { position, radius }) => Math.max(most, 1 - distance(position, { x, y }) / radius),
      0,
    ),
  );
  drawWash(context, easel, box, DETAIL, (x, y, dab) => {
    const brightness = light(x, y) || 0;
    const plain = mix(PALETTE.shadow, PALETTE.floor, brightness);
    const lit = mix(plain, PALETTE.lamplight, WARMTH * brightness * brightness * warmth(x, y));
    dab(mix(lit, PALETTE.night, WALL_SHADE * walls(x, y)), 1);
  });

  context.fillStyle = css(PALETTE.calm, 0.035);
  for (let x = box.left; x < box.right; x++) context.fillRect(x, box.top, pixel, box.bottom - box.top);
  for (let y = box.top; y < box.bottom; y++) context.fillRect(box.left, y, box.right - box.left, pixel);
  paintFurniture(context, grid, box, pixel);
}

function paintFurniture(
  context: OffscreenCanvasRenderingContext2D,
  grid: Grid,
  box: Box,
  pixel: number,
): void {
  const isLow = (x: number, y: number): boolean => getCell(grid, { x, y }).terrain === "low";
  const { inset, rounding, shadow } = FURNITURE;
  const shape = new Path2D();
  for (const [x, y] of cellsIn(box)) {
    if (!isLow(x, y)) continue;
    // Each cell reaches over its neighbours, so that a table of many cells is one shape.
    for (const [across, down] of [
      [1, 1],
      [2, 1],
      [1, 2],
      [2, 2],
    ]) {
      const isWhole =
        isLow(x + across - 1, y) && isLow(x, y + down - 1) && isLow(x + across - 1, y + down - 1);
      if (isWhole) shape.roundRect(x + inset, y + inset, across - 2 * inset, down - 2 * inset, rounding);
    }
  }
  context.save();
  context.translate(0, shadow);
  context.fillStyle = css(PALETTE.night, 0.45);
  context.fill(shape);
  context.restore();
  context.strokeStyle = css(PALETTE.edge, 0.7);
  context.lineWidth = 2 * pixel;
  context.stroke(shape);
  context.fillStyle = css(PALETTE.furniture);
  context.fill(shape);
}

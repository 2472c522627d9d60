// The floor and its light: all that lies under cones and heat.
import { createRandom, distance, type Grid, randomFloat } from "earshot";
import type { Box } from "../box.js";
import { css, mix, PALETTE } from "../palette.js";
import { drawWash, type Easel, smoothField } from "../wash.js";
import { cellsIn, isWall, lightField } from "./terrain.js";

const DETAIL = 3;
/** How much a wall darkens the floor at its foot, and a lamp warms the floor below it. */
const WALL_SHADE = 0.6;
const WARMTH = 0.9;
/** How pale the lines between tiles are, and the most that one tile is paler than another. */
const GROUT = 0.028;
const GRAIN = 0.022;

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
    const lit = mix(plain, PALETTE.lamplit, WARMTH * brightness * warmth(x, y));
    dab(mix(lit, PALETTE.night, WALL_SHADE * walls(x, y)), 1);
  });
  paintTiles(context, grid, box, pixel);
}

function paintTiles(context: OffscreenCanvasRenderingContext2D, grid: Grid, box: Box, pixel: number): void {
  context.fillStyle = css(PALETTE.calm, GROUT);
  for (let x = box.left; x < box.right; x++) context.fillRect(x, box.top, pixel, box.bottom - box.top);
  for (let y = box.top; y < box.bottom; y++) context.fillRect(box.left, y, box.right - box.left, pixel);
  context.fillStyle = css(PALETTE.calm);
  for (const [x, y] of cellsIn(box)) {
    context.globalAlpha = GRAIN * randomFloat(createRandom(y * grid.width + x));
    context.fillRect(x, y, 1, 1);
  }
}

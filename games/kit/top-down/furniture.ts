// Low cells, which stop people but not their sight.
import type { Grid } from "earshot";
import type { Box } from "../box.js";
import { css, mix, PALETTE } from "../palette.js";
import { cellsIn, isLowWall, windowAt } from "./terrain.js";

const FURNITURE = { inset: 0.1, rounding: 0.18, shadow: 0.12 };

export function paintWindows(
  context: OffscreenCanvasRenderingContext2D,
  grid: Grid,
  box: Box,
  pixel: number,
): void {
  for (const [x, y] of cellsIn(box)) {
    const lie = windowAt(grid, x, y);
    if (!lie) continue;
    context.fillStyle = css(mix(PALETTE.shadow, PALETTE.sound, 0.1), 0.8);
    context.fillRect(x, y, 1, 1);
    context.fillStyle = css(PALETTE.sound, 0.6);
    for (const pane of [0, 0.5 - pixel / 2, 1 - pixel]) {
      if (lie === "across") context.fillRect(x, y + pane, 1, pixel);
      else context.fillRect(x + pane, y, pixel, 1);
    }
  }
}

export function paintFurniture(
  context: OffscreenCanvasRenderingContext2D,
  grid: Grid,
  box: Box,
  pixel: number,
): void {
  const isLow = (x: number, y: number): boolean => isLowWall(grid, x, y) && !windowAt(grid, x, y);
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
  context.strokeStyle = css(PALETTE.wood, 0.55);
  context.lineWidth = 2 * pixel;
  context.stroke(shape);
  context.fillStyle = css(PALETTE.furniture);
  context.fill(shape);
}

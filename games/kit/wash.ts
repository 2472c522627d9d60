// Anything soft (light, cones, heat) is a small picture, a few pixels a cell, that the canvas stretches.
// That is far cheaper than blur or shadows on a machine with no GPU.
import type { Box } from "./box.js";
import type { Colour } from "./palette.js";

/** Colours one sample. One that is left alone stays clear. */
export type Dab = (colour: Colour, alpha: number) => void;

/** Somewhere to paint washes, to be kept from frame to frame. */
export type Easel = OffscreenCanvasRenderingContext2D;

export function createEasel(): Easel {
  return new OffscreenCanvas(1, 1).getContext("2d", { willReadFrequently: true })!;
}

/** Covers a box of whole cells with what `paint` says is at each of `detail` × `detail` points in every cell. */
export function drawWash(
  context: CanvasDrawImage,
  easel: Easel,
  { left, top, right, bottom }: Box,
  detail: number,
  paint: (x: number, y: number, dab: Dab) => void,
): void {
  const image = new ImageData((right - left) * detail, (bottom - top) * detail);
  const { data, width, height } = image;
  let at = 0;
  const dab: Dab = (colour, alpha) => {
    data[at] = colour[0];
    data[at + 1] = colour[1];
    data[at + 2] = colour[2];
    data[at + 3] = alpha * 255;
  };
  for (let row = 0.5; row < height; row++) {
    for (let column = 0.5; column < width; column++, at += 4)
      paint(left + column / detail, top + row / detail, dab);
  }
  Object.assign(easel.canvas, { width, height });
  easel.putImageData(image, 0, 0);
  context.drawImage(easel.canvas, left, top, right - left, bottom - top);
}

/**
 * Reads a value once for each cell in and round a box, and gives it at any point as a smooth blend of
 * the four nearest. Cells whose value is NaN, such as walls, are left out, so nothing bleeds through them.
 */
export function smoothField(
  box: Box,
  valueIn: (x: number, y: number) => number,
): (x: number, y: number) => number {
  const [left, top] = [box.left - 0.5, box.top - 0.5];
  const width = box.right - box.left + 2;
  const values = new Float32Array(width * (box.bottom - box.top + 2));
  for (let i = 0; i < values.length; i++)
    values[i] = valueIn(left + (i % width), top + Math.floor(i / width));
  return (x, y) => {
    const column = Math.floor(x - left);
    const row = Math.floor(y - top);
    const across = x - left - column;
    const down = y - top - row;
    let sum = 0;
    let weights = 0;
    for (let corner = 0; corner < 4; corner++) {
      const value = values[(row + (corner >> 1)) * width + column + (corner & 1)];
      if (Number.isNaN(value)) continue;
      const weight = (corner & 1 ? across : 1 - across) * (corner >> 1 ? down : 1 - down);
      sum += value * weight;
      weights += weight;
    }
    return sum / weights;
  };
}

import type { Colour } from "../../games/kit/palette.js";
import { create } from "./page.js";

/** A canvas that is filled pixel by pixel, which for a large map is far quicker than drawing each cell. */
export function drawPixels(
  width: number,
  height: number,
  colourAt: (x: number, y: number) => Colour,
): HTMLCanvasElement {
  const image = new ImageData(width, height);
  const { data } = image;
  for (let y = 0, i = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      const colour = colourAt(x, y);
      data[i++] = colour[0];
      data[i++] = colour[1];
      data[i++] = colour[2];
      data[i++] = 255;
    }
  }
  const canvas = Object.assign(create("canvas"), { width, height });
  canvas.getContext("2d")!.putImageData(image, 0, 0);
  return canvas;
}

import type { KeyNames, Screen } from "../../games/kit/screen.js";

/** Gives the canvas one pixel for each of the screen's, whatever its size and density are now. */
export function fitScreen(canvas: HTMLCanvasElement, keyNames?: KeyNames): Screen {
  const density = devicePixelRatio;
  const box = canvas.getBoundingClientRect();
  const [width, height] = [box.width, box.height].map((side) => Math.max(1, Math.round(side * density)));
  if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
  const context = canvas.getContext("2d", { alpha: false })!;
  return { context, width: width / density, height: height / density, density, keyNames };
}

export function nextFrame(): Promise<number> {
  return new Promise(requestAnimationFrame);
}

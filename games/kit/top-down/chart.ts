// A small map in the corner, for a level that does not fit on the screen.
import type { Grid, Point } from "earshot";
import { type Box, contains } from "../box.js";
import { pinned, type Stage } from "../camera.js";
import { keepBoxClear } from "../captions.js";
import { css, mix, PALETTE } from "../palette.js";
import { drawAt } from "../shapes.js";
import { createEasel, drawWash } from "../wash.js";
import { isWall } from "./terrain.js";

export interface Chart {
  readonly box: Box;
  readonly picture: OffscreenCanvas;
}

/** Something to mark. It draws itself about the origin, on a scale where it is one unit across. */
export interface Pin {
  readonly position: Point;
  draw(context: CanvasRenderingContext2D): void;
}

/** In CSS pixels, but for `share`, which is of the screen's shorter side. */
const SIZE = { most: 170, share: 0.36, margin: 12, padding: 4, pin: 9 };
const FADED = 0.25;
/** A larger area is charted more coarsely than this many samples a side. */
const MOST_SAMPLES = 256;

export function createChart(grid: Grid, box: Box): Chart {
  const step = Math.ceil(Math.max(box.right - box.left, box.bottom - box.top) / MOST_SAMPLES);
  const [right, bottom] = [box.right - box.left, box.bottom - box.top].map((side) => Math.ceil(side / step));
  const picture = new OffscreenCanvas(right, bottom);
  const floor = mix(PALETTE.floor, PALETTE.edge, 0.3);
  drawWash(picture.getContext("2d")!, createEasel(), { left: 0, top: 0, right, bottom }, 1, (x, y, dab) => {
    if (!isWall(grid, box.left + x * step, box.top + y * step)) dab(floor, 1);
  });
  return { box, picture };
}

/** It fades while `focus` is behind it. It leaves `headroom` CSS pixels above it for the page's options. */
export function drawChart(
  stage: Stage,
  { box, picture }: Chart,
  pins: readonly Pin[],
  focus: Point,
  headroom = 0,
): void {
  const { context, camera } = stage;
  const { most, share, margin, padding, pin } = SIZE;
  const longest = Math.min(most, share * Math.min(stage.width, stage.height));
  const scale = longest / Math.max(box.right - box.left, box.bottom - box.top);
  const [width, height] = [(box.right - box.left) * scale, (box.bottom - box.top) * scale];
  const corner = { x: camera.right, y: camera.top + headroom * stage.pixel };
  keepBoxClear(stage, corner, {
    left: -width - margin - padding,
    top: 0,
    right: 0,
    bottom: height + margin + padding,
  });
  pinned(stage, corner, () => {
    const [inset, drop] = [(camera.right - focus.x) / stage.pixel, (focus.y - corner.y) / stage.pixel];
    if (inset < width + 3 * margin && drop < height + 3 * margin) context.globalAlpha = FADED;
    context.translate(-width - margin, margin);
    context.beginPath();
    context.roundRect(-padding, -padding, width + 2 * padding, height + 2 * padding, 6);
    context.fillStyle = css(PALETTE.night);
    context.strokeStyle = css(PALETTE.edge, 0.5);
    context.lineWidth = 1;
    context.fill();
    context.stroke();
    context.clip();
    context.imageSmoothingEnabled = false;
    context.drawImage(picture, 0, 0, width, height);

    context.scale(scale, scale);
    context.translate(-box.left, -box.top);
    context.fillStyle = css(PALETTE.calm, 0.08);
    context.fillRect(camera.left, camera.top, camera.right - camera.left, camera.bottom - camera.top);
    for (const mark of pins)
      if (contains(box, mark.position)) drawAt(context, mark.position, pin / scale, () => mark.draw(context));
  });
}

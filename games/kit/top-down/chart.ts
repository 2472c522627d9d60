// A small map in the corner, for a level that does not fit on the screen.
import type { Grid, Point } from "earshot";
import { type Box, contains } from "../box.js";
import type { Stage } from "../camera.js";
import { drawOverWorld } from "../captions.js";
import type { Dock } from "../dock.js";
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
const SIZE = { most: 170, share: 0.36, margin: 8, padding: 4, pin: 9 };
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

/** It goes in the dock, or else in the top right corner, under `headroom` CSS pixels for the page's options. */
export function drawChart(
  stage: Stage,
  { box, picture }: Chart,
  pins: readonly Pin[],
  dock: Dock | null,
  headroom = 0,
): void {
  const { context, camera } = stage;
  const { most, share, margin, padding, pin } = SIZE;
  const side = Math.min(most, share * Math.min(stage.width, stage.height)) + 2 * padding;
  const [right, top] = [stage.width - margin, margin + headroom];
  const room = dock?.chart ?? { left: right - side, top, right, bottom: top + side };
  const scale = Math.min(
    (room.right - room.left - 2 * padding) / (box.right - box.left),
    (room.bottom - room.top - 2 * padding) / (box.bottom - box.top),
  );
  const [width, height] = [(box.right - box.left) * scale, (box.bottom - box.top) * scale];
  const left = dock ? room.left : room.right - width - 2 * padding;
  const frame = {
    left,
    top: room.top,
    right: left + width + 2 * padding,
    bottom: room.top + height + 2 * padding,
  };
  drawOverWorld(stage, frame, () => {
    context.translate(padding, padding);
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

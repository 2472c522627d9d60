// The terrain from close up. It is painted again only when the camera moves.
import { type Grid, isBlocked } from "earshot";
import { boundsOf, grow, overlap } from "../../kit/box.js";
import { setStage, type Stage } from "../../kit/camera.js";
import { css, PALETTE } from "../../kit/palette.js";
import { paintThinWalls } from "../../kit/top-down/thin-walls.js";
import { EVAC } from "./colours.js";

export interface Backdrop {
  readonly context: CanvasRenderingContext2D;
  /** The camera that it was painted for. */
  framed: string;
}

/** A square's corners, clockwise. */
const CORNER_X = [0, 1, 1, 0];
const CORNER_Y = [0, 0, 1, 1];
/** In cells. */
const GRATICULE = 8;

export function createBackdrop(): Backdrop {
  return { context: document.createElement("canvas").getContext("2d", { alpha: false })!, framed: "" };
}

export function drawGround(stage: Stage, backdrop: Backdrop, grid: Grid): void {
  const { context, camera } = stage;
  const framed = JSON.stringify(camera);
  if (backdrop.framed !== framed) {
    const { width, height } = context.canvas;
    Object.assign(backdrop.context.canvas, { width, height });
    paint(setStage({ ...stage, context: backdrop.context }, camera), grid);
    backdrop.framed = framed;
  }
  context.save();
  context.resetTransform();
  context.drawImage(backdrop.context.canvas, 0, 0);
  context.restore();
}

function paint({ context, camera, pixel }: Stage, grid: Grid): void {
  const { left, top, right, bottom } = grow(camera, 1);
  context.fillStyle = css(PALETTE.night);
  context.fillRect(left, top, right - left, bottom - top);
  const box = overlap(grow(camera, 1), boundsOf(grid));
  if (!box) return;
  context.beginPath();
  context.rect(0, 0, grid.width, grid.height);
  context.clip();
  context.fillStyle = css(EVAC.ground);
  context.fill();
  context.fillStyle = css(PALETTE.edge, 0.06);
  for (let x = box.left - (box.left % GRATICULE); x < box.right; x += GRATICULE)
    context.fillRect(x, box.top, pixel, box.bottom - box.top);
  for (let y = box.top - (box.top % GRATICULE); y < box.bottom; y += GRATICULE)
    context.fillRect(box.left, y, box.right - box.left, pixel);

  // A row at a time, because one path for the whole screen fills far more slowly.
  const rim = new Path2D();
  context.fillStyle = context.strokeStyle = css(EVAC.rock);
  for (let y = box.top - 1; y < box.bottom; y++) {
    context.beginPath();
    for (let x = box.left - 1; x < box.right; x++) traceRock(context, rim, grid, x, y, pixel);
    context.fill();
  }
  context.strokeStyle = css(PALETTE.edge, 0.55);
  context.lineWidth = pixel;
  context.stroke(rim);
  context.lineWidth = 2 * pixel;
  context.strokeRect(0, 0, grid.width, grid.height);
  paintThinWalls(context, grid, box, pixel);
}

/** Marching squares, between the centres of four cells. It reaches `bleed` into the next row, to leave no seam. */
function traceRock(rock: CanvasPath, rim: CanvasPath, grid: Grid, x: number, y: number, bleed: number): void {
  const isRock = (corner: number): boolean =>
    isBlocked(grid, {
      x: Math.min(Math.max(x + CORNER_X[corner], 0), grid.width - 1),
      y: Math.min(Math.max(y + CORNER_Y[corner], 0), grid.height - 1),
    });
  const corners = [isRock(0), isRock(1), isRock(2), isRock(3)];
  const first = corners.indexOf(true);
  if (first < 0) return;
  for (let i = 0; i < 4; i++) {
    const [corner, next] = [(first + i) % 4, (first + i + 1) % 4];
    const [cornerX, cornerY] = [x + 0.5 + CORNER_X[corner], y + 0.5 + CORNER_Y[corner]];
    if (corners[corner]) rock[i === 0 ? "moveTo" : "lineTo"](cornerX, cornerY + bleed * CORNER_Y[corner]);
    if (corners[corner] === corners[next]) continue;
    const edgeX = (cornerX + x + 0.5 + CORNER_X[next]) / 2;
    const edgeY = (cornerY + y + 0.5 + CORNER_Y[next]) / 2;
    rock.lineTo(edgeX, edgeY + bleed * CORNER_Y[corner] * CORNER_Y[next]);
    rim[corners[corner] ? "moveTo" : "lineTo"](edgeX, edgeY);
  }
}

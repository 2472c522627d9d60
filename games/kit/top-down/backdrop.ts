// The level is painted once for a little more than the screen, and again only when that goes stale.
import type { Grid } from "earshot";
import { type Box, boxRound, contains, type Stage } from "../camera.js";
import { createEasel, type Easel } from "../wash.js";
import { paintFurniture, paintWindows } from "./furniture.js";
import { paintGround } from "./ground.js";
import { paintWalls } from "./walls.js";

export interface Backdrop {
  readonly ground: OffscreenCanvas;
  /** What goes over cones, heat and ripples, and trims their soft edges. */
  readonly solids: OffscreenCanvas;
  readonly easel: Easel;
  painted: { readonly box: Box; readonly scale: number; readonly revision: number } | null;
}

/** How far a following camera can move before the next painting, in cells. */
const SLACK = 6;

export function createBackdrop(): Backdrop {
  return {
    ground: new OffscreenCanvas(1, 1),
    solids: new OffscreenCanvas(1, 1),
    easel: createEasel(),
    painted: null,
  };
}

export function drawBackdrop(stage: Stage, backdrop: Backdrop, grid: Grid, layer: "ground" | "solids"): void {
  const { context, camera } = stage;
  const { left, top } = freshen(stage, backdrop, grid);
  // Pixel for pixel, which is a plain copy. Through the camera's transform, rounding would make it a resampling.
  context.save();
  context.resetTransform();
  context.drawImage(
    backdrop[layer],
    Math.round((left - camera.left) * camera.scale),
    Math.round((top - camera.top) * camera.scale),
  );
  context.restore();
}

function freshen({ camera, pixel }: Stage, backdrop: Backdrop, grid: Grid): Box {
  const { painted } = backdrop;
  const { scale } = camera;
  const corners = [
    { x: camera.left, y: camera.top },
    { x: camera.right, y: camera.bottom },
  ];
  const isFresh = painted?.scale === scale && painted.revision === grid.revision;
  if (isFresh && corners.every((corner) => contains(painted.box, corner))) return painted.box;

  const box = boxRound(corners, camera.isFollowing ? SLACK : 0);
  const blank = (canvas: OffscreenCanvas, alpha: boolean): OffscreenCanvasRenderingContext2D => {
    Object.assign(canvas, { width: (box.right - box.left) * scale, height: (box.bottom - box.top) * scale });
    const context = canvas.getContext("2d", { alpha })!;
    context.setTransform(scale, 0, 0, scale, -box.left * scale, -box.top * scale);
    return context;
  };
  paintGround(blank(backdrop.ground, false), backdrop.easel, grid, box, pixel);
  const solids = blank(backdrop.solids, true);
  paintWalls(solids, backdrop.easel, grid, box, pixel);
  paintWindows(solids, grid, box, pixel);
  paintFurniture(solids, grid, box, pixel);
  backdrop.painted = { box, scale, revision: grid.revision };
  return box;
}

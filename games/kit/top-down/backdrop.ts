// The level is painted in square panels that are kept while they are near the screen. One is painted ahead
// on each frame, so a moving camera never stalls, and a door repaints only those whose light it changed.
import { getCell, type Grid, lightAt } from "earshot";
import { type Box, grow, overlap } from "../box.js";
import type { Stage } from "../camera.js";
import { createEasel } from "../wash.js";
import { paintFurniture, paintWindows } from "./furniture.js";
import { paintGround } from "./ground.js";
import { cellsIn } from "./terrain.js";
import { paintThinWalls } from "./thin-walls.js";
import { paintWalls } from "./walls.js";

export interface Backdrop {
  readonly panels: Map<string, Panel>;
  readonly painter: Painter;
}

/** How a level looks. */
export interface Painter {
  /** Paints at least `box` on both layers, in cells. `pixel` is a CSS pixel. */
  paint(layers: Record<Layer, OffscreenCanvasRenderingContext2D>, grid: Grid, box: Box, pixel: number): void;
  /** All that can change and that the picture of `box` depends on. */
  spell(grid: Grid, box: Box): string;
}

type Layer = "ground" | "solids";

interface Panel {
  readonly box: Box;
  readonly scale: number;
  readonly ground: OffscreenCanvas;
  /** What goes over cones, heat and ripples, and trims their soft edges. */
  readonly solids: OffscreenCanvas;
  /** The cells that it was painted from, and the last revision of the grid known to have them. */
  readonly cells: string;
  revision: number;
}

/** In cells: a panel's side, and how far beyond the screen panels are painted and kept. */
const PANEL = { side: 8, ahead: 4, kept: 12 };

export function createBackdrop(painter = createPlainPainter()): Backdrop {
  return { panels: new Map(), painter };
}

/** Call this once a frame, before drawing either layer. */
export function freshenBackdrop(stage: Stage, { panels, painter }: Backdrop, grid: Grid): void {
  const { camera } = stage;
  for (const [key, panel] of panels) {
    const isStale = panel.revision !== grid.revision && panel.cells !== painter.spell(grid, panel.box);
    if (isStale || panel.scale !== camera.scale || !overlap(panel.box, grow(camera, PANEL.kept)))
      panels.delete(key);
    panel.revision = grid.revision;
  }

  const { side, ahead } = PANEL;
  const near = grow(camera, ahead);
  let hasPainted = false;
  for (let top = Math.floor(near.top / side) * side; top < near.bottom; top += side) {
    for (let left = Math.floor(near.left / side) * side; left < near.right; left += side) {
      const [key, box] = [`${left},${top}`, { left, top, right: left + side, bottom: top + side }];
      if (panels.has(key) || (hasPainted && !overlap(box, camera))) continue;
      panels.set(key, paintPanel(stage, painter, grid, box));
      hasPainted = true;
    }
  }
}

export function drawBackdrop({ context, camera }: Stage, { panels }: Backdrop, layer: Layer): void {
  // Pixel for pixel, which is a plain copy. Through the camera's transform, rounding would make it a resampling.
  context.save();
  context.resetTransform();
  for (const panel of panels.values()) {
    const [x, y] = [panel.box.left - camera.left, panel.box.top - camera.top];
    if (overlap(panel.box, camera))
      context.drawImage(panel[layer], Math.round(x * camera.scale), Math.round(y * camera.scale));
  }
  context.restore();
}

function paintPanel({ camera: { scale }, pixel }: Stage, painter: Painter, grid: Grid, box: Box): Panel {
  const [ground, solids] = [false, true].map((alpha) => {
    const context = new OffscreenCanvas(PANEL.side * scale, PANEL.side * scale).getContext("2d", { alpha })!;
    context.setTransform(scale, 0, 0, scale, -box.left * scale, -box.top * scale);
    return context;
  });
  // A cell past each edge, so that neighbours meet without a seam.
  painter.paint({ ground, solids }, grid, grow(box, 1), pixel);
  return {
    box,
    scale,
    ground: ground.canvas,
    solids: solids.canvas,
    cells: painter.spell(grid, box),
    revision: grid.revision,
  };
}

function createPlainPainter(): Painter {
  const easel = createEasel();
  return {
    paint({ ground, solids }, grid, box, pixel) {
      paintGround(ground, easel, grid, box, pixel);
      paintWalls(solids, easel, grid, box, pixel);
      paintWindows(solids, grid, box, pixel);
      paintFurniture(solids, grid, box, pixel);
      paintThinWalls(solids, grid, box, pixel);
    },
    spell: spellCells,
  };
}

function spellCells(grid: Grid, box: Box): string {
  return Array.from(
    cellsIn(grow(box, 1)),
    ([x, y]) => getCell(grid, { x, y }).terrain + lightAt(grid, { x, y }),
  ).join();
}

// On a phone, the panels and the touch buttons get a part of the canvas to themselves, so that they cover nothing.
// It is at the bottom or on the right, which leaves the world's corner at the canvas's origin. Sizes are in CSS pixels.
import type { Box } from "./box.js";
import type { Stage } from "./camera.js";
import { css, PALETTE } from "./palette.js";
import type { Screen } from "./screen.js";

export interface Size {
  readonly width: number;
  readonly height: number;
}

export interface Dock {
  /** Otherwise it is on the right. */
  readonly isBelow: boolean;
  /** What is left for the world. */
  readonly world: Size;
  readonly chart: Box;
  /** For the game's own panel. */
  readonly panel: Box;
}

const NO_PANEL: Size = { width: 0, height: 0 };
/** A screen that is narrower than this has its dock at the bottom, and one that is lower has it on the right. */
const SMALL = { width: 560, height: 400 };
/** The style sheet lays the touch buttons out to fit these: three in a row, or two abreast in a column. */
const ROW = { height: 92, buttons: 196 };
const COLUMN = { width: 144, chart: 72 };
/** A lower screen would have too little left above a dock. */
const LEAST_HEIGHT = 340;
const GAP = 8;

/** Null where there is room to lay panels over the world, or too little to give any up. `panel` is the room that one needs. */
export function dockOf({ width, height }: Screen, panel = NO_PANEL): Dock | null {
  if (width < SMALL.width && height >= Math.max(width, LEAST_HEIGHT)) {
    const row = height - ROW.height;
    const top = row - (panel.height && panel.height + GAP);
    return {
      isBelow: true,
      world: { width, height: top },
      panel: { left: GAP, top: top + GAP, right: width - GAP, bottom: row },
      chart: { left: GAP, top: row + GAP, right: width - ROW.buttons - GAP, bottom: height - GAP },
    };
  }
  if (width < SMALL.width || height >= SMALL.height) return null;
  const edge = width - Math.max(COLUMN.width, panel.width + 2 * GAP);
  const [left, right, split] = [edge + GAP, width - GAP, GAP + COLUMN.chart];
  return {
    isBelow: false,
    world: { width: edge, height },
    chart: { left, top: GAP, right, bottom: split },
    panel: { left, top: split + GAP, right, bottom: split + GAP + panel.height },
  };
}

/** The screen that the camera has to fill. */
export function besideDock(screen: Screen, dock: Dock | null): Screen {
  return { ...screen, ...dock?.world };
}

/** Paints over whatever of the world has spilled into it. Call this after the world and before the panels. */
export function drawDock({ context, density, width, height }: Stage, dock: Dock | null): void {
  if (!dock) return;
  const [left, top] = dock.isBelow ? [0, dock.world.height] : [dock.world.width, 0];
  context.save();
  context.setTransform(density, 0, 0, density, 0, 0);
  context.fillStyle = css(PALETTE.night);
  context.fillRect(left, top, width, height);
  context.fillStyle = css(PALETTE.wall, 0.6);
  context.fillRect(left, top, dock.isBelow ? width : 1, dock.isBelow ? 1 : height);
  context.restore();
}

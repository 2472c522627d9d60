// A camera that the player moves: by drag, wheel and pinch, or by keys.
import { clamp, lerp, type Point, pointBetween } from "earshot";
import type { Box } from "./box.js";
import type { Camera } from "./camera.js";
import type { Gesture } from "./controls.js";
import type { Screen } from "./screen.js";

/** What is in the middle of the screen, and how many CSS pixels a cell takes. */
export interface Framing {
  readonly centre: Point;
  readonly cell: number;
}

/** In CSS pixels. */
const LARGEST_CELL = 56;
/** It draws back until the map takes this share of the room that it could. */
const SMALLEST_SHARE = 0.8;

/** All of `bounds`, in the part of the screen that is right of `inset` CSS pixels. */
export function frameWhole({ width, height }: Screen, { left, top, right, bottom }: Box, inset = 0): Framing {
  const cell = Math.min(LARGEST_CELL, (width - inset) / (right - left), height / (bottom - top));
  return { centre: { x: (left + right - inset / cell) / 2, y: (top + bottom) / 2 }, cell };
}

/** As nearly centred on `focus` as can be with the screen, right of `inset` CSS pixels, still full of `bounds`. */
export function frameRound(focus: Point, cell: number, screen: Screen, bounds: Box, inset = 0): Framing {
  const along = (wanted: number, span: number, from: number, to: number): number =>
    span >= to - from ? (from + to) / 2 : clamp(wanted, from + span / 2, to - span / 2);
  const x = along(focus.x, screen.width / cell, bounds.left - inset / cell, bounds.right);
  const y = along(focus.y, screen.height / cell, bounds.top, bounds.bottom);
  return { centre: { x, y }, cell };
}

/** The middle of the screen never leaves `bounds`, so the map cannot be lost. */
export function applyGesture(
  framing: Framing,
  { from, to, zoom }: Gesture,
  screen: Screen,
  bounds: Box,
): Framing {
  const least = Math.min(framing.cell, SMALLEST_SHARE * frameWhole(screen, bounds).cell);
  const cell = clamp(framing.cell * zoom, least, LARGEST_CELL);
  const along = (axis: "x" | "y", span: number): number =>
    framing.centre[axis] + (from[axis] - span / 2) / framing.cell - (to[axis] - span / 2) / cell;
  const x = clamp(along("x", screen.width), bounds.left, bounds.right);
  const y = clamp(along("y", screen.height), bounds.top, bounds.bottom);
  return { centre: { x, y }, cell };
}

/** It blends how much is in view, rather than the zoom, so that where it is going never swings off the screen. */
export function framingBetween(from: Framing, to: Framing, share: number): Framing {
  return {
    centre: pointBetween(from.centre, to.centre, share),
    cell: 1 / lerp(1 / from.cell, 1 / to.cell, share),
  };
}

/** Its offset is a whole number of pixels, but its scale need not be. */
export function cameraOf({ centre, cell }: Framing, { width, height, density }: Screen): Camera {
  const scale = cell * density;
  const left = Math.round((centre.x - width / cell / 2) * scale) / scale;
  const top = Math.round((centre.y - height / cell / 2) * scale) / scale;
  return { left, top, right: left + width / cell, bottom: top + height / cell, scale, isFollowing: false };
}

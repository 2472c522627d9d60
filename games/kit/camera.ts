import { clamp, type Point } from "earshot";
import type { Box } from "./box.js";
import type { Screen } from "./screen.js";

/** The part of the world that is on the screen. */
export interface Camera extends Box {
  /** The canvas's own pixels in a cell. It is whole, as is the camera's offset, so that edges are sharp. */
  readonly scale: number;
  /** Whether some of the level is off the screen. */
  readonly isFollowing: boolean;
}

/** A screen whose context draws in cells. */
export interface Stage extends Screen {
  readonly camera: Camera;
  /** A CSS pixel, in cells. */
  readonly pixel: number;
  /** What no name tag or speech bubble may cover on this frame, in cells. */
  readonly taken: Box[];
  /** The name tags that wait for `drawTags`. */
  readonly tags: (() => void)[];
}

/** In CSS pixels. Below `least` a level is not shown whole. */
const CELL = { least: 17, following: 28, most: 48 };
/** A following camera shows at least this many cells across, if they are legible. */
const ELBOW_ROOM = 20;
/** It goes this many cells past the level's edge, to keep the player clear of the buttons there. */
const OVERSHOOT = 3;

/** Shows all of `bounds` if that is legible, and otherwise follows `focus`. */
export function aimCamera(screen: Screen, bounds: Box, focus: Point): Camera {
  const { width, height } = screen;
  const fit = Math.min(width / (bounds.right - bounds.left), height / (bounds.bottom - bounds.top));
  const isFollowing = fit < CELL.least;
  const cell = isFollowing
    ? clamp(Math.min(width, height) / ELBOW_ROOM, CELL.least, CELL.following)
    : Math.min(fit, CELL.most);
  return { ...followCamera(screen, bounds, focus, cell), isFollowing };
}

/** Keeps `focus` as near the middle as `bounds` allow, with `cell` CSS pixels to a cell. */
export function followCamera(
  { width, height, density }: Screen,
  bounds: Box,
  focus: Point,
  cell: number,
): Camera {
  const scale = Math.max(1, Math.floor(cell * density));
  const [across, down] = [(width * density) / scale, (height * density) / scale];
  const edge = (middle: number, span: number, from: number, to: number): number => {
    const wanted =
      span >= to - from
        ? (from + to - span) / 2
        : clamp(middle - span / 2, from - OVERSHOOT, to - span + OVERSHOOT);
    return Math.round(wanted * scale) / scale;
  };
  const left = edge(focus.x, across, bounds.left, bounds.right);
  const top = edge(focus.y, down, bounds.top, bounds.bottom);
  return { left, top, right: left + across, bottom: top + down, scale, isFollowing: true };
}

export function setStage(screen: Screen, camera: Camera): Stage {
  const { scale, left, top } = camera;
  screen.context.setTransform(scale, 0, 0, scale, Math.round(-left * scale), Math.round(-top * scale));
  screen.context.lineCap = screen.context.lineJoin = "round";
  return { ...screen, camera, pixel: screen.density / scale, taken: [], tags: [] };
}

/** From CSS pixels on the screen to cells. */
export function toWorld({ density }: Screen, { left, top, scale }: Camera, { x, y }: Point): Point {
  return { x: left + (x * density) / scale, y: top + (y * density) / scale };
}

/** Draws in CSS pixels from a point of the world, as text and badges do, whatever the zoom. */
export function pinned({ context, pixel }: Stage, at: Point, draw: () => void): void {
  context.save();
  context.translate(at.x, at.y);
  context.scale(pixel, pixel);
  draw();
  context.restore();
}

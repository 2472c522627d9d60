// The shape of one light, or of the player's sight: a small picture that walls cut, with soft edges.
import {
  bearing,
  castRay,
  distance,
  edgesOf,
  endsOfEdge,
  type Grid,
  type Point,
  pointAt,
  wrapAngle,
} from "earshot";
import { type Box, boundsOf, boxRound } from "../../../kit/box.js";
import { type Colour, css } from "../../../kit/palette.js";
import { FULL_TURN, traceLine } from "../../../kit/shapes.js";
import { cellsIn, isWall } from "../../../kit/top-down/terrain.js";
import type { Easel } from "../../../kit/wash.js";

export interface Beam {
  readonly position: Point;
  readonly radius: number;
  readonly colour: Colour;
  /** Its brightness at even steps from the middle to the edge. */
  readonly falloff: readonly number[];
  /** For a torch: which way it points and how wide it is, in radians. */
  readonly cone?: { readonly facing: number; readonly angle: number };
}

/** Pixels in a cell. */
const DETAIL = 6;
const RAYS = 32;
/** Rays pass this many radians to either side of a corner. */
const GRAZE = 0.002;
/** Strokes round the lit shape, in cells, which light the faces of walls and blur the edges of shadows. */
const FRINGES = [
  { width: 1.2, alpha: 0.25 },
  { width: 0.8, alpha: 0.4 },
  { width: 0.4, alpha: 0.6 },
];

/** Where a shadow's edge can start. Aiming at these keeps shadows still, where evenly spread rays would make them jump. */
export function cornersOf(grid: Grid): Point[] {
  const walls = (x: number, y: number): number =>
    [...cellsIn({ left: x - 1, top: y - 1, right: x + 1, bottom: y + 1 })].filter((cell) =>
      isWall(grid, ...cell),
    ).length;
  const thick = [...cellsIn(boundsOf(grid))].filter(([x, y]) => walls(x, y) % 2 === 1);
  return [...thick.map(([x, y]) => ({ x, y })), ...edgesOf(grid, boundsOf(grid)).flatMap(endsOfEdge)];
}

/** Clears an easel, and makes it draw `box` in cells. */
export function coverBox(easel: Easel, { left, top, right, bottom }: Box): void {
  Object.assign(easel.canvas, { width: (right - left) * DETAIL, height: (bottom - top) * DETAIL });
  easel.setTransform(DETAIL, 0, 0, DETAIL, -left * DETAIL, -top * DETAIL);
}

export function drawEasel(
  context: CanvasDrawImage,
  { canvas }: Easel,
  { left, top, right, bottom }: Box,
): void {
  context.drawImage(canvas, left, top, right - left, bottom - top);
}

/** Returns the box that the picture covers. */
export function paintBeam(easel: Easel, grid: Grid, corners: readonly Point[], beam: Beam): Box {
  const { position, radius, colour, falloff } = beam;
  const outline = outlineOf(grid, corners, beam);
  const box = boxRound(outline, 1);
  coverBox(easel, box);
  traceLine(easel, outline);
  easel.closePath();
  easel.fill();
  easel.lineJoin = "bevel";
  for (const { width, alpha } of FRINGES) {
    easel.lineWidth = width;
    easel.strokeStyle = css(colour, alpha);
    easel.stroke();
  }
  const glow = easel.createRadialGradient(position.x, position.y, 0, position.x, position.y, radius);
  falloff.forEach((alpha, i) => glow.addColorStop(i / (falloff.length - 1), css(colour, alpha)));
  easel.globalCompositeOperation = "source-in";
  easel.fillStyle = glow;
  easel.fillRect(box.left, box.top, box.right - box.left, box.bottom - box.top);
  return box;
}

function outlineOf(grid: Grid, corners: readonly Point[], { position, radius, cone }: Beam): Point[] {
  const { facing, angle } = cone ?? { facing: 0, angle: FULL_TURN };
  const even = Array.from({ length: RAYS + 1 }, (_, ray) => angle * (ray / RAYS - 0.5));
  const aimed = corners
    .filter((corner) => distance(corner, position) < radius)
    .map((corner) => wrapAngle(bearing(position, corner) - facing))
    .filter((turn) => Math.abs(turn) < angle / 2)
    .flatMap((turn) => [turn - GRAZE, turn + GRAZE]);
  const ends = [...even, ...aimed]
    .sort((a, b) => a - b)
    .map((turn) => pointAt(position, facing + turn, castRay(grid, position, facing + turn, radius)));
  return cone ? [position, ...ends] : ends;
}

// All of a room that stands still: walls, floor and furniture. It is painted once, and kept while it is on show.
import type { Box } from "../../kit/box.js";
import type { Stage } from "../../kit/camera.js";
import { css, mix, PALETTE } from "../../kit/palette.js";
import type { RoomView } from "../state.js";
import { HAUNT } from "./colours.js";
import { DECOR, type Decor } from "./decor.js";
import { FURNITURE, type Piece } from "./furniture.js";
import { backWallOf, DOOR, openingOf } from "./set.js";
import { drawSketch, type Pen } from "./sketch.js";

export interface Backdrop {
  readonly canvas: OffscreenCanvas;
  room: RoomView | null;
  scale: number;
}

/** In metres. */
const DADO = 0.85;
const BOARD = 0.45;
const ELBOW_ROOM = 0.1;

export function createBackdrop(): Backdrop {
  return { canvas: new OffscreenCanvas(1, 1), room: null, scale: 0 };
}

export function drawBackdrop(
  { context, camera: { scale } }: Stage,
  backdrop: Backdrop,
  room: RoomView,
): void {
  const { canvas } = backdrop;
  const { left, top, right, bottom } = openingOf(room.width);
  if (backdrop.room !== room || backdrop.scale !== scale) {
    Object.assign(backdrop, { room, scale });
    Object.assign(canvas, {
      width: Math.ceil((right - left) * scale),
      height: Math.ceil((bottom - top) * scale),
    });
    const pen = canvas.getContext("2d")!;
    pen.setTransform(scale, 0, 0, scale, -left * scale, -top * scale);
    paintShell(pen, room);
    furnish(pen, room);
  }
  const snap = (metres: number): number => Math.round(metres * scale) / scale;
  context.drawImage(canvas, snap(left), snap(top), canvas.width / scale, canvas.height / scale);
}

function paintShell(pen: Pen, { name, width }: RoomView): void {
  const { wall, pattern } = DECOR[name];
  const [back, front] = [backWallOf(width), openingOf(width)];
  const shade = (share: number): string => css(mix(wall, PALETTE.night, share));
  const fill = (style: string, path: string): void => {
    pen.fillStyle = style;
    pen.fill(new Path2D(path));
  };
  const band = (top: number, bottom: number): string =>
    `M${back.left} ${top}H${back.right}V${bottom}H${back.left}z`;
  const plane = (edge: "top" | "bottom"): string =>
    `M${front.left} ${front[edge]}H${front.right}L${back.right} ${back[edge]}H${back.left}z`;

  fill(shade(0.45), `M${front.left} ${front.top}H${front.right}V${front.bottom}H${front.left}z`);
  fill(shade(0.72), plane("top"));
  fill(css(mix(HAUNT.boards, wall, 0.25)), plane("bottom"));
  fill(shade(0), band(back.top, back.bottom));

  pen.save();
  pen.clip(new Path2D(band(back.top, back.bottom)));
  pen.strokeStyle = shade(0.2);
  pen.lineWidth = pattern === "stripes" ? 0.13 : 0.022;
  pen.stroke(new Path2D(wallpaper(pattern, back)));
  pen.restore();
  if (pattern === "stripes" || pattern === "diamonds") {
    fill(shade(0.35), band(back.bottom - DADO, back.bottom));
    fill(shade(0.55), band(back.bottom - DADO - 0.05, back.bottom - DADO));
  }
  fill(shade(0.6), band(back.bottom - 0.12, back.bottom) + band(back.top, back.top + 0.1));

  const boards = Math.round(width / BOARD);
  pen.strokeStyle = css(PALETTE.night, 0.35);
  pen.lineWidth = 0.02;
  pen.beginPath();
  for (let board = 0; board <= boards; board++) {
    for (const [i, { left, right, bottom }] of [back, front].entries())
      pen[i ? "lineTo" : "moveTo"](left + ((right - left) * board) / boards, bottom);
  }
  pen.stroke();
}

function wallpaper(pattern: Decor["pattern"], { top, right, bottom }: Box): string {
  const steps = (from: number, to: number, step: number): number[] =>
    Array.from({ length: Math.ceil((to - from) / step) }, (_, i) => from + i * step);
  const uprights = (step: number): string[] => steps(0, right, step).map((x) => `M${x} ${top}V${bottom}`);
  const courses = (step: number): string[] => steps(top, bottom, step).map((y) => `M0 ${y}H${right}`);
  const lines = {
    stripes: () => uprights(0.32),
    planks: () => uprights(0.36),
    tiles: () => [...uprights(0.3), ...courses(0.3)],
    diamonds: () => steps(-2, right, 0.4).map((x) => `M${x} ${top}l2 3m0-3l-2 3`),
    bricks: () => [
      ...courses(0.25),
      ...steps(top, bottom, 0.25).flatMap((y, row) =>
        steps((row % 2) * 0.3, right, 0.6).map((x) => `M${x} ${y}v.25`),
      ),
    ],
  };
  return lines[pattern]().join("");
}

/** Each piece goes to the stretch of wall with the most space left, if it fits there. */
function furnish(pen: Pen, { name, width, doors }: RoomView): void {
  const back = backWallOf(width);
  const jambs = doors
    .filter(({ side }) => side === "back")
    .flatMap(({ x }) => [x - DOOR.width / 2 - ELBOW_ROOM, x + DOOR.width / 2 + ELBOW_ROOM]);
  const edges = [back.left, ...jambs, back.right].sort((a, b) => a - b);
  const stretches = Array.from({ length: edges.length / 2 }, (_, i) => ({
    left: edges[2 * i],
    spare: edges[2 * i + 1] - edges[2 * i],
    pieces: [] as Piece[],
  }));
  for (const piece of DECOR[name].pieces.map((kind) => FURNITURE[kind])) {
    const widest = stretches.reduce((a, b) => (b.spare > a.spare ? b : a));
    if (piece.width > widest.spare) continue;
    widest.pieces.push(piece);
    widest.spare -= piece.width;
  }
  for (const { left, spare, pieces } of stretches) {
    let x = left;
    for (const piece of pieces) {
      x += spare / (pieces.length + 1);
      drawSketch(pen, piece.sketch, x + piece.width / 2, back.bottom + 0.04);
      x += piece.width;
    }
  }
}

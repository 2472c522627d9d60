// The sketch on its canvas: what is in view, where the brush is, and the way back.
import { cellAt, clamp, isInside, type Point } from "earshot";
import { boundsOf, contains, grow } from "../../../games/kit/box.js";
import { setStage, toWorld } from "../../../games/kit/camera.js";
import type { Gesture } from "../../../games/kit/controls.js";
import { applyGesture, cameraOf, frameWhole, type Framing } from "../../../games/kit/free-camera.js";
import { css, PALETTE } from "../../../games/kit/palette.js";
import { fitScreen } from "../screen.js";
import { drawSketch } from "./draw-sketch.js";
import {
  blankSketch,
  type Brush,
  cellsBetween,
  isGround,
  paintCell,
  revertStroke,
  type Sketch,
  type Stroke,
} from "./sketch.js";

export interface Board {
  readonly canvas: HTMLCanvasElement;
  sketch: Sketch;
  /** The strokes that can be undone, the latest last. */
  history: Stroke[];
  /** The one that is being painted. */
  stroke: Stroke | null;
  /** Called after each stroke and each undo. */
  readonly onChange: () => void;
  brush: Brush;
  /** A cell, by its top left corner. */
  cursor: Point | null;
  /** Null while all of it is shown. */
  framing: Framing | null;
}

const MOST_UNDOS = 200;

export function createBoard(canvas: HTMLCanvasElement, onChange: () => void): Board {
  const sketch = blankSketch(1, 1);
  return { canvas, sketch, history: [], stroke: null, onChange, brush: "wall", cursor: null, framing: null };
}

export function drawBoard(board: Board): void {
  const screen = fitScreen(board.canvas);
  screen.context.reset();
  screen.context.fillStyle = css(PALETTE.night);
  screen.context.fillRect(0, 0, board.canvas.width, board.canvas.height);
  const { sketch, cursor } = board;
  board.canvas.title =
    cursor && isInside(sketch, cursor) ? nameOf(sketch.tiles[cellAt(sketch, cursor)].kind) : "";
  drawSketch(setStage(screen, cameraOf(framingOf(board), screen)), sketch, cursor);
}

/** From CSS pixels on the canvas. It may be off the sketch. */
export function cellUnder(board: Board, place: Point): Point {
  const screen = fitScreen(board.canvas);
  const { x, y } = toWorld(screen, cameraOf(framingOf(board), screen), place);
  return { x: Math.floor(x), y: Math.floor(y) };
}

export function moveView(board: Board, gesture: Gesture): void {
  board.framing = applyGesture(framingOf(board), gesture, fitScreen(board.canvas), boundsOf(board.sketch));
}

/** By whole cells, and with the view following. */
export function stepCursor(board: Board, step: Point, brush: Brush | null): void {
  const { width, height } = board.sketch;
  const from = board.cursor ?? { x: Math.floor(width / 2), y: Math.floor(height / 2) };
  const to = { x: clamp(from.x + step.x, 0, width - 1), y: clamp(from.y + step.y, 0, height - 1) };
  moveCursor(board, to, brush);
  const [framing, centre] = [framingOf(board), { x: to.x + 0.5, y: to.y + 0.5 }];
  if (!contains(cameraOf(framing, fitScreen(board.canvas)), centre)) board.framing = { ...framing, centre };
}

/** During a stroke, ground is painted all the way. A marker is put down only once. */
export function moveCursor(board: Board, to: Point, brush: Brush | null): void {
  if (brush && isGround(brush) && board.stroke && board.cursor)
    for (const cell of cellsBetween(board.cursor, to))
      board.stroke.push(...paintCell(board.sketch, cell, brush));
  board.cursor = to;
}

export function startStroke(board: Board, brush: Brush): void {
  endStroke(board);
  board.stroke = board.cursor ? paintCell(board.sketch, board.cursor, brush) : [];
}

export function endStroke(board: Board): void {
  const { stroke, history } = board;
  board.stroke = null;
  if (!stroke?.length) return;
  if (history.push(stroke) > MOST_UNDOS) history.shift();
  board.onChange();
}

export function cancelStroke(board: Board): void {
  revertStroke(board.sketch, board.stroke ?? []);
  board.stroke = null;
}

/** The board changes both in place from then on. The view stays as it is if the new sketch has the same size. */
export function replaceSketch(board: Board, { sketch, history }: Pick<Board, "sketch" | "history">): void {
  if (board.sketch.width !== sketch.width || board.sketch.height !== sketch.height)
    Object.assign(board, { framing: null, cursor: null });
  Object.assign(board, { sketch, history });
}

export function undo(board: Board): void {
  endStroke(board);
  const stroke = board.history.pop();
  if (!stroke) return;
  revertStroke(board.sketch, stroke);
  board.onChange();
}

/** Some markers are drawn as only a letter, so the mouse is told what they are. */
function nameOf(kind: string): string {
  return isGround(kind) ? "" : kind;
}

function framingOf(board: Board): Framing {
  return board.framing ?? frameWhole(fitScreen(board.canvas), grow(boundsOf(board.sketch), 0.3));
}

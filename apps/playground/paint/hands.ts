// Painting by mouse, touch and keyboard. Each calls `show` once it has changed the board.
import type { Point } from "earshot";
import { pinch, wheelGesture } from "../gestures.js";
import { placeOf } from "../pointer.js";
import {
  type Board,
  cancelStroke,
  cellUnder,
  endStroke,
  moveCursor,
  moveView,
  startStroke,
  stepCursor,
} from "./board.js";
import type { Brush } from "./sketch.js";

const [MIDDLE_BUTTON, SECOND_BUTTON] = [1, 2];
const STEPS = new Map([
  ["ArrowLeft", { x: -1, y: 0 }],
  ["ArrowRight", { x: 1, y: 0 }],
  ["ArrowUp", { x: 0, y: -1 }],
  ["ArrowDown", { x: 0, y: 1 }],
]);
const ZOOMS = new Map([
  ["+", 1.25],
  ["=", 1.25],
  ["-", 0.8],
]);

/** One finger or button paints, and the second button rubs out. Two fingers, the middle button or the wheel move the view. */
export function paintByPointer(board: Board, show: () => void): void {
  const { canvas } = board;
  const down = new Map<number, Point>();
  let brush: Brush | null = null;
  canvas.addEventListener("pointerdown", (event) => {
    canvas.setPointerCapture(event.pointerId);
    down.set(event.pointerId, placeOf(event));
    const isPainting = down.size === 1 && event.button !== MIDDLE_BUTTON;
    brush = isPainting ? (event.button === SECOND_BUTTON ? "floor" : board.brush) : null;
    moveCursor(board, cellUnder(board, placeOf(event)), null);
    // The first finger of a pinch has already painted.
    if (brush) startStroke(board, brush);
    else cancelStroke(board);
    show();
  });
  canvas.addEventListener("pointermove", (event) => {
    const [from, to] = [down.get(event.pointerId), placeOf(event)];
    const other = [...down].find(([id]) => id !== event.pointerId)?.[1];
    if (from && !brush) moveView(board, other ? pinch(from, to, other) : { from, to, zoom: 1 });
    else moveCursor(board, cellUnder(board, to), brush);
    if (from) down.set(event.pointerId, to);
    show();
  });
  for (const type of ["pointerup", "pointercancel"] as const) {
    canvas.addEventListener(type, ({ pointerId }) => {
      down.delete(pointerId);
      brush = null;
      endStroke(board);
      show();
    });
  }
  canvas.addEventListener("contextmenu", (event) => event.preventDefault());
  canvas.addEventListener("wheel", (event) => {
    event.preventDefault();
    moveView(board, wheelGesture(event));
    show();
  });
}

/** The arrows move the brush, which paints for as long as Space is down. */
export function paintByKeyboard(board: Board, show: () => void): void {
  const { canvas } = board;
  canvas.addEventListener("keydown", (event) => {
    const [step, zoom] = [STEPS.get(event.key), ZOOMS.get(event.key)];
    if (event.ctrlKey || event.metaKey || event.altKey || !(step || zoom || event.key === " ")) return;
    event.preventDefault();
    const middle = { x: canvas.clientWidth / 2, y: canvas.clientHeight / 2 };
    if (zoom) moveView(board, { from: middle, to: middle, zoom });
    stepCursor(board, step ?? { x: 0, y: 0 }, board.brush);
    if (event.key === " " && !event.repeat) startStroke(board, board.brush);
    show();
  });
  const lift = (): void => {
    endStroke(board);
    show();
  };
  canvas.addEventListener("keyup", ({ key }) => key === " " && lift());
  canvas.addEventListener("blur", lift);
}

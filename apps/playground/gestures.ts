// For a game whose map is moved by hand: a drag pans, and a wheel or a pinch zooms.
import { distance, type Point, pointBetween } from "earshot";
import type { Controls, Gesture } from "../../games/kit/controls.js";
import { placeOf, SLOP } from "./pointer.js";

/** How far a wheel turns to double the zoom, in each of `WheelEvent.deltaMode`'s units: pixels, lines and pages. */
const DOUBLING = [300, 9, 1];
/** A touchpad's pinch arrives as a wheel with Ctrl held, in much smaller steps. */
const TOUCHPAD_GAIN = 4;
const SECOND_BUTTON = 2;

export function listenToGestures(controls: Controls, canvas: HTMLCanvasElement): void {
  /** Where each pointer that is down was when it last moved the map. */
  const down = new Map<number, Point>();
  let isDragging = false;

  canvas.addEventListener("pointerdown", (event) => {
    canvas.setPointerCapture(event.pointerId);
    down.set(event.pointerId, placeOf(event));
    isDragging = down.size > 1;
    controls.hover = isDragging ? null : placeOf(event);
  });
  canvas.addEventListener("pointermove", (event) => {
    const [from, to] = [down.get(event.pointerId), placeOf(event)];
    if (from && distance(from, to) > SLOP) isDragging = true;
    controls.hover = from && isDragging ? null : to;
    if (!from || !isDragging) return;
    const other = [...down].find(([id]) => id !== event.pointerId)?.[1];
    controls.gestures.push(other ? pinch(from, to, other) : { from, to, zoom: 1 });
    down.set(event.pointerId, to);
  });
  for (const type of ["pointerup", "pointercancel"] as const) {
    canvas.addEventListener(type, (event) => {
      if (!down.delete(event.pointerId) || isDragging || type === "pointercancel") return;
      if (event.button === 0) controls.tap = placeOf(event);
      else if (event.button === SECOND_BUTTON) controls.secondTap = placeOf(event);
    });
  }
  canvas.addEventListener("pointerleave", () => (controls.hover = null));
  canvas.addEventListener("contextmenu", (event) => event.preventDefault());
  listenToWheel(controls, canvas);
}

export function listenToWheel(controls: Controls, canvas: HTMLCanvasElement): void {
  canvas.addEventListener("wheel", (event) => {
    event.preventDefault();
    controls.gestures.push(wheelGesture(event));
  });
}

export function wheelGesture(event: WheelEvent): Gesture {
  const doublings = (-event.deltaY / DOUBLING[event.deltaMode]) * (event.ctrlKey ? TOUCHPAD_GAIN : 1);
  return { from: placeOf(event), to: placeOf(event), zoom: 2 ** doublings };
}

/** One finger has moved, and the other has not. */
export function pinch(from: Point, to: Point, other: Point): Gesture {
  const gapAt = (finger: Point): number => Math.max(SLOP, distance(finger, other));
  return {
    from: pointBetween(from, other, 0.5),
    to: pointBetween(to, other, 0.5),
    zoom: gapAt(to) / gapAt(from),
  };
}

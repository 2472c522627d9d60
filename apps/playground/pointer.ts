import { bearing, distance, type Point, pointAt } from "earshot";
import { type Bindings, type Controls, press, STICK_RADIUS } from "../../games/kit/controls.js";
import { create, element } from "./page.js";

/** A pointer that strays this many CSS pixels is dragging, not tapping. */
export const SLOP = 10;

export function placeOf({ offsetX, offsetY }: MouseEvent): Point {
  return { x: offsetX, y: offsetY };
}

/** One finger can drag while another taps. */
export function listenToPointers(controls: Controls, canvas: HTMLCanvasElement): void {
  const starts = new Map<number, Point>();
  let dragger: number | null = null;
  canvas.addEventListener("pointerdown", (event) => {
    if (event.button !== 0) return;
    canvas.setPointerCapture(event.pointerId);
    starts.set(event.pointerId, placeOf(event));
  });
  canvas.addEventListener("pointermove", (event) => {
    const [from, to] = [starts.get(event.pointerId), placeOf(event)];
    if (!from) return;
    if (distance(from, to) > SLOP) dragger ??= event.pointerId;
    if (dragger === event.pointerId) showStick((controls.drag = { from, to }));
  });
  for (const type of ["pointerup", "pointercancel"] as const) {
    canvas.addEventListener(type, (event) => {
      if (!starts.delete(event.pointerId)) return;
      if (dragger === event.pointerId) {
        dragger = null;
        showStick((controls.drag = null));
      } else if (type === "pointerup") controls.tap = placeOf(event);
    });
  }
}

function showStick(drag: Controls["drag"]): void {
  const stick = element("stick");
  stick.hidden = !drag;
  if (!drag) return;
  const { from, to } = drag;
  const knob = pointAt({ x: 0, y: 0 }, bearing(from, to), Math.min(STICK_RADIUS, distance(from, to)));
  stick.style.translate = `${from.x}px ${from.y}px`;
  element("knob").style.translate = `${knob.x}px ${knob.y}px`;
}

export function addTouchButtons(controls: Controls, bindings: Bindings): void {
  for (const [action, { button: spec }] of Object.entries(bindings)) {
    if (!spec) continue;
    const button = create("button", spec.label);
    if (spec.isSmall) button.className = "small";
    const source = `button ${action}`;
    const hold = (isDown: boolean): void => {
      if (isDown) press(controls, source, action);
      else controls.held.delete(source);
      button.ariaPressed = String(isDown);
    };
    hold(false);
    button.addEventListener("pointerdown", () => hold(!controls.held.has(source)));
    button.addEventListener("contextmenu", (event) => event.preventDefault());
    if (!spec.latches)
      for (const type of ["pointerup", "pointerleave"]) button.addEventListener(type, () => hold(false));
    element("pad").append(button);
  }
}

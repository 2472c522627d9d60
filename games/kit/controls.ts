// Keys, touch buttons, taps and drags, as named actions that a game asks about once a tick.
import type { Point } from "earshot";

interface Binding {
  /** Places on the keyboard, as `KeyboardEvent.code` names them, or signs such as "+", wherever they are. */
  readonly keys: readonly string[];
  /** Its button on a touch screen. One that latches stays down until it is touched again. Small ones go in a row above. */
  readonly button?: { readonly label: string; readonly latches?: boolean; readonly isSmall?: boolean };
}

export type Bindings = Readonly<Record<string, Binding>>;

export interface Controls {
  /** By key code or button, the action that it is holding down. */
  readonly held: Map<string, string>;
  /** The actions pressed since the last tick, so that none is lost between two. */
  readonly pressed: Set<string>;
  /** Where the screen was tapped or clicked since the last tick, in CSS pixels. */
  tap: Point | null;
  drag: { readonly from: Point; readonly to: Point } | null;
  /** These two are only for a display that `pans`. Where the second mouse button was clicked since the last tick. */
  secondTap: Point | null;
  /** Where the mouse is, or a finger that has yet to lift. */
  hover: Point | null;
  /** Since the last frame, for a display that `pans` or `zooms`. */
  readonly gestures: Gesture[];
}

/** What was under one point of the screen is to be under another, and `zoom` times as large. */
export interface Gesture {
  readonly from: Point;
  readonly to: Point;
  readonly zoom: number;
}

export const MOVEMENT: Bindings = {
  up: { keys: ["KeyW", "ArrowUp"] },
  left: { keys: ["KeyA", "ArrowLeft"] },
  down: { keys: ["KeyS", "ArrowDown"] },
  right: { keys: ["KeyD", "ArrowRight"] },
};

export const SHIFT = ["ShiftLeft", "ShiftRight"];

/** A drag of this many CSS pixels is a stick pushed all the way. */
export const STICK_RADIUS = 36;

export function isTouchScreen(): boolean {
  return matchMedia("(pointer: coarse)").matches;
}

export function createControls(): Controls {
  return {
    held: new Map(),
    pressed: new Set(),
    tap: null,
    drag: null,
    secondTap: null,
    hover: null,
    gestures: [],
  };
}

export function press(controls: Controls, source: string, action: string): void {
  controls.held.set(source, action);
  controls.pressed.add(action);
}

export function isHeld({ held, pressed }: Controls, action: string): boolean {
  return pressed.has(action) || [...held.values()].includes(action);
}

/** Where the `MOVEMENT` keys or a drag point. It may be longer than 1. */
export function directionOf(controls: Controls): Point {
  const { drag } = controls;
  if (drag)
    return { x: (drag.to.x - drag.from.x) / STICK_RADIUS, y: (drag.to.y - drag.from.y) / STICK_RADIUS };
  const axis = (less: string, more: string): number =>
    Number(isHeld(controls, more)) - Number(isHeld(controls, less));
  return { x: axis("left", "right"), y: axis("up", "down") };
}

export function endTick(controls: Controls): void {
  controls.pressed.clear();
  controls.tap = controls.secondTap = null;
}

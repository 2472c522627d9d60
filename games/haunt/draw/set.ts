// A room as a stage set: a box with its front wall off. People walk along y = 0, and up is negative.
import type { Point } from "earshot";
import type { Box } from "../../kit/box.js";
import type { DoorView } from "../state.js";

/** In metres. */
export const DOOR = { width: 1, height: 2.1 };

export function backWallOf(width: number): Box {
  return { left: 0.15, top: -3.3, right: width - 0.15, bottom: -0.3 };
}

export function openingOf(width: number): Box {
  return { left: -0.8, top: -3.55, right: width + 0.8, bottom: 0.5 };
}

/** A door's corners: the two at its foot, then the two at its head. */
export function outlineOf({ side, x }: DoorView): Point[] {
  if (side === "back") {
    const [left, right, foot] = [x - DOOR.width / 2, x + DOOR.width / 2, backWallOf(0).bottom];
    const head = foot - DOOR.height;
    return [
      { x: left, y: foot },
      { x: right, y: foot },
      { x: right, y: head },
      { x: left, y: head },
    ];
  }
  const outward = side === "left" ? -1 : 1;
  return [
    { x: x + outward * 0.03, y: -0.15 },
    { x: x + outward * 0.6, y: 0.33 },
    { x: x + outward * 0.6, y: -2.25 },
    { x: x + outward * 0.03, y: -2.35 },
  ];
}

export function middleOfDoor(door: DoorView): number {
  const [a, b] = outlineOf(door);
  return (a.x + b.x) / 2;
}

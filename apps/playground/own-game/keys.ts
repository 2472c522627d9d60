// The keys that a user's game can ask about. On a touch screen, a drag is the arrows and a tap is Space.
import { type Bindings, type Controls, directionOf } from "../../../games/kit/controls.js";

/** The keys in QWERTY's places for P, R and T are the page's, and Tab and Enter work its buttons. */
const CODES = [
  ...Array.from("ABCDEFGHIJKLMNOQSUVWXYZ", (letter) => `Key${letter}`),
  ...Array.from("0123456789", (digit) => `Digit${digit}`),
  ...["Up", "Down", "Left", "Right"].map((way) => `Arrow${way}`),
  "Space",
  "ShiftLeft",
  "ShiftRight",
];
/** How far the stick is pushed, out of 1, before it counts as an arrow. */
const DEAD_ZONE = 0.4;

export const EVERY_KEY: Bindings = Object.fromEntries(CODES.map((code) => [code, { keys: [code] }]));

export function keysHeld(controls: Controls): Set<string> {
  const keys = new Set([...controls.held.values(), ...controls.pressed]);
  const { x, y } = directionOf(controls);
  if (Math.abs(x) > DEAD_ZONE) keys.add(x < 0 ? "ArrowLeft" : "ArrowRight");
  if (Math.abs(y) > DEAD_ZONE) keys.add(y < 0 ? "ArrowUp" : "ArrowDown");
  if (controls.tap) keys.add("Space");
  return keys;
}

import type { Point } from "../core/point.js";

/** `CanvasRenderingContext2D`, named so that a project without the DOM's types still compiles. */
type Context = typeof globalThis extends { CanvasRenderingContext2D: { prototype: infer Own } } ? Own : never;

/** In CSS pixels. */
interface Size {
  readonly width: number;
  readonly height: number;
}

/** What a game's module may export as `display`, for `earshot play`. Each part is optional. */
export interface GameDisplay<View = unknown, Input = unknown> {
  /** One line for the top of the page. A code in braces, such as `{KeyW}`, becomes what is printed on the player's key. */
  readonly goal?: string;
  /** Draws a frame on a cleared canvas, in CSS pixels, instead of the plain picture. `keyName` gives what is printed on the key with a code. */
  draw?(context: Context, view: View, size: Size, keyName: (code: string) => string): void;
  /** The input for one tick, from the keys that are down, as `KeyboardEvent.code` names them. Without it, a bot plays. */
  read?(keysHeld: ReadonlySet<string>, view: View): Input;
  /** Where `draw` puts a point of the level, or null if it is not on show, so that the inspector can draw over it. */
  toScreen?(point: Point, view: View, size: Size): Point | null;
}

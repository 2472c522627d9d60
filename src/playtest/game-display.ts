import type { Point } from "../core/point.js";

/** `CanvasRenderingContext2D`, named so that a project without the DOM's types still compiles. */
type Context = typeof globalThis extends { CanvasRenderingContext2D: { prototype: infer Own } } ? Own : never;

/** In CSS pixels. */
interface Size {
  readonly width: number;
  readonly height: number;
}

/**
 * How the playground draws your `Game` and reads its keys. Export it from the game's module as `display`. Every member
 * is optional.
 */
export interface GameDisplay<View = unknown, Input = unknown> {
  /**
   * One line for the top of the page. A key code in braces, such as `{KeyW}`, becomes that key's name on the player's
   * keyboard.
   */
  readonly goal?: string;
  /**
   * Draws one frame on a cleared canvas, in CSS pixels, instead of the default picture. `keyName("KeyW")` is "Z" on an
   * AZERTY keyboard.
   */
  draw?(context: Context, view: View, size: Size, keyName: (code: string) => string): void;
  /**
   * Returns the input for one tick. Without this function, a bot plays, even after "Take over".
   *
   * `keysHeld` has `KeyboardEvent.code` names, such as "KeyW" and "ArrowLeft". It can hold the letters except P, R and
   * T, the digits, the arrows, Space and Shift. On a touch screen, a drag is the arrows and a tap is Space.
   */
  read?(keysHeld: ReadonlySet<string>, view: View): Input;
  /**
   * Returns where `draw` puts a point of the level, or null if it is off screen. The inspector uses this for its
   * overlays.
   */
  toScreen?(point: Point, view: View, size: Size): Point | null;
}

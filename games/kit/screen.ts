// The canvas that a game is drawn on.

export interface Screen {
  readonly context: CanvasRenderingContext2D;
  /** In CSS pixels. */
  readonly width: number;
  readonly height: number;
  /** The canvas's own pixels in each of those. */
  readonly density: number;
  /** What is printed on the player's keys, for prompts. */
  readonly keyNames?: KeyNames;
}

/** By `KeyboardEvent.code`, what is printed on the key. One that is missing is as on QWERTY. */
export type KeyNames = ReadonlyMap<string, string>;

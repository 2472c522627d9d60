import type { Point } from "earshot";

export type Gait = "sneak" | "walk" | "run";

/** What the player does for one tick. */
export interface HuntInput {
  /** The way to go. Anything longer than 1 counts as 1. */
  readonly move: Point;
  readonly gait: Gait;
  /** Whether to use whatever is at hand. */
  readonly use: boolean;
  /** Where to throw a pebble, if anywhere. */
  readonly throwAt: Point | null;
}

export const NO_INPUT: HuntInput = { move: { x: 0, y: 0 }, gait: "walk", use: false, throwAt: null };

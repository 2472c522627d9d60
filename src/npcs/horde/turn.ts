import type { Disc } from "../../space/bitboard.js";
import type { Census } from "./census.js";
import type { HordeState } from "./state.js";

/** Whose turn it is to decide. There is one for the whole horde, moved from actor to actor. */
export interface Turn {
  readonly state: HordeState;
  readonly kinds: readonly string[];
  census: Census;
  id: number;
  x: number;
  y: number;
  disc: Disc;
  /** A bit for each way that it can step. */
  ways: number;
  /** 1 or -1, by turns. It breaks ties, so that the horde does not drift to one side. */
  lean: number;
  /** The tick's own random number, and how many this actor has drawn from it. */
  salt: number;
  rolls: number;
  /** What its rules have chosen so far. */
  step: number;
  isFrightened: boolean;
}

export function isInRange({ x, y, disc: { range } }: Turn, toX: number, toY: number): boolean {
  return (toX - x) * (toX - x) + (toY - y) * (toY - y) <= range * range;
}

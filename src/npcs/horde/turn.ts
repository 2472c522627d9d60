import { STILL } from "../../space/bits/compass.js";
import { createDisc, type Disc } from "../../space/bits/disc.js";
import { NOWHERE, type Square } from "../../space/bits/square.js";
import type { Census } from "./census.js";
import type { HordeState } from "./state.js";

/** Whose turn it is to decide. There is one for the whole horde, moved from actor to actor. */
export interface Turn {
  readonly state: HordeState;
  readonly kinds: readonly string[];
  census: Census;
  disc: Disc;
  id: number;
  x: number;
  y: number;
  heading: number;
  /** A bit for each way that it can step. */
  ways: number;
  /** 1 or -1, by turns. It breaks ties, so that the horde does not drift to one side. */
  lean: number;
  /** Where its target is. */
  quarry: Square;
  /** The tick's own random number, and how many this actor has drawn from it. */
  salt: number;
  rolls: number;
  /** What its rules have made of it so far. */
  step: number;
  goal: Square;
  fear: number;
  /** How much of that fear fades after this turn. */
  fading: number;
}

export function createTurn(state: HordeState, kinds: readonly string[], census: Census): Turn {
  return {
    state,
    kinds,
    census,
    disc: createDisc(0),
    id: 0,
    x: 0,
    y: 0,
    heading: 0,
    ways: 0,
    lean: 1,
    quarry: NOWHERE,
    salt: 0,
    rolls: 0,
    step: STILL,
    goal: NOWHERE,
    fear: 0,
    fading: 0,
  };
}

export function isInRange({ x, y, disc: { range } }: Turn, toX: number, toY: number): boolean {
  const dx = toX - x;
  const dy = toY - y;
  return dx * dx + dy * dy <= range * range;
}

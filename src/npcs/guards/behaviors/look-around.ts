import { sin } from "../../../core/maths.js";
import { TICK_SECONDS } from "../../tick.js";
import type { GuardContext } from "../context.js";

/** The head's top speed, and how fast its swing goes round, both in radians a second. */
const HEAD_SPEED = 1.8;
const SWING = 1.3;

/** Swings the head slowly from side to side, for this tick. */
export function lookAround<Data>(context: GuardContext<Data>): void {
  const { guard, time } = context;
  context.gaze = guard.facing + HEAD_SPEED * sin(time * SWING + guard.serial) * TICK_SECONDS;
}

import { clamp } from "../../core/maths.js";
import { TICK_SECONDS } from "../../core/stepper.js";
import { type Doorway, farSide } from "../../space/rooms/room-graph.js";
import { emit, ownRoom, type StalkerContext } from "./context.js";
import { tracePath } from "./overlays.js";

/** Walks along the room for one tick, and says whether it is there. */
export function stepTowards(context: StalkerContext, wanted: number, speed: number): boolean {
  const { state } = context;
  const x = clamp(wanted, 0, ownRoom(context).width);
  const stride = speed * TICK_SECONDS;
  face(context, x);
  state.spot = { room: state.spot.room, x: clamp(x, state.spot.x - stride, state.spot.x + stride) };
  if (context.trace) tracePath(context.trace, context, x);
  return state.spot.x === x;
}

/** The tolerance, in seconds, for rounding errors in a sum of ticks. */
const ROUNDING = 1e-9;

export function hasLasted(seconds: number, length: number): boolean {
  return seconds >= length - ROUNDING;
}

/** It does not turn to face anything nearer than this, in metres. */
const FACING_DEAD_ZONE = 0.02;

export function face({ state }: StalkerContext, x: number): void {
  if (Math.abs(x - state.spot.x) > FACING_DEAD_ZONE) state.facing = x > state.spot.x ? 1 : -1;
}

/** It counts as in the next room at once, but sees and does nothing there until it is through. */
export function takeDoor({ state, walkGraph }: StalkerContext, doorway: Doorway): void {
  const { room, x, door } = farSide(walkGraph, doorway);
  Object.assign(state, {
    spot: { room, x },
    before: x,
    cameBy: door,
    quarry: null,
    doorScores: [],
    passing: { door, seconds: 0 },
  });
  emit(state, { type: "took-door", door, room });
}

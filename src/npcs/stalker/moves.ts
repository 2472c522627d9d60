import { clamp } from "../../core/maths.js";
import { TICK_SECONDS } from "../../core/stepper.js";
import { type Doorway, farSide } from "../../space/rooms/room-graph.js";
import { emit, type Mind, ownRoom } from "./mind.js";

/** Walks along the room for one tick, and says whether it is there. */
export function stepTowards(mind: Mind, wanted: number, speed: number): boolean {
  const { state } = mind;
  const x = clamp(wanted, 0, ownRoom(mind).width);
  const stride = speed * TICK_SECONDS;
  face(mind, x);
  state.spot = { room: state.spot.room, x: clamp(x, state.spot.x - stride, state.spot.x + stride) };
  return state.spot.x === x;
}

/** Ticks add up to a length of time only within this many seconds. */
const ROUNDING = 1e-9;

export function hasLasted(seconds: number, length: number): boolean {
  return seconds >= length - ROUNDING;
}

/** Nearer than this, in metres, is no reason to turn round. */
const UNDERFOOT = 0.02;

export function face({ state }: Mind, x: number): void {
  if (Math.abs(x - state.spot.x) > UNDERFOOT) state.facing = x > state.spot.x ? 1 : -1;
}

/** It counts as in the next room at once, but sees and does nothing there until it is through. */
export function takeDoor({ state, ways }: Mind, doorway: Doorway): void {
  const { room, x, door } = farSide(ways, doorway);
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

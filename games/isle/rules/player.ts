import { atan2, distance, hypot, moveBody, type Point, turnTowards } from "earshot";
import { TICK_SECONDS, timeOf } from "../../clock.js";
import type { IsleState, World } from "../world.js";
import { announce } from "./news.js";

/** In cells a second: a little faster than the creature runs. */
const SPEED = 3.8;
const TURN_SPEED = 5 * Math.PI;
/** A call lasts until it is answered, or for this many seconds. */
const CALL = { seconds: 7, gap: 0.6 };

export function movePlayer({ island, state }: World, move: Point): void {
  const push = hypot(move.x, move.y);
  if (push === 0) return;
  const { position, facing, berries, lanternReadyAt, callingUntil } = state.player;
  const pace = (SPEED * TICK_SECONDS) / Math.max(1, push);
  state.player = {
    position: moveBody(island.grid, position, { x: move.x * pace, y: move.y * pace }),
    facing: turnTowards(facing, atan2(move.y, move.x), TURN_SPEED * TICK_SECONDS),
    berries,
    lanternReadyAt,
    callingUntil,
  };
}

export function call(state: IsleState): void {
  const callingUntil = timeOf(state) + CALL.seconds;
  if (callingUntil - state.player.callingUntil < CALL.gap) return;
  state.player = { ...state.player, callingUntil };
  announce(state, "call", state.player.position);
}

export function isNear({ player }: Pick<IsleState, "player">, place: Point, reach: number): boolean {
  return distance(player.position, place) < reach;
}

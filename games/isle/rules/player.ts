import { atan2, distance, hypot, moveBody, type Point, turnTowards } from "earshot";
import { TICK_SECONDS, timeOf } from "../../clock.js";
import { clearRefusal, refuse } from "../../refusal.js";
import { isShaken, isTame, TRUST } from "../creature/feelings.js";
import type { IsleState, World } from "../state.js";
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

/** It hears a call that it will not answer, too. The screen shows its trust, and the shades that it runs from. */
export function call({ companion, state }: World): void {
  if (!isTame(companion)) refuse(state, `It will not come until its trust is ${100 * TRUST.tame}%.`);
  else if (isShaken(companion)) refuse(state, "It is too frightened to answer.");
  else clearRefusal(state);
  const callingUntil = timeOf(state) + CALL.seconds;
  if (callingUntil - state.player.callingUntil < CALL.gap) return;
  state.player = { ...state.player, callingUntil };
  announce(state, "call", state.player.position);
}

export function isNear({ player }: Pick<IsleState, "player">, place: Point, reach: number): boolean {
  return distance(player.position, place) < reach;
}

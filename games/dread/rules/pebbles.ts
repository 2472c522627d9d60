import type { Point } from "earshot";
import { toSeconds } from "../../clock.js";
import { hasLanded, landingOf } from "../../kit/stealth/pebble.js";
import { clearRefusal, refuse } from "../../refusal.js";
import type { DreadState, World } from "../state.js";
import { makeNoise } from "./noise.js";
import { isReady, NOT_READY, propHitAt, setOff } from "./props.js";

/** Pebbles never run out, but the next takes this long to find. */
const RELOAD_SECONDS = 3;

export function hasPebble({ tick, threwAt }: DreadState): boolean {
  return threwAt === null || toSeconds(tick - threwAt) >= RELOAD_SECONDS;
}

export function throwPebble({ grid, state }: World, aim: Point): void {
  const { player, tick, threwAt } = state;
  if (!hasPebble(state))
    return refuse(state, "You have yet to find another pebble.", RELOAD_SECONDS - toSeconds(tick - threwAt!));
  clearRefusal(state);
  state.threwAt = tick;
  state.metrics.pebblesThrown++;
  state.pebble = { from: player.position, to: landingOf(grid, player.position, aim), tick };
}

export function landPebble(state: DreadState): void {
  const { pebble, props, tick } = state;
  if (!pebble || !hasLanded(pebble, tick)) return;
  state.pebble = null;
  makeNoise(state, "pebble", pebble.to);
  const prop = propHitAt(props, pebble.to);
  if (!prop) return;
  if (isReady(prop)) setOff(state, prop);
  else refuse(state, NOT_READY[prop.trick]);
}

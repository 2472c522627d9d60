import type { Point } from "earshot";
import { hasLanded, landingOf } from "../../kit/stealth/pebble.js";
import { clearRefusal, refuse } from "../../refusal.js";
import type { HuntState, World } from "../state.js";
import { makeNoise } from "./noise.js";

export function throwPebble({ grid, state }: World, aim: Point): void {
  const { player, tick } = state;
  if (player.pebbles === 0) return refuse(state, "You have no pebbles left.");
  clearRefusal(state);
  player.pebbles--;
  state.metrics.pebblesThrown++;
  state.pebbles = [
    ...state.pebbles,
    { from: player.position, to: landingOf(grid, player.position, aim), tick },
  ];
}

export function landPebbles(state: HuntState): void {
  for (const pebble of state.pebbles)
    if (hasLanded(pebble, state.tick)) makeNoise(state, "pebble", pebble.to);
  state.pebbles = state.pebbles.filter((pebble) => !hasLanded(pebble, state.tick));
}

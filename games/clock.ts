import { GAME_TICKS_PER_SECOND } from "earshot/playtest";

export const TICK_SECONDS = 1 / GAME_TICKS_PER_SECOND;

export function toSeconds(ticks: number): number {
  return ticks / GAME_TICKS_PER_SECOND;
}

export function timeOf({ tick }: { readonly tick: number }): number {
  return toSeconds(tick);
}

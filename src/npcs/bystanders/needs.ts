// The crowd grows needs itself. A repertoire would catch up only when it next ran, and the game reads them meanwhile.
import type { Needs } from "../../decide/scripts/needs.js";
import { TICK_SECONDS } from "../tick.js";
import type { BystanderState } from "./state.js";

export function growNeeds(needs: Needs, bystanders: readonly BystanderState[]): void {
  for (const [need, { seconds = Infinity }] of Object.entries(needs))
    for (const { needs: levels } of bystanders)
      levels[need] = Math.min(1, levels[need] + TICK_SECONDS / seconds);
}

/** The same needs, for a repertoire that is only to weigh and satisfy them. */
export function withoutGrowth(needs: Needs): Needs {
  return Object.fromEntries(
    Object.entries(needs).map(([name, { seconds: _grownHere, ...need }]) => [name, need]),
  );
}

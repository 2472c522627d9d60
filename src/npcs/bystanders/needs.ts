// The crowd grows needs itself. A repertoire would catch up only when it next ran, and the game reads them meanwhile.
import { checkNumber, checkObject } from "../../core/checks.js";
import { quote } from "../../core/input-error.js";
import { TICK_SECONDS } from "../tick.js";
import type { Programme } from "./programme.js";
import type { BystanderState } from "./state.js";

type Needs = Programme["needs"];

export function growNeeds(needs: Needs, bystanders: readonly BystanderState[]): void {
  for (const [need, { seconds = Infinity }] of Object.entries(needs))
    for (const { needs: levels } of bystanders)
      levels[need] = Math.min(1, levels[need] + TICK_SECONDS / seconds);
}

/** The same needs, for a repertoire that is only to weigh and satisfy them. It checks their other fields. */
export function withoutGrowth(needs: Needs): Needs {
  return Object.fromEntries(
    Object.entries(needs).map(([name, { seconds: _grownHere, ...need }]) => [name, need]),
  );
}

export function checkGrowth(needs: Needs): void {
  checkObject("needs", needs);
  for (const [name, need] of Object.entries(needs)) {
    checkObject(`Need ${quote(name)}`, need);
    if (need.seconds !== undefined) checkNumber(`The seconds of need ${quote(name)}`, need.seconds, 0.001);
  }
}

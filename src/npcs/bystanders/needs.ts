// The crowd grows needs itself. A repertoire would catch up only when it next ran, and the game reads them meanwhile.
import { checkNumber, checkObject } from "../../core/checks.js";
import { quote } from "../../core/input-error.js";
import { TICK_SECONDS } from "../tick.js";
import type { Programme } from "./programme.js";
import type { BystanderState } from "./state.js";

type Needs = Programme["needs"];

/** So many seconds that no growth shows. */
const FOR_EVER = 1e300;

export function growNeeds(needs: Needs, bystanders: readonly BystanderState[]): void {
  for (const [need, { seconds }] of Object.entries(needs))
    for (const { needs: levels } of bystanders)
      levels[need] = Math.min(1, levels[need] + TICK_SECONDS / seconds);
}

/** The same needs, for a repertoire that is only to weigh and satisfy them. */
export function withoutGrowth(needs: Needs): Needs {
  return Object.fromEntries(
    Object.entries(needs).map(([name, need]) => [name, { ...need, seconds: FOR_EVER }]),
  );
}

/** The repertoire checks the rest. */
export function checkGrowth(needs: Needs): void {
  checkObject("needs", needs);
  for (const [name, need] of Object.entries(needs)) {
    checkObject(`Need ${quote(name)}`, need);
    checkNumber(`The seconds of need ${quote(name)}`, need.seconds, 0.001);
  }
}

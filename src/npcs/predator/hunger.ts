// Hunger grows with time and is reset by a kill. The hungrier a predator is, the further off it attacks.
import { lerp } from "../../core/maths.js";
import type { NumberOption } from "../../core/options.js";
import { TICK_SECONDS } from "../../core/stepper.js";

export const HUNGER_SECONDS = {
  default: 90,
  min: 0.1,
  max: 86400,
  unit: "seconds",
  about: "How long it takes to go from fed to starving.",
} satisfies NumberOption;

interface Appetite {
  readonly hungerSeconds: number;
  readonly fedRange: number;
  readonly starvingRange: number;
}

/** Its hunger one tick later, from 0 to 1. */
export function growHunger(hunger: number, { hungerSeconds }: Appetite): number {
  return Math.min(1, hunger + TICK_SECONDS / hungerSeconds);
}

/** How near its prey must be for it to pursue. */
export function engageRange(hunger: number, { fedRange, starvingRange }: Appetite): number {
  return lerp(fedRange, starvingRange, hunger);
}

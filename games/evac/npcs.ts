// The zombies and the survivors: one horde, with the library's usual rules.
import type { GivenKinds } from "earshot";
import type { EvacSettings } from "./options.js";

/** In cells. */
export const RANGES = { zombieRange: 7, survivorRange: 5 };

/** Slow enough for a person to follow, and to answer. */
export const STEPS_PER_SECOND = 3;

export function kindsFor({ harmless }: EvacSettings): GivenKinds {
  return harmless ? { zombie: { catches: {} } } : {};
}

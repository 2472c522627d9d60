import { resolveOptions } from "../../core/options.js";
import { checkAtRest } from "../at-rest.js";
import type { Companion } from "./companion.js";
import { createWalks } from "./costs.js";
import { COMPANION_OPTIONS, type CompanionOptions } from "./options.js";

/** Changes any of `COMPANION_OPTIONS`, and returns them all as they then are. */
export function tuneCompanion(
  companion: Companion,
  changes: Partial<CompanionOptions> = {},
): CompanionOptions {
  checkAtRest("Companion", companion, "tuneCompanion");
  const { state, cache } = companion;
  const tuned = resolveOptions(COMPANION_OPTIONS, changes, state.options);
  Object.assign(state.options, tuned);
  if (Object.keys(changes).length > 0) Object.assign(cache.walks, createWalks());
  return tuned;
}

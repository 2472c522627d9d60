import { type Options, resolveOptions, type Settings } from "../../core/options.js";
import { checkAtRest } from "../at-rest.js";
import type { Horde } from "./horde.js";
import { breedKinds } from "./kinds.js";
import { HORDE_OPTIONS } from "./options.js";

const { ticksPerSecond: _fixed, ...LIVE } = HORDE_OPTIONS;

/** All the options that can change while a horde is at large. */
export const HORDE_TUNING = LIVE satisfies Options;

type Tuned = Settings<typeof HORDE_TUNING>;

/** Changes options, and returns them all as they then are. */
export function tuneHorde(horde: Horde, changes: Partial<Tuned> = {}): Tuned {
  checkAtRest("Horde", horde, "tuneHorde");
  const { engine } = horde;
  const { options, actors } = engine.turn.state;
  const tuned = resolveOptions(HORDE_TUNING, changes, options);
  if (Object.keys(changes).length === 0) return tuned;
  engine.breeds = breedKinds(engine.givenKinds, Object.assign(options, tuned));
  // A switch changes what the numbers of the rules mean.
  actors.rule.fill(0);
  return tuned;
}

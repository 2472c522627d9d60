import { OCCUPANCY_OPTIONS } from "../../believe/occupancy/model.js";
import { findById } from "../../core/checks.js";
import { changesTo, type Options, resolveOptions, type Settings } from "../../core/options.js";
import { checkAtRest } from "../at-rest.js";
import { GUARD_OPTIONS, SQUAD_OPTIONS } from "./options.js";
import type { Squad } from "./squad.js";

const { sharedBelief: _shared, forewarned: _warned, targetOpensDoors: _opens, ...LIVE } = SQUAD_OPTIONS;

/** All the options that can change while a squad is at work. */
export const SQUAD_TUNING = { ...GUARD_OPTIONS, ...LIVE } satisfies Options;

type Tuned = Settings<typeof SQUAD_TUNING>;

/** Changes options for the squad and every guard, whatever each had of its own. Returns the squad's, as they then are. */
export function tuneSquad<Data>(squad: Squad<Data>, changes: Partial<Tuned> = {}): Tuned {
  checkAtRest("Squad", squad, "tuneSquad");
  const { state, model } = squad.team;
  const tuned = resolveOptions(SQUAD_TUNING, changes, { ...state.guardOptions, ...state.options });
  for (const options of [state.guardOptions, ...state.guards.map((guard) => guard.options)])
    Object.assign(options, changesTo(GUARD_OPTIONS, changes));
  Object.assign(state.options, changesTo(SQUAD_OPTIONS, changes));
  Object.assign(model.options, changesTo(OCCUPANCY_OPTIONS, changes));
  return tuned;
}

export function tuneGuard<Data>(
  squad: Squad<Data>,
  id: string,
  changes: Partial<Settings<typeof GUARD_OPTIONS>>,
): void {
  checkAtRest("Squad", squad, "tuneGuard");
  const { options } = findById("guard", squad.team.state.guards, id);
  Object.assign(options, resolveOptions(GUARD_OPTIONS, changes, options));
}

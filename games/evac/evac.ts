import { HORDE_TUNING, tuneHorde } from "earshot";
import type { Game } from "earshot/playtest";
import { namedTuning } from "../tuning.js";
import { skilled } from "./bots/skilled.js";
import { type EvacInput, NO_INPUT } from "./input.js";
import { EVAC_OPTIONS } from "./options.js";
import { rollOf } from "./roll-call.js";
import { stepEvac } from "./rules/step.js";
import type { World } from "./state.js";
import { type EvacView, viewEvac } from "./view.js";
import { createEvac, restoreEvac, saveEvac } from "./world.js";

/** So many actors stand for them all in a pulse. */
const SAMPLED = 16;

/** Land among survivors, lead them aboard with beacons, and lift off before the zombies wreck the vehicle. */
export const evac: Game<World, EvacInput, EvacView, typeof EVAC_OPTIONS> = {
  name: "evac",
  options: EVAC_OPTIONS,
  levels: {},
  isFlatOnly: true,
  bots: { idle: () => () => NO_INPUT, skilled },
  create: createEvac,
  step: stepEvac,
  view: viewEvac,
  outcome: ({ state }) => state.outcome,
  metrics: ({ horde, mission, state }) => ({
    rescued: horde.rescued,
    caught: horde.caught,
    hullLeft: state.vehicle.hull / mission.hull,
    ...state.metrics,
  }),
  states: ({ roll }) => roll,
  pulse({ horde: { actors, rescued, caught }, state }) {
    let places = 0;
    for (let id = 0; id < SAMPLED; id++) places += actors.x[id] * (id + 1) + actors.y[id];
    return [state.vehicle.hull, rescued, caught, places];
  },
  keyframeSeconds: ({ settings }) => (settings.actors <= 5000 ? 30 : 10), // A small town replays in no time.
  npcs: ({ horde }) => [horde],
  npcTuning: (world) =>
    namedTuning("horde", HORDE_TUNING, (changes) => {
      const values = tuneHorde(world.horde, changes);
      if (Object.keys(changes).length > 0) Object.assign(world, rollOf(world.horde));
      return values;
    }),
  save: saveEvac,
  restore: restoreEvac,
};

import type { Game } from "earshot/playtest";
import { skilled } from "./bots/skilled.js";
import { type EvacInput, NO_INPUT } from "./input.js";
import { EVAC_OPTIONS } from "./options.js";
import { stepWorld } from "./rules/step.js";
import { type EvacView, viewWorld } from "./view.js";
import { createWorld, restoreWorld, saveWorld, type World } from "./world.js";

/** Land among survivors, lead them aboard with beacons, and lift off before the zombies wreck the vehicle. */
export const evac: Game<World, EvacInput, EvacView, typeof EVAC_OPTIONS> = {
  name: "evac",
  options: EVAC_OPTIONS,
  levels: {},
  bots: { idle: () => () => NO_INPUT, skilled },
  create: createWorld,
  step: stepWorld,
  view: viewWorld,
  outcome: ({ state }) => state.outcome,
  metrics: ({ horde, mission, state }) => ({
    rescued: horde.rescued,
    caught: horde.caught,
    hullLeft: state.hull / mission.hull,
    ...state.metrics,
  }),
  states: ({ roll }) => roll,
  save: saveWorld,
  restore: restoreWorld,
};

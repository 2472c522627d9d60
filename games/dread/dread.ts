import type { Game } from "earshot/playtest";
import { NO_INPUT, type StealthInput } from "../kit/stealth/input.js";
import { placesOf } from "../pulse.js";
import { skilled, sprinter } from "./bots/skilled.js";
import { HOUSES } from "./levels/houses.js";
import { DREAD_OPTIONS } from "./options.js";
import { stepWorld } from "./rules/step.js";
import { type DreadView, viewWorld } from "./view.js";
import { createWorld, restoreWorld, saveWorld, type World } from "./world.js";

/** Frighten the residents of a house until they freeze, and strike them before they catch you. */
export const dread: Game<World, StealthInput, DreadView, typeof DREAD_OPTIONS> = {
  name: "dread",
  options: DREAD_OPTIONS,
  levels: HOUSES,
  bots: { idle: () => () => NO_INPUT, skilled, sprinter },
  create: createWorld,
  step: stepWorld,
  view: viewWorld,
  outcome: ({ state }) => state.outcome,
  metrics: ({ state }) => ({ ...state.metrics }),
  states: ({ squad }) => squad.guards.map(({ state }) => state),
  pulse: ({ squad, state }) => placesOf([state.player], squad.guards),
  npcs: ({ squad }) => [squad],
  save: saveWorld,
  restore: restoreWorld,
};

import { tuningOf } from "earshot";
import type { Game } from "earshot/playtest";
import { NO_INPUT, type StealthInput } from "../kit/stealth/input.js";
import { placesOf } from "../pulse.js";
import { skilled, sprinter } from "./bots/skilled.js";
import { HOUSES } from "./levels/houses.js";
import { DREAD_OPTIONS } from "./options.js";
import { stepDread } from "./rules/step.js";
import type { World } from "./state.js";
import { type DreadView, viewDread } from "./view.js";
import { createDread, restoreDread, saveDread } from "./world.js";

/** Frighten the residents of a house until they freeze, and strike them before they catch you. */
export const dread: Game<World, StealthInput, DreadView, typeof DREAD_OPTIONS> = {
  name: "dread",
  options: DREAD_OPTIONS,
  levels: HOUSES,
  isFlatOnly: true,
  bots: { idle: () => () => NO_INPUT, skilled, sprinter },
  create: createDread,
  step: stepDread,
  view: viewDread,
  outcome: ({ state }) => state.outcome,
  metrics: ({ state }) => ({ ...state.metrics }),
  states: ({ npcs }) => npcs.agents.map(({ state }) => state),
  pulse: ({ npcs, state }) => placesOf([state.player], npcs.agents),
  npcs: ({ npcs }) => [npcs],
  lookout: ({ grid, npcs, state }) => ({
    grid,
    player: state.player.position,
    isSpotted: npcs.agents.some(({ sees, awareness }) => sees.length > 0 && awareness === 1),
    watchers: npcs.agents.filter(({ suspended }) => !suspended),
  }),
  tuning: {
    live: ["harmless", "timeLimit"],
    apply: ({ settings }, changes) => void Object.assign(settings, changes),
  },
  npcTuning: ({ npcs }) => tuningOf(npcs),
  save: saveDread,
  restore: restoreDread,
};

import { changesTo, SQUAD_TUNING, tuneSquad } from "earshot";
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
  lookout: ({ grid, squad, state }) => ({
    grid,
    player: state.player.position,
    isSpotted: squad.guards.some(({ sees, awareness }) => sees.length > 0 && awareness === 1),
    watchers: squad.guards.filter(({ suspended }) => !suspended),
  }),
  tuning: {
    live: [
      "skill",
      "sightRange",
      "searchSeconds",
      "calmSeconds",
      "habituation",
      "habitSeconds",
      "paralysisSeconds",
      "harmless",
    ],
    apply({ settings, squad }, changes) {
      Object.assign(settings, changes);
      tuneSquad(squad, changesTo(SQUAD_TUNING, changes));
    },
  },
  save: saveWorld,
  restore: restoreWorld,
};

import { changesTo, SQUAD_TUNING, tuneSquad } from "earshot";
import type { Game } from "earshot/playtest";
import { type StealthInput, NO_INPUT } from "../kit/stealth/input.js";
import { placesOf } from "../pulse.js";
import { skilled } from "./bots/skilled.js";
import { house } from "./levels/house.js";
import { manor } from "./levels/manor.js";
import { HUNT_OPTIONS } from "./options.js";
import { stepWorld } from "./rules/step.js";
import { type HuntView, viewWorld } from "./view.js";
import { createWorld, restoreWorld, saveWorld, type World } from "./world.js";

/** Take the loot and get out, past guards who know only what they have seen and heard. */
export const hunt: Game<World, StealthInput, HuntView, typeof HUNT_OPTIONS> = {
  name: "hunt",
  options: HUNT_OPTIONS,
  levels: { house, manor },
  bots: { idle: () => () => NO_INPUT, skilled },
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
    isSpotted: squad.guards.some((guard) => guard.state === "chase"),
    watchers: [...squad.guards.filter(({ suspended }) => !suspended), ...state.cameras],
  }),
  tuning: {
    live: ["skill", "speed", "sightRange", "sightAngle", "searchSeconds", "harmless", "timeLimit"],
    apply({ settings, squad }, changes) {
      Object.assign(settings, changes);
      tuneSquad(squad, changesTo(SQUAD_TUNING, changes));
    },
  },
  save: saveWorld,
  restore: restoreWorld,
};

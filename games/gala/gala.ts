import type { Game } from "earshot/playtest";
import { placesOf } from "../pulse.js";
import { brazen, skilled } from "./bots/thief.js";
import { type GalaInput, NO_INPUT } from "./input.js";
import { house } from "./levels/house.js";
import { GALA_OPTIONS } from "./options.js";
import { stepWorld } from "./rules/step.js";
import { type GalaView, viewWorld } from "./view.js";
import { createWorld, restoreWorld, saveWorld, tuneWorld, type World } from "./world.js";

/** Rob a party whose guests notice, remember and tell each other. */
export const gala: Game<World, GalaInput, GalaView, typeof GALA_OPTIONS> = {
  name: "gala",
  options: GALA_OPTIONS,
  levels: { house },
  bots: { idle: () => () => NO_INPUT, skilled, brazen },
  create: createWorld,
  step: stepWorld,
  view: viewWorld,
  outcome: ({ state }) => state.outcome,
  metrics: ({ state }) => ({ ...state.metrics }),
  states: ({ crowd, squad }) => [...crowd.bystanders, ...squad.guards].map(({ alert }) => alert),
  lookout: ({ grid, crowd, squad, state }) => ({
    grid,
    player: state.player.position,
    isSpotted: squad.guards.some(({ state }) => state === "chase"),
    watchers: [...crowd.bystanders, ...squad.guards],
  }),
  pulse: ({ crowd, squad, state }) => placesOf([state.player], squad.guards, crowd.bystanders),
  npcs: ({ crowd, squad }) => [squad, crowd],
  tuning: {
    live: ["sightRange", "callRange", "speed", "liftSeconds", "harmless", "timeLimit"],
    apply: tuneWorld,
  },
  save: saveWorld,
  restore: restoreWorld,
};

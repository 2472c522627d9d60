import { tuningOf } from "earshot";
import type { Game } from "earshot/playtest";
import { landmarksAt } from "../kit/placement/marked.js";
import { placesOf } from "../pulse.js";
import { brazen, skilled } from "./bots/thief.js";
import { type GalaInput, NO_INPUT } from "./input.js";
import { house } from "./levels/house.js";
import { GALA_OPTIONS } from "./options.js";
import { stepGala } from "./rules/step.js";
import type { World } from "./state.js";
import { type GalaView, viewGala } from "./view.js";
import { createGala, restoreGala, saveGala } from "./world.js";

/** Rob a party whose guests notice, remember and tell each other. */
export const gala: Game<World, GalaInput, GalaView, typeof GALA_OPTIONS> = {
  name: "gala",
  options: GALA_OPTIONS,
  levels: { house },
  isFlatOnly: true,
  bots: { idle: () => () => NO_INPUT, skilled, brazen },
  create: createGala,
  step: stepGala,
  view: viewGala,
  outcome: ({ state }) => state.outcome,
  metrics: ({ state }) => ({ ...state.metrics }),
  states: ({ npcs }) => npcs.agents.map(({ alert }) => alert),
  lookout: ({ grid, npcs, guards, state }) => ({
    grid,
    player: state.player.position,
    isSpotted: guards.some(({ state }) => state === "chase"),
    watchers: npcs.agents,
    landmarks: [
      ...landmarksAt(
        "loot",
        state.valuables.map(({ position }) => position),
      ),
      ...landmarksAt("exit", state.exits),
    ],
  }),
  pulse: ({ guests, guards, state }) => placesOf([state.player], guards, guests),
  npcs: ({ npcs }) => [npcs],
  tuning: {
    live: ["liftSeconds", "harmless", "timeLimit"],
    apply: ({ settings }, changes) => void Object.assign(settings, changes),
  },
  npcTuning: ({ npcs }) => tuningOf(npcs),
  save: saveGala,
  restore: restoreGala,
};

import { tuningOf } from "earshot";
import type { Game } from "earshot/playtest";
import { landmarksAt } from "../kit/placement/marked.js";
import { NO_INPUT, type StealthInput } from "../kit/stealth/input.js";
import { placesOf } from "../pulse.js";
import { skilled } from "./bots/skilled.js";
import { house } from "./levels/house.js";
import { manor } from "./levels/manor.js";
import { HUNT_OPTIONS } from "./options.js";
import { stepHunt } from "./rules/step.js";
import type { World } from "./state.js";
import { type HuntView, viewHunt } from "./view.js";
import { createHunt, restoreHunt, saveHunt } from "./world.js";

/** Take the loot and get out, past guards who know only what they have seen and heard. */
export const hunt: Game<World, StealthInput, HuntView, typeof HUNT_OPTIONS> = {
  name: "hunt",
  options: HUNT_OPTIONS,
  levels: { house, manor },
  bots: { idle: () => () => NO_INPUT, skilled },
  create: createHunt,
  step: stepHunt,
  view: viewHunt,
  outcome: ({ state }) => state.outcome,
  metrics: ({ state }) => ({ ...state.metrics }),
  states: ({ guards }) => guards.map(({ state }) => state),
  pulse: ({ guards, state }) => placesOf([state.player], guards),
  npcs: ({ npcs }) => [npcs],
  lookout: ({ grid, npcs, guards, state }) => ({
    grid,
    player: state.player.position,
    isSpotted: guards.some((guard) => guard.state === "chase"),
    watchers: npcs.agents.filter(({ suspended }) => !suspended),
    landmarks: [...landmarksAt("loot", state.loot), ...landmarksAt("exit", state.exits)],
  }),
  tuning: {
    live: ["harmless", "timeLimit"],
    apply: ({ settings }, changes) => void Object.assign(settings, changes),
  },
  npcTuning: ({ npcs }) => tuningOf(npcs),
  save: saveHunt,
  restore: restoreHunt,
};

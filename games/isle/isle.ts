import { tuningOf } from "earshot";
import type { Game } from "earshot/playtest";
import { placesOf } from "../pulse.js";
import { skilled } from "./bots/skilled.js";
import { trustOf } from "./creature/feelings.js";
import { type IsleInput, NO_INPUT } from "./input.js";
import { ISLE_OPTIONS } from "./options.js";
import { isGreen } from "./rules/groves.js";
import { stepIsle } from "./rules/step.js";
import type { World } from "./state.js";
import { type IsleView, viewIsle } from "./view.js";
import { createIsle, restoreIsle, saveIsle } from "./world.js";

/** Befriend a creature with a mind of its own, and restore the island's groves together. */
export const isle: Game<World, IsleInput, IsleView, typeof ISLE_OPTIONS> = {
  name: "isle",
  options: ISLE_OPTIONS,
  bots: { idle: () => () => NO_INPUT, skilled },
  create: createIsle,
  step: stepIsle,
  view: viewIsle,
  outcome: ({ state }) => state.outcome,
  metrics: ({ companion, state }) => ({
    grovesRestored: state.groves.filter(isGreen).length,
    trust: trustOf(companion),
    ...state.metrics,
  }),
  states: ({ state }) => [state.thought?.goal.name ?? "wander"],
  pulse: ({ companion, state }) => placesOf([state.player, companion], state.shades),
  keyframeSeconds: () => 30, // One creature replays in no time.
  npcs: ({ npcs }) => [npcs],
  tuning: {
    live: ["shadeSeconds", "harmless", "timeLimit"],
    apply: ({ settings }, changes) => void Object.assign(settings, changes),
  },
  npcTuning: ({ npcs }) => tuningOf(npcs),
  save: saveIsle,
  restore: restoreIsle,
};

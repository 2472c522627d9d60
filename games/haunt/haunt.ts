import { STALKER_OPTIONS, tuneStalker } from "earshot";
import type { Game } from "earshot/playtest";
import { namedTuning } from "../tuning.js";
import { skilled } from "./bots/skilled.js";
import { type HauntInput, NO_INPUT } from "./input.js";
import { HAUNT_OPTIONS } from "./options.js";
import { stepHaunt } from "./rules/step.js";
import type { World } from "./state.js";
import { type HauntView, viewHaunt } from "./view.js";
import { createHaunt, rememberPlayer, restoreHaunt, saveHaunt } from "./world.js";

/** Finish a ritual in a house that fights back, while a monster tracks you by sound. */
export const haunt: Game<World, HauntInput, HauntView, typeof HAUNT_OPTIONS> = {
  name: "haunt",
  options: HAUNT_OPTIONS,
  bots: { idle: () => () => NO_INPUT, skilled },
  create: createHaunt,
  step: stepHaunt,
  view: viewHaunt,
  outcome: ({ state }) => state.outcome,
  metrics: ({ state }) => ({
    offerings: state.offered.length,
    roomsVisited: state.visited.length,
    ...state.metrics,
  }),
  states: ({ stalker }) => [stalker.state],
  pulse: ({ stalker, state }) => [state.player.spot.x, stalker.spot.x, ...stalker.chances],
  npcs: ({ stalker }) => [stalker],
  tuning: {
    live: ["lanternSeconds", "harmless"],
    apply({ settings, state }, changes) {
      // The lantern that is burning changes too, and not only the next.
      state.deadline += (changes.lanternSeconds ?? settings.lanternSeconds) - settings.lanternSeconds;
      Object.assign(settings, changes);
    },
  },
  npcTuning: ({ stalker }) =>
    namedTuning("stalker", STALKER_OPTIONS, (changes) => tuneStalker(stalker, changes)),
  save: saveHaunt,
  restore: restoreHaunt,
  remember: rememberPlayer,
};

// Creates, saves and restores a game.
import {
  createDirector,
  createHouseNoises,
  createPlayerLog,
  defaultPlayerModel,
  learnPlayerModel,
  readSave,
  restoreDirector,
  restorePlayerModel,
  restoreStalker,
  saveDirector,
  savePlayerModel,
  saveStalker,
  writeSave,
} from "earshot";
import type { Setup } from "earshot/playtest";
import { createMonster } from "./npcs.js";
import type { HAUNT_OPTIONS } from "./options.js";
import { wakingIn } from "./rules/death.js";
import type { HauntState, World } from "./state.js";
import { surveyHouse } from "./survey.js";

type HauntSetup = Setup<typeof HAUNT_OPTIONS>;

const SAVE_FORMAT = { name: "earshot-haunt", version: 1 };

export function createHaunt({ seed, settings, memory }: HauntSetup): World {
  const director = createDirector({ seed });
  const { house } = director;
  const model = memory === undefined ? defaultPlayerModel() : restorePlayerModel(memory);
  const state: HauntState = {
    tick: 0,
    outcome: null,
    phase: "ritual",
    deadline: settings.lanternSeconds,
    player: wakingIn(house.start),
    offered: [],
    visited: [house.start],
    omens: [],
    wokeAt: 0,
    news: [],
    noises: [],
    creaks: createHouseNoises(seed),
    lastHeard: null,
    model,
    log: createPlayerLog(),
    metrics: { deaths: 0, zaps: 0, doorsUsed: 0, houseChanges: 0, noisesHeard: 0, swings: 0 },
  };
  const survey = surveyHouse(director, state);
  const stalker = createMonster(director, settings, { seed, playerModel: model, items: survey.lying });
  return { settings, director, stalker, state, survey };
}

/** The player's habits, for the next game's monster. A player who never set out has shown none. */
export function rememberPlayer({ state: { model, log, metrics } }: World): string | null {
  return metrics.doorsUsed > 0 ? savePlayerModel(learnPlayerModel(model, log)) : null;
}

export function saveHaunt({ director, stalker, state }: World): string {
  return writeSave(SAVE_FORMAT, { director: saveDirector(director), stalker: saveStalker(stalker), state });
}

export function restoreHaunt(saved: unknown, { settings }: HauntSetup): World {
  const parts = readSave<{ director: string; stalker: string; state: HauntState }>(
    SAVE_FORMAT,
    saved as string,
  );
  const { state } = parts;
  const director = restoreDirector(parts.director);
  return {
    settings,
    director,
    stalker: restoreStalker(parts.stalker),
    state,
    survey: surveyHouse(director, state),
  };
}

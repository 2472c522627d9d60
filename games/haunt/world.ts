import {
  createDirector,
  createHouseNoises,
  createPlayerLog,
  createStalker,
  defaultPlayerModel,
  type Director,
  learnPlayerModel,
  readSave,
  restoreDirector,
  restorePlayerModel,
  restoreStalker,
  saveDirector,
  savePlayerModel,
  saveStalker,
  type Spot,
  type Stalker,
  writeSave,
} from "earshot";
import type { Setup } from "earshot/playtest";
import type { HAUNT_OPTIONS, HauntSettings } from "./options.js";
import type { HauntState, Player } from "./state.js";
import { type Survey, surveyHouse } from "./survey.js";

export interface World {
  readonly settings: HauntSettings;
  readonly director: Director;
  readonly stalker: Stalker;
  readonly state: HauntState;
  survey: Survey;
}

type HauntSetup = Setup<typeof HAUNT_OPTIONS>;

const SAVE_FORMAT = { name: "earshot-haunt", version: 1 };
/** In metres from the left wall: beside the pentagram, so that it can be seen. */
const BED = 2.2;
/** Only a little slower than a runner, so that the last hunt goes through several rooms. */
const PREY = { wanderSpeed: 2.4, fleeSpeed: 3.6 };

export function createWorld({ seed, settings, memory }: HauntSetup): World {
  const director = createDirector({ seed });
  const { house, unlocked } = director;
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
  const { speed, hungerSeconds } = settings;
  const stalker = createStalker(house, {
    seed,
    playerModel: model,
    items: survey.lying,
    unlocked,
    speed,
    hungerSeconds,
    ...PREY,
  });
  return { settings, director, stalker, state, survey };
}

export function wakingIn(room: Spot["room"]): Player {
  return {
    spot: { room, x: BED },
    facing: 1,
    gait: "stand",
    walked: 0,
    breath: 1,
    isWinded: false,
    stillHeld: 0,
    carrying: null,
    spell: null,
  };
}

/** The player's habits, for the next game's monster. A player who never set out has shown none. */
export function rememberPlayer({ state: { model, log, metrics } }: World): string | null {
  return metrics.doorsUsed > 0 ? savePlayerModel(learnPlayerModel(model, log)) : null;
}

export function saveWorld({ director, stalker, state }: World): string {
  return writeSave(SAVE_FORMAT, { director: saveDirector(director), stalker: saveStalker(stalker), state });
}

export function restoreWorld(saved: unknown, { settings }: HauntSetup): World {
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

// Creates, saves and restores a game.
import {
  copyAgents,
  createRandom,
  createWorld,
  readSave,
  restoreCompanion,
  restoreWorld,
  saveWorld,
  writeSave,
} from "earshot";
import type { Setup } from "earshot/playtest";
import { creature } from "./creature/creature.js";
import { createIsland } from "./island.js";
import { kindsFor } from "./npcs.js";
import type { ISLE_OPTIONS } from "./options.js";
import { HEARTS, type IsleState, type World } from "./state.js";

/** Time to find one's feet, and to make a friend. */
const FIRST_WAVE = 22;
const SAVE_FORMAT = { name: "earshot-isle", version: 2 };

interface Save {
  readonly npcs: string;
  readonly state: IsleState;
}

interface SaveVersion1 {
  readonly companion: string;
  readonly state: IsleState;
}

type IsleSetup = Setup<typeof ISLE_OPTIONS>;

export function createIsle({ seed, settings }: IsleSetup): World {
  const island = createIsland(seed, settings.groves);
  const npcs = createWorld(island.grid, {
    seed,
    kinds: kindsFor(settings),
    agents: [{ id: "companion", position: island.den, facing: Math.PI }],
  });
  const state: IsleState = {
    tick: 0,
    outcome: null,
    random: createRandom(seed, "isle"),
    player: { position: island.start, facing: 0, berries: 1, lanternReadyAt: 0, callingUntil: 0 },
    hearts: HEARTS,
    thought: null,
    groves: island.groves.map((grove) => ({ ...grove, thorns: 1, water: 0 })),
    trees: island.trees.map((tree) => ({ ...tree, ripeAt: 0 })),
    bushes: island.bushes.map((bush) => ({ ...bush, ripeAt: 0 })),
    shells: island.shells.map((shell) => ({ ...shell, isSniffed: false })),
    food: [],
    shades: [],
    nextWave: FIRST_WAVE,
    serial: 0,
    news: [],
    metrics: { berriesEaten: 0, waterings: 0, shadesBanished: 0, timesHurt: 0, goalsChosen: 0 },
  };
  return { settings, island, npcs, companion: npcs.agents[0], state };
}

export function saveIsle({ npcs, state }: World): string {
  return writeSave(SAVE_FORMAT, { npcs: saveWorld(npcs), state });
}

export function restoreIsle(saved: unknown, setup: IsleSetup): World {
  const { seed, settings } = setup;
  const upgrades = { 1: (old: SaveVersion1) => upgrade(old, setup) };
  const save = readSave<Save>({ ...SAVE_FORMAT, upgrades }, saved as string);
  const island = createIsland(seed, settings.groves);
  const npcs = restoreWorld(island.grid, save.npcs, { kinds: kindsFor(settings) });
  return { settings, island, npcs, companion: npcs.agents[0], state: save.state };
}

/** Version 1 holds a lone companion, which takes the place of a new game's creature. */
function upgrade({ companion, state }: SaveVersion1, setup: IsleSetup): Save {
  const { npcs } = createIsle(setup);
  copyAgents(restoreCompanion(npcs.grid, companion, creature), npcs);
  return { npcs: saveWorld(npcs), state };
}

import {
  type Aim,
  copyAgents,
  createRandom,
  createWorld,
  type Point,
  type Random,
  readSave,
  restoreCompanion,
  restoreWorld,
  saveWorld,
  writeSave,
} from "earshot";
import type { Outcome, Setup } from "earshot/playtest";
import type { Refusable } from "../refusal.js";
import { creature } from "./creature/creature.js";
import { createIsland, type Island, type Placed } from "./island.js";
import { type Creature, kindsFor, type Npcs } from "./npcs.js";
import type { ISLE_OPTIONS, IsleSettings } from "./options.js";

export interface World {
  readonly settings: IsleSettings;
  readonly island: Island;
  readonly npcs: Npcs;
  /** Its only agent. */
  readonly companion: Creature;
  readonly state: IsleState;
}

/** All that changes besides the creature, as plain data. Its parts are replaced, never changed, so a view can keep them. */
export interface IsleState extends Refusable {
  tick: number;
  outcome: Outcome | null;
  readonly random: Random;
  player: Player;
  hearts: number;
  /** The creature's last goal and plan, which outlast the instant between two goals. */
  thought: Thought | null;
  groves: readonly Grove[];
  trees: readonly Plant[];
  bushes: readonly Plant[];
  shells: readonly Shell[];
  food: readonly Food[];
  shades: readonly Shade[];
  nextWave: number;
  /** How many ids have been given out. */
  serial: number;
  /** What has just happened, so that any moment can be drawn from its state alone. */
  news: readonly News[];
  readonly metrics: Record<
    "berriesEaten" | "waterings" | "shadesBanished" | "timesHurt" | "goalsChosen",
    number
  >;
}

/** Its times, and those below, are on the game's clock. */
export interface Player {
  readonly position: Point;
  readonly facing: number;
  readonly berries: number;
  readonly lanternReadyAt: number;
  readonly callingUntil: number;
}

export interface Thought {
  readonly goal: Aim;
  readonly plan: readonly Aim[];
  readonly time: number;
}

export interface Grove extends Placed {
  /** From 1 to 0. */
  readonly thorns: number;
  readonly water: number;
}

export interface Plant extends Placed {
  readonly ripeAt: number;
}

export interface Shell extends Placed {
  readonly isSniffed: boolean;
}

export interface Food extends Placed {
  readonly kind: "fruit" | "berry";
  readonly from: Point;
  readonly landsAt: number;
}

export interface Shade extends Placed {
  readonly roseAt: number;
}

export interface News {
  readonly type: "flash" | "call" | "banished" | "hurt" | "fond" | "cleared" | "watered";
  readonly position: Point;
  readonly time: number;
}

export const HEARTS = 3;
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

// Creates, saves and restores a game.
import {
  copyAgents,
  copyGrid,
  createRandom,
  createWorld,
  randomBetween,
  readSave,
  removeAgent,
  restoreGrid,
  restoreSquad,
  restoreWorld,
  saveWorld,
  setDoor,
  type SquadEvent,
  writeSave,
} from "earshot";
import type { Setup } from "earshot/playtest";
import { upgradeEvent } from "../kit/stealth/news.js";
import { createProwler } from "../kit/stealth/prowler.js";
import { HOUSES } from "./levels/houses.js";
import { noisesFor } from "./noises.js";
import { FACTIONS, kindsFor, residentTree } from "./npcs.js";
import type { DREAD_OPTIONS } from "./options.js";
import { layOut } from "./placement/lay-out.js";
import { type DreadState, NO_METRICS, type World } from "./state.js";

/** Each resident draws its own pace, so that their rounds meet differently on every seed. */
const PATROL_SPEED = { min: 1.1, max: 1.6 };
const SAVE_FORMAT = { name: "earshot-dread", version: 2 };

interface Save {
  readonly npcs: string;
  readonly state: DreadState;
}

interface SaveVersion1 extends Record<"grid" | "squad", string> {
  readonly state: Omit<DreadState, "events"> & { readonly events: readonly SquadEvent[] };
}

type DreadSetup = Setup<typeof DREAD_OPTIONS>;

export function createDread({ seed, settings, level = HOUSES.cottage() }: DreadSetup): World {
  const grid = copyGrid(level.grid);
  // There are no keys in this game, so a lock could only make a level unwinnable.
  for (const { id, locked } of grid.doors) if (locked) setDoor(grid, id, { locked: false });
  const random = createRandom(seed, "dread");
  const { start, residents, props } = layOut({ ...level, grid }, settings, random);
  const noiseKinds = noisesFor(settings);
  const npcs = createWorld(grid, {
    seed,
    kinds: kindsFor(settings),
    factions: FACTIONS,
    noiseKinds,
    agents: residents.map((resident) => ({
      ...resident,
      patrolSpeed: randomBetween(random, PATROL_SPEED.min, PATROL_SPEED.max),
    })),
  });
  const state: DreadState = {
    tick: 0,
    outcome: null,
    player: createProwler(start),
    props,
    ajar: [],
    pebble: null,
    threwAt: null,
    bullets: [],
    bodies: [],
    noises: [],
    events: [],
    metrics: { ...NO_METRICS },
  };
  return { settings, noiseKinds, grid, npcs, state };
}

export function saveDread({ npcs, state }: World): string {
  return writeSave(SAVE_FORMAT, { npcs: saveWorld(npcs), state });
}

export function restoreDread(saved: unknown, setup: DreadSetup): World {
  const { settings, level = HOUSES.cottage() } = setup;
  const upgrades = { 1: (old: SaveVersion1) => upgrade(old, setup) };
  const save = readSave<Save>({ ...SAVE_FORMAT, upgrades }, saved as string);
  const grid = copyGrid(level.grid);
  const npcs = restoreWorld(grid, save.npcs, { kinds: kindsFor(settings) });
  return { settings, noiseKinds: noisesFor(settings), grid, npcs, state: save.state };
}

/** Version 1 holds a squad, whose guards take the places of a new game's residents. */
function upgrade({ state, ...old }: SaveVersion1, setup: DreadSetup): Save {
  const { grid, npcs } = createDread(setup);
  restoreGrid(grid, old.grid);
  for (const { id } of state.bodies) removeAgent(npcs, id);
  copyAgents(restoreSquad(grid, old.squad, { tree: residentTree() }), npcs);
  return { npcs: saveWorld(npcs), state: { ...state, events: state.events.map(upgradeEvent) } };
}

// Creates, saves and restores a game.
import {
  copyAgents,
  createRandom,
  createWorld,
  randomBetween,
  readSave,
  restoreGrid,
  restoreSquad,
  restoreWorld,
  saveWorld,
  type SquadEvent,
  writeSave,
} from "earshot";
import { guardOptionsOf } from "earshot/levels";
import type { Setup } from "earshot/playtest";
import { upgradeEvent } from "../kit/stealth/news.js";
import { house } from "./levels/house.js";
import { NOISE_KINDS } from "./noises.js";
import { FACTIONS, kindsFor, type Npcs, suspicion } from "./npcs.js";
import type { HUNT_OPTIONS, HuntSettings } from "./options.js";
import { camerasOf, furnish, isCaptain } from "./placement/furnish.js";
import { layOut } from "./placement/lay-out.js";
import { gridWithLockers } from "./placement/lockers.js";
import { createPlayer } from "./rules/player.js";
import { type HuntState, NO_METRICS, type World } from "./state.js";

/** Each guard draws its own pace, so that the patrols meet differently on every seed. */
const PATROL_SPEED = { min: 1.2, max: 1.7 };
const SAVE_FORMAT = { name: "earshot-hunt", version: 2 };

interface Save {
  readonly npcs: string;
  readonly state: HuntState;
}

interface SaveVersion1 extends Record<"grid" | "squad", string> {
  readonly state: Omit<HuntState, "events"> & {
    readonly cameras: unknown;
    readonly events: readonly SquadEvent[];
  };
}

type HuntSetup = Setup<typeof HUNT_OPTIONS>;

export function createHunt({ seed, settings, level = house() }: HuntSetup): World {
  const grid = gridWithLockers(level);
  const random = createRandom(seed, "hunt");
  const furnishings = furnish(level);
  const { start, loot, exits, guards } = layOut({ ...level, grid }, furnishings.keys, settings, random);
  const npcs = createWorld(grid, {
    seed,
    kinds: kindsFor(settings, exits),
    factions: FACTIONS,
    noiseKinds: NOISE_KINDS,
    agents: [
      ...guards.map((guard) => ({
        ...guard,
        kind: "guard" as const,
        data: { isCaptain: isCaptain(level, guard.id), keys: guard.keys ?? [], stride: 0 },
        patrolSpeed: randomBetween(random, PATROL_SPEED.min, PATROL_SPEED.max),
        ...guardOptionsOf(level, guard.id),
      })),
      ...camerasOf(level).map((camera) => ({ ...camera, kind: "camera" as const })),
    ],
  });
  const state: HuntState = {
    ...furnishings,
    tick: 0,
    outcome: null,
    player: createPlayer(start, settings.pebbles),
    loot,
    exits,
    pebbles: [],
    bodies: [],
    noises: [],
    events: [],
    metrics: { ...NO_METRICS },
  };
  return assemble(settings, npcs, state);
}

function assemble(settings: HuntSettings, npcs: Npcs, state: HuntState): World {
  const guards = npcs.agents.filter((agent) => agent.kind === "guard");
  const cameras = npcs.agents.filter((agent) => agent.kind === "camera");
  return { settings, grid: npcs.grid, npcs, guards, cameras, state };
}

export function saveHunt({ npcs, state }: World): string {
  return writeSave(SAVE_FORMAT, { npcs: saveWorld(npcs), state });
}

export function restoreHunt(saved: unknown, setup: HuntSetup): World {
  const { settings, level = house() } = setup;
  const upgrades = { 1: (old: SaveVersion1) => upgrade(old, setup) };
  const { npcs, state } = readSave<Save>({ ...SAVE_FORMAT, upgrades }, saved as string);
  const kinds = kindsFor(settings, state.exits);
  return assemble(settings, restoreWorld(gridWithLockers(level), npcs, { kinds }), state);
}

/** Version 1 holds a squad, whose guards take the places of a new game's. Its cameras start afresh. */
function upgrade(old: SaveVersion1, setup: HuntSetup): Save {
  const { cameras: _, events, ...state } = old.state;
  const { grid, npcs } = createHunt(setup);
  restoreGrid(grid, old.grid);
  copyAgents(restoreSquad(grid, old.squad, { suspicion }), npcs);
  return { npcs: saveWorld(npcs), state: { ...state, events: events.map(upgradeEvent) } };
}

// Creates, saves and restores a game.
import {
  copyAgents,
  copyGrid,
  createRandom,
  createWorld,
  randomBetween,
  readSave,
  restoreCrowd,
  restoreGrid,
  restoreSquad,
  restoreWorld,
  saveWorld,
  writeSave,
} from "earshot";
import type { Setup } from "earshot/playtest";
import { createProwler } from "../kit/stealth/prowler.js";
import { house } from "./levels/house.js";
import { NOISE_KINDS } from "./noises.js";
import { FACTIONS, kindsFor, type Npcs } from "./npcs.js";
import type { GALA_OPTIONS, GalaSettings } from "./options.js";
import { layOut } from "./placement/lay-out.js";
import { worthOf } from "./rules/theft.js";
import { type GalaState, NO_METRICS, type World } from "./state.js";

/** Each guard draws its own pace, so that the patrols meet differently on every seed. */
const PATROL_SPEED = { min: 1.1, max: 1.6 };
const SAVE_FORMAT = { name: "earshot-gala", version: 2 };

interface Save {
  readonly npcs: string;
  readonly state: GalaState;
}

interface SaveVersion1 extends Record<"grid" | "crowd" | "squad", string> {
  readonly state: GalaState & { readonly shouts: unknown };
}

type GalaSetup = Setup<typeof GALA_OPTIONS>;

export function createGala({ seed, settings, level = house() }: GalaSetup): World {
  const grid = copyGrid(level.grid);
  const random = createRandom(seed, "gala");
  const { start, exits, valuables, places, ornaments, guests, guards } = layOut(
    { ...level, grid },
    settings,
    random,
  );
  const npcs = createWorld(grid, {
    seed,
    kinds: kindsFor(settings, places),
    factions: FACTIONS,
    noiseKinds: NOISE_KINDS,
    agents: [
      ...guards.map((guard) => ({
        ...guard,
        kind: "guard" as const,
        faction: "security",
        patrolSpeed: randomBetween(random, PATROL_SPEED.min, PATROL_SPEED.max),
      })),
      ...guests.map((position, i) => ({
        id: `guest ${i + 1}`,
        kind: "guest" as const,
        faction: "guests",
        position,
      })),
    ],
  });
  const state: GalaState = {
    tick: 0,
    outcome: null,
    player: { ...createProwler(start), facing: -Math.PI / 2, theft: null, isUsing: false },
    valuables,
    needed: Math.min(settings.haul, worthOf(valuables)),
    exits,
    places,
    ornaments,
    voices: [],
    starts: [],
    metrics: { ...NO_METRICS },
  };
  return assemble(settings, npcs, state);
}

function assemble(settings: GalaSettings, npcs: Npcs, state: GalaState): World {
  const guests = npcs.agents.filter((agent) => agent.kind === "guest");
  const guards = npcs.agents.filter((agent) => agent.kind === "guard");
  return { settings, grid: npcs.grid, npcs, guests, guards, state };
}

export function saveGala({ npcs, state }: World): string {
  return writeSave(SAVE_FORMAT, { npcs: saveWorld(npcs), state });
}

export function restoreGala(saved: unknown, setup: GalaSetup): World {
  const { settings, level = house() } = setup;
  const upgrades = { 1: (old: SaveVersion1) => upgrade(old, setup) };
  const { npcs, state } = readSave<Save>({ ...SAVE_FORMAT, upgrades }, saved as string);
  const kinds = kindsFor(settings, state.places);
  return assemble(settings, restoreWorld(copyGrid(level.grid), npcs, { kinds }), state);
}

/** Version 1 holds a crowd and a squad, which take the places of a new game's agents. */
function upgrade(old: SaveVersion1, setup: GalaSetup): Save {
  const { shouts: _, ...state } = old.state;
  const { grid, npcs } = createGala(setup);
  restoreGrid(grid, old.grid);
  copyAgents(restoreCrowd(grid, old.crowd), npcs);
  copyAgents(restoreSquad(grid, old.squad), npcs);
  return { npcs: saveWorld(npcs), state };
}

import {
  copyAgents,
  createRandom,
  createWorld,
  type Grid,
  type Point,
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
import type { Outcome, Setup } from "earshot/playtest";
import { upgradeEvent } from "../kit/stealth/news.js";
import type { Pebble } from "../kit/stealth/pebble.js";
import type { Refusable } from "../refusal.js";
import { house } from "./levels/house.js";
import { type Camera, FACTIONS, type Guard, kindsFor, type NpcEvent, type Npcs } from "./npcs.js";
import type { HUNT_OPTIONS, HuntSettings } from "./options.js";
import { camerasOf, furnish, type Furnishings, isCaptain } from "./placement/furnish.js";
import { layOut } from "./placement/lay-out.js";
import { gridWithLockers } from "./placement/lockers.js";
import { suspicion } from "./rules/disguise.js";
import type { Body } from "./rules/knockouts.js";
import { type Din, NOISE_KINDS } from "./rules/noise.js";
import { createPlayer, type Player } from "./rules/player.js";

export interface World {
  readonly settings: HuntSettings;
  readonly grid: Grid;
  readonly npcs: Npcs;
  /** Its agents, by kind. Nobody arrives or leaves. */
  readonly guards: readonly Guard[];
  readonly cameras: readonly Camera[];
  readonly state: HuntState;
}

/** All that changes besides the grid and the NPCs, as plain data. */
export interface HuntState extends Furnishings, Refusable {
  tick: number;
  outcome: Outcome | null;
  readonly player: Player;
  /** What has yet to be taken. */
  loot: readonly Point[];
  readonly exits: readonly Point[];
  /** Those in the air. */
  pebbles: readonly Pebble[];
  bodies: readonly Body[];
  /** The last few seconds' noises and events, so that any moment can be drawn from its state alone. */
  noises: readonly Din[];
  events: readonly NpcEvent[];
  readonly metrics: Record<keyof typeof NO_METRICS, number>;
}

const NO_METRICS = {
  lootTaken: 0,
  pebblesThrown: 0,
  timesSpotted: 0,
  searchesOutlasted: 0,
  knockouts: 0,
  reportsFiled: 0,
  lockersOpened: 0,
  bodiesFound: 0,
  stairsTaken: 0,
};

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

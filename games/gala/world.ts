import {
  copyAgents,
  copyGrid,
  createRandom,
  createWorld,
  type Grid,
  type Place,
  type Point,
  randomBetween,
  readSave,
  restoreCrowd,
  restoreGrid,
  restoreSquad,
  restoreWorld,
  saveWorld,
  writeSave,
} from "earshot";
import type { Outcome, Setup } from "earshot/playtest";
import { createProwler } from "../kit/stealth/prowler.js";
import type { Refusable } from "../refusal.js";
import { house } from "./levels/house.js";
import { FACTIONS, type Guard, type Guest, kindsFor, type Npcs } from "./npcs.js";
import type { GALA_OPTIONS, GalaSettings } from "./options.js";
import { layOut } from "./placement/lay-out.js";
import type { Ornament } from "./placement/ornaments.js";
import { NOISE_KINDS, type Start, type Voice } from "./rules/news.js";
import type { Player } from "./rules/player.js";
import { type Valuable, worthOf } from "./rules/theft.js";

export interface World {
  readonly settings: GalaSettings;
  readonly grid: Grid;
  readonly npcs: Npcs;
  /** Its agents, by kind. Nobody arrives or leaves. */
  readonly guests: readonly Guest[];
  readonly guards: readonly Guard[];
  readonly state: GalaState;
}

/** All that changes besides the grid and the NPCs, as plain data. */
export interface GalaState extends Refusable {
  tick: number;
  outcome: Outcome | null;
  readonly player: Player;
  valuables: readonly Valuable[];
  /** The haul that opens the exits. */
  readonly needed: number;
  readonly exits: readonly Point[];
  readonly places: readonly Place[];
  readonly ornaments: readonly Ornament[];
  /** The last few seconds' news, so that any moment can be drawn from its state alone. */
  voices: readonly Voice[];
  starts: readonly Start[];
  readonly metrics: Record<keyof typeof NO_METRICS, number>;
}

const NO_METRICS = { haul: 0, theftsSeen: 0, alarmsRung: 0, calls: 0, rumours: 0, timesChased: 0 };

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

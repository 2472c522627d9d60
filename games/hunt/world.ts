import {
  copyGrid,
  createRandom,
  createSquad,
  type Grid,
  type Point,
  randomBetween,
  readSave,
  restoreGrid,
  restoreSquad,
  saveGrid,
  saveSquad,
  type Squad,
  type SquadEvent,
  writeSave,
} from "earshot";
import { guardOptionsOf } from "earshot/levels";
import type { Outcome, Setup } from "earshot/playtest";
import type { Pebble } from "../kit/stealth/pebble.js";
import { house } from "./levels/house.js";
import type { HUNT_OPTIONS, HuntSettings } from "./options.js";
import { furnish, type Furnishings, isCaptain } from "./placement/furnish.js";
import { layOut } from "./placement/lay-out.js";
import { type Badge, suspicion } from "./rules/disguise.js";
import type { Body } from "./rules/knockouts.js";
import type { Fault } from "./rules/lights.js";
import { type Din, NOISE_KINDS, STAFF } from "./rules/noise.js";
import { createPlayer, type Player } from "./rules/player.js";

export interface World {
  readonly settings: HuntSettings;
  readonly grid: Grid;
  readonly squad: Squad<Badge>;
  readonly state: HuntState;
}

/** All that changes besides the grid and the squad, as plain data. */
export interface HuntState extends Furnishings {
  tick: number;
  outcome: Outcome | null;
  readonly player: Player;
  /** What has yet to be taken. */
  loot: readonly Point[];
  readonly exits: readonly Point[];
  /** Those in the air. */
  pebbles: readonly Pebble[];
  bodies: readonly Body[];
  faults: readonly Fault[];
  /** The last few seconds' noises and events, so that any moment can be drawn from its state alone. */
  noises: readonly Din[];
  events: readonly SquadEvent[];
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
const PATROL_PAUSE = 0.8;
/** Longer than the library's default, to give a person a moment to duck back. */
const NOTICE_SECONDS = 0.8;
/** Lower than the library's default, at which a squad opens every locker near you within seconds. */
const HIDING_APPEAL = 6;
const SAVE_FORMAT = { name: "earshot-hunt", version: 1 };

type HuntSetup = Setup<typeof HUNT_OPTIONS>;

export function createWorld({ seed, settings, level = house() }: HuntSetup): World {
  const grid = copyGrid(level.grid);
  const random = createRandom(seed, "hunt");
  const furnishings = furnish(level);
  const { start, loot, exits, guards } = layOut({ ...level, grid }, furnishings.keys, settings, random);
  const { skill, speed, sightRange, sightAngle, searchSeconds } = settings;
  const squad = createSquad<Badge>(grid, {
    seed,
    guards: guards.map((guard) => ({
      ...guard,
      data: { isCaptain: isCaptain(level, guard.id), keys: guard.keys ?? [], stride: 0 },
      patrolSpeed: randomBetween(random, PATROL_SPEED.min, PATROL_SPEED.max),
      ...guardOptionsOf(level, guard.id),
    })),
    skill,
    speed,
    sightRange,
    sightAngle,
    searchSeconds,
    patrolPause: PATROL_PAUSE,
    noticeSeconds: NOTICE_SECONDS,
    noiseKinds: NOISE_KINDS,
    hidingAppeal: HIDING_APPEAL,
    allies: [STAFF],
    suspicion,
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
    faults: [],
    noises: [],
    events: [],
    metrics: { ...NO_METRICS },
  };
  return { settings, grid, squad, state };
}

export function saveWorld({ grid, squad, state }: World): string {
  return writeSave(SAVE_FORMAT, { grid: saveGrid(grid), squad: saveSquad(squad), state });
}

export function restoreWorld(saved: unknown, { settings, level = house() }: HuntSetup): World {
  const save = readSave<{ grid: string; squad: string; state: HuntState }>(SAVE_FORMAT, saved as string);
  const grid = copyGrid(level.grid);
  restoreGrid(grid, save.grid);
  return { settings, grid, squad: restoreSquad(grid, save.squad, { suspicion }), state: save.state };
}

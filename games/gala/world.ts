import {
  copyGrid,
  createCrowd,
  createRandom,
  createSquad,
  type Crowd,
  type Grid,
  GUARD_OPTIONS,
  type Place,
  type Point,
  randomBetween,
  readSave,
  restoreCrowd,
  restoreGrid,
  restoreSquad,
  saveCrowd,
  saveGrid,
  saveSquad,
  type Squad,
  type Word,
  tuneCrowd,
  tuneSquad,
  writeSave,
} from "earshot";
import type { Outcome, Setup } from "earshot/playtest";
import { createProwler } from "../kit/stealth/prowler.js";
import { house } from "./levels/house.js";
import type { GALA_OPTIONS, GalaSettings } from "./options.js";
import { layOut } from "./placement/lay-out.js";
import type { Ornament } from "./placement/ornaments.js";
import { programmeFor } from "./programme.js";
import { DISTURBANCES, NOISE_KINDS, type Start, type Voice } from "./rules/news.js";
import type { Player } from "./rules/player.js";
import { type Valuable, worthOf } from "./rules/theft.js";

export interface World {
  readonly settings: GalaSettings;
  readonly grid: Grid;
  readonly crowd: Crowd;
  readonly squad: Squad;
  readonly state: GalaState;
}

/** All that changes besides the grid, the crowd and the squad, as plain data. */
export interface GalaState {
  tick: number;
  outcome: Outcome | null;
  readonly player: Player;
  valuables: readonly Valuable[];
  /** The haul that opens the exits. */
  readonly needed: number;
  readonly exits: readonly Point[];
  readonly places: readonly Place[];
  readonly ornaments: readonly Ornament[];
  /** What the guards shouted on the last tick, which the guests hear on this one. */
  shouts: readonly Word[];
  /** The last few seconds' news, so that any moment can be drawn from its state alone. */
  voices: readonly Voice[];
  starts: readonly Start[];
  readonly metrics: Record<keyof typeof NO_METRICS, number>;
}

const NO_METRICS = { haul: 0, theftsSeen: 0, alarmsRung: 0, calls: 0, rumours: 0, timesChased: 0 };

/** Nobody sees less in a dim corner, so a cone's outline is the whole truth about it. */
const GUEST = { sightAngle: 1.7, nearRange: 0.8, darkSight: 1, radius: 0.36 };
const GUARD = { sightAngle: 1.5, nearRange: 1, darkSight: 1, noticeSeconds: 0.6, patrolPause: 2 };
/** How many times further than a guest a guard sees. */
const VIGILANCE = 1.4;
/** In cells. At the library's default, a quick thief can too often ignore who is looking. */
const RED_HANDED = 4;
const SEARCH_SECONDS = 20;
/** Each guard draws its own pace, so that the patrols meet differently on every seed. */
const PATROL_SPEED = { min: 1.1, max: 1.6 };
const SAVE_FORMAT = { name: "earshot-gala", version: 1 };

type GalaSetup = Setup<typeof GALA_OPTIONS>;

export function createWorld({ seed, settings, level = house() }: GalaSetup): World {
  const grid = copyGrid(level.grid);
  const random = createRandom(seed, "gala");
  const { start, exits, valuables, places, ornaments, guests, guards } = layOut(
    { ...level, grid },
    settings,
    random,
  );
  const { sightRange, callRange, speed } = settings;
  const common = {
    seed,
    callRange,
    redHandedRange: RED_HANDED,
    disturbances: DISTURBANCES,
    noiseKinds: NOISE_KINDS,
  };
  const crowd = createCrowd(grid, {
    ...common,
    ...programmeFor(places),
    ...GUEST,
    sightRange,
    bystanders: guests.map((position, i) => ({ id: `guest ${i + 1}`, position })),
  });
  const squad = createSquad(grid, {
    ...common,
    ...GUARD,
    sharedBelief: false,
    forewarned: false,
    speed,
    sightRange: guardsSightRange(settings),
    searchSeconds: SEARCH_SECONDS,
    guards: guards.map((guard) => ({
      ...guard,
      patrolSpeed: randomBetween(random, PATROL_SPEED.min, PATROL_SPEED.max),
    })),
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
    shouts: [],
    voices: [],
    starts: [],
    metrics: { ...NO_METRICS },
  };
  return { settings, grid, crowd, squad, state };
}

export function tuneWorld({ settings, crowd, squad }: World, changes: Partial<GalaSettings>): void {
  const { sightRange, callRange, speed } = Object.assign(settings, changes);
  tuneCrowd(crowd, { sightRange, callRange });
  tuneSquad(squad, { speed, callRange, sightRange: guardsSightRange(settings) });
}

function guardsSightRange({ sightRange }: GalaSettings): number {
  return Math.min(sightRange * VIGILANCE, GUARD_OPTIONS.sightRange.max);
}

export function saveWorld({ grid, crowd, squad, state }: World): string {
  return writeSave(SAVE_FORMAT, {
    grid: saveGrid(grid),
    crowd: saveCrowd(crowd),
    squad: saveSquad(squad),
    state,
  });
}

export function restoreWorld(saved: unknown, { settings, level = house() }: GalaSetup): World {
  type Save = Record<"grid" | "crowd" | "squad", string> & { state: GalaState };
  const { state, ...save } = readSave<Save>(SAVE_FORMAT, saved as string);
  const grid = copyGrid(level.grid);
  restoreGrid(grid, save.grid);
  return {
    settings,
    grid,
    crowd: restoreCrowd(grid, save.crowd),
    squad: restoreSquad(grid, save.squad),
    state,
  };
}

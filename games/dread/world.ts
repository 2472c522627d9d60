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
  setDoor,
  type Squad,
  type SquadEvent,
  writeSave,
} from "earshot";
import type { Outcome, Setup } from "earshot/playtest";
import type { Pebble } from "../kit/stealth/pebble.js";
import { createProwler, type Prowler } from "../kit/stealth/prowler.js";
import { layOut } from "./lay-out.js";
import { HOUSES } from "./levels/houses.js";
import type { DREAD_OPTIONS, DreadSettings } from "./options.js";
import { KINDS, type Resident, residentTree } from "./resident.js";
import type { Bullet } from "./rules/bullets.js";
import type { Ajar } from "./rules/doors.js";
import { type Din, type Noises, noisesFor } from "./rules/noise.js";
import type { Prop } from "./rules/props.js";

export interface World {
  readonly settings: DreadSettings;
  readonly noiseKinds: Noises;
  readonly grid: Grid;
  /** The residents who have yet to be struck. */
  readonly squad: Squad<Resident>;
  readonly state: DreadState;
}

/** All that changes besides the grid and the squad, as plain data. */
export interface DreadState {
  tick: number;
  outcome: Outcome | null;
  readonly player: Prowler;
  props: readonly Prop[];
  ajar: readonly Ajar[];
  /** The one in the air, and the tick of the last throw. */
  pebble: Pebble | null;
  threwAt: number | null;
  bullets: readonly Bullet[];
  bodies: readonly Body[];
  /** The last few seconds' noises and events, so that any moment can be drawn from its state alone. */
  noises: readonly Din[];
  events: readonly SquadEvent[];
  readonly metrics: Record<keyof typeof NO_METRICS, number>;
}

export interface Body extends Resident {
  readonly id: string;
  readonly position: Point;
  readonly facing: number;
  /** The tick that it was struck on. */
  readonly tick: number;
}

const NO_METRICS = {
  struck: 0,
  paralysed: 0,
  knock: 0,
  radio: 0,
  clock: 0,
  pebblesThrown: 0,
  timesSpotted: 0,
  charges: 0,
  shotsFired: 0,
  alarmsRaised: 0,
};

/** Each resident draws its own pace, so that their rounds meet differently on every seed. */
const PATROL_SPEED = { min: 1.1, max: 1.6 };
/** Slower to notice than the library's guards, to give a person a moment to duck back, and sooner satisfied. */
const HABITS = { patrolPause: 1, noticeSeconds: 0.8, investigateSeconds: 3, resolve: 0.4 };
const SAVE_FORMAT = { name: "earshot-dread", version: 1 };

type DreadSetup = Setup<typeof DREAD_OPTIONS>;

export function createWorld({ seed, settings, level = HOUSES.cottage() }: DreadSetup): World {
  const grid = copyGrid(level.grid);
  // There are no keys in this game, so a lock could only make a level unwinnable.
  for (const { id, locked } of grid.doors) if (locked) setDoor(grid, id, { locked: false });
  const random = createRandom(seed, "dread");
  const { start, residents, props } = layOut({ ...level, grid }, settings, random);
  const noiseKinds = noisesFor(settings);
  const { skill, sightRange, searchSeconds, calmSeconds, habituation, habitSeconds, paralysisSeconds } =
    settings;
  const squad = createSquad<Resident>(grid, {
    seed,
    tree: residentTree(),
    guards: residents.map(({ kind, ...resident }) => ({
      ...resident,
      ...KINDS[kind],
      data: { kind },
      patrolSpeed: randomBetween(random, PATROL_SPEED.min, PATROL_SPEED.max),
    })),
    sharedBelief: false,
    noiseKinds,
    ...HABITS,
    skill,
    sightRange,
    searchSeconds,
    calmSeconds,
    habituation,
    habitSeconds,
    paralysisSeconds,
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
  return { settings, noiseKinds, grid, squad, state };
}

export function saveWorld({ grid, squad, state }: World): string {
  return writeSave(SAVE_FORMAT, { grid: saveGrid(grid), squad: saveSquad(squad), state });
}

export function restoreWorld(saved: unknown, { settings, level = HOUSES.cottage() }: DreadSetup): World {
  const save = readSave<{ grid: string; squad: string; state: DreadState }>(SAVE_FORMAT, saved as string);
  const grid = copyGrid(level.grid);
  restoreGrid(grid, save.grid);
  const squad = restoreSquad(grid, save.squad, { tree: residentTree() });
  return { settings, noiseKinds: noisesFor(settings), grid, squad, state: save.state };
}

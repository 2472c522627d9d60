// Creates, saves and restores a game.
import {
  copyGrid,
  InputError,
  type Point,
  readSave,
  restoreHorde,
  restoreLevelDirector,
  restorePacingDirector,
  restoreWorld,
  saveDirector,
  saveHorde,
  savePacingDirector,
  saveWorld,
  writeSave,
} from "earshot";
import type { Level } from "earshot/levels";
import type { Setup } from "earshot/playtest";
import { marked } from "../kit/placement/marked.js";
import { createProwler } from "../kit/stealth/prowler.js";
import { outpost } from "./levels/outpost.js";
import { type Cast, createCast, kindsFor } from "./npcs.js";
import { type Difficulty, difficultyOf, type STATION_OPTIONS } from "./options.js";
import { NO_METRICS, type StationState, type World } from "./state.js";

type StationSetup = Setup<typeof STATION_OPTIONS>;

const SAVE_FORMAT = { name: "earshot-station", version: 1 };
const NEEDED_MARKERS = ["player", "follower", "exit", "monster", "part", "desk", "bunk", "table", "safe"];

interface Save extends Record<keyof Cast, string> {
  readonly state: StationState;
}

export function createStation({ seed, settings, level = outpost() }: StationSetup): World {
  checkMarkers(level);
  const cast = createCast(level, seed, settings);
  const state = createState(marked(level, "player")[0], difficultyOf(settings));
  return { settings, level, grid: cast.npcs.grid, ...cast, state };
}

function checkMarkers({ name, markers }: Level): void {
  const missing = NEEDED_MARKERS.filter((kind) => !markers.some((marker) => marker.kind === kind));
  if (missing.length > 0)
    throw new InputError(
      `${name}: station needs a marker of each of these kinds, and it has none: ${missing.join(", ")}. The game's page in the manual lists them.`,
    );
}

export function saveStation({ npcs, horde, pacing, director, state }: World): string {
  const save: Save = {
    npcs: saveWorld(npcs),
    horde: saveHorde(horde),
    pacing: savePacingDirector(pacing),
    director: saveDirector(director),
    state,
  };
  return writeSave(SAVE_FORMAT, save);
}

export function restoreStation(saved: unknown, { settings, level = outpost() }: StationSetup): World {
  const save = readSave<Save>(SAVE_FORMAT, saved as string);
  const grid = copyGrid(level.grid);
  const director = restoreLevelDirector(grid, save.director);
  const npcs = restoreWorld(grid, save.npcs, { kinds: kindsFor(level, settings) });
  const [horde, pacing] = [restoreHorde(grid, save.horde), restorePacingDirector(grid, save.pacing)];
  return { settings, level, grid, npcs, horde, pacing, director, state: save.state };
}

function createState(start: Point, { health, flares }: Difficulty): StationState {
  return {
    tick: 0,
    outcome: null,
    player: {
      ...createProwler(start),
      health,
      flares,
      hidingPlace: null,
      isCarrying: false,
      work: 0,
      hurtAt: null,
    },
    flares: [],
    bodies: [],
    doorsUsedAt: {},
    strides: {},
    wounds: {},
    stunnedAt: null,
    breachedAt: null,
    announcement: null,
    noises: [],
    events: [],
    metAt: 0,
    chasedAt: null,
    metrics: { ...NO_METRICS },
  };
}

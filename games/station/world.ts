import {
  InputError,
  readSave,
  restorePacingDirector,
  restoreWorld,
  copyGrid,
  savePacingDirector,
  saveWorld,
  writeSave,
} from "earshot";
import type { Level } from "earshot/levels";
import type { Setup } from "earshot/playtest";
import { marked } from "../kit/placement/marked.js";
import { outpost } from "./levels/outpost.js";
import { createCast, kindsFor } from "./npcs.js";
import { DIFFICULTIES, type STATION_OPTIONS } from "./options.js";
import { createState, type StationState, type World } from "./state.js";

type StationSetup = Setup<typeof STATION_OPTIONS>;

const SAVE_FORMAT = { name: "earshot-station", version: 1 };
const NEEDED_MARKERS = ["player", "exit", "monster", "part"];

interface Save extends Record<"npcs" | "pacing", string> {
  readonly state: StationState;
}

export function createStation({ seed, settings, level = outpost() }: StationSetup): World {
  checkMarkers(level);
  const cast = createCast(level, seed, settings);
  const state = createState(marked(level, "player")[0], DIFFICULTIES[settings.difficulty]);
  state.wanted = marked(level, "part")[0];
  return { settings, level, grid: cast.npcs.grid, ...cast, state };
}

function checkMarkers({ name, markers }: Level): void {
  const missing = NEEDED_MARKERS.filter((kind) => !markers.some((marker) => marker.kind === kind));
  if (missing.length > 0)
    throw new InputError(
      `${name}: station needs a marker of each of these kinds, and it has none: ${missing.join(", ")}. docs/station.md lists them.`,
    );
}

export function saveStation({ npcs, pacing, state }: World): string {
  return writeSave(SAVE_FORMAT, { npcs: saveWorld(npcs), pacing: savePacingDirector(pacing), state });
}

export function restoreStation(saved: unknown, { settings, level = outpost() }: StationSetup): World {
  const save = readSave<Save>(SAVE_FORMAT, saved as string);
  const grid = copyGrid(level.grid);
  const npcs = restoreWorld(grid, save.npcs, { kinds: kindsFor(level, settings) });
  return { settings, level, grid, npcs, pacing: restorePacingDirector(grid, save.pacing), state: save.state };
}

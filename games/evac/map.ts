import {
  centreOf,
  copyGrid,
  createGrid,
  createRandom,
  generateTerrain,
  getCell,
  type Grid,
  InputError,
  largestArea,
  type Point,
  randomIndex,
  setDoor,
  TERRAIN_OPTIONS,
  TERRAIN_PRESETS,
} from "earshot";
import { type Level, mainArea } from "earshot/levels";
import type { Setup } from "earshot/playtest";
import type { EVAC_OPTIONS } from "./options.js";

export type EvacSetup = Setup<typeof EVAC_OPTIONS>;

/** Cells of open ground. */
export const ROOM_EACH = 22;
const WIDTH_TO_HEIGHT = 1.7;

export function mapOf({ seed, settings: { actors, terrain }, level }: EvacSetup): Grid {
  if (level) return withDoorsOpen(withoutTheVoid(level));
  const { rock } = { rock: TERRAIN_OPTIONS.rock.default, ...TERRAIN_PRESETS[terrain] };
  const height = Math.round(Math.sqrt((actors * ROOM_EACH) / (1 - rock) / WIDTH_TO_HEIGHT));
  return generateTerrain({ width: Math.round(height * WIDTH_TO_HEIGHT), height, seed, preset: terrain });
}

/** A horde is scattered over the largest area, so if the level is played in another, all else is walled up. */
function withoutTheVoid(level: Level): Grid {
  const { grid } = level;
  const { width, height } = grid;
  const cells = mainArea(level);
  if (cells[0] === largestArea(grid)[0]) return grid;
  const kept = new Set(cells);
  const low = (x: number, y: number): boolean => getCell(grid, { x, y }).terrain === "low";
  return createGrid({ width, height, low, blocked: (x, y) => !kept.has(y * width + x) && !low(x, y) });
}

/** Nobody in a horde can open one. */
function withDoorsOpen(original: Grid): Grid {
  const grid = copyGrid(original);
  for (const { id } of grid.doors) setDoor(grid, id, { open: true });
  return grid;
}

/** Where the first zombies stand. */
export function outbreaksOn(grid: Grid, count: number, seed: number): Point[] {
  const ground = largestArea(grid);
  if (ground.length === 0) throw new InputError("This level is all wall. Give it some open ground.");
  const random = createRandom(seed, "outbreaks");
  return Array.from({ length: count }, () => centreOf(grid, ground[randomIndex(random, ground.length)]));
}

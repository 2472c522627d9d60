import {
  centreOf,
  copyGrid,
  createGrid,
  createRandom,
  edgesOf,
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
  type ZoneSpec,
} from "earshot";
import { type Level, mainArea } from "earshot/levels";
import type { Setup } from "earshot/playtest";
import type { EVAC_OPTIONS } from "./options.js";

export type EvacSetup = Setup<typeof EVAC_OPTIONS>;

/** Cells of open ground. */
export const ROOM_EACH = 22;
const WIDTH_TO_HEIGHT = 1.7;
/** With less ground each, most would be caught before the vehicle could land. */
const LEAST_ROOM_EACH = 10;
/** The least ground that has room for a zombie and a survivor. */
const FEWEST_CELLS = 16;
/** Generated ground has no rooms or landmarks, so its places are named by thirds of the map. */
const SECTORS = [
  ["north-west", "north", "north-east"],
  ["west", "centre", "east"],
  ["south-west", "south", "south-east"],
];

export function mapOf({ seed, settings: { actors, terrain }, level }: EvacSetup): Grid {
  if (level) return withDoorsOpen(withoutTheVoid(level));
  const { rock } = { rock: TERRAIN_OPTIONS.rock.default, ...TERRAIN_PRESETS[terrain] };
  const height = Math.round(Math.sqrt((actors * ROOM_EACH) / (1 - rock) / WIDTH_TO_HEIGHT));
  const width = Math.round(height * WIDTH_TO_HEIGHT);
  return generateTerrain({ width, height, seed, preset: terrain, zones: sectorsOf(width, height) });
}

function sectorsOf(width: number, height: number): ZoneSpec[] {
  const third = (length: number, i: number): number => Math.round((length * i) / 3);
  return SECTORS.flatMap((ids, row) =>
    ids.map((id, column) => {
      const [x, y] = [third(width, column), third(height, row)];
      const bounds = { x, y, width: third(width, column + 1) - x, height: third(height, row + 1) - y };
      return { id, name: `the ${id}`, bounds };
    }),
  );
}

/** A horde is scattered over the largest area, so if the level is played in another, all else is walled up. */
function withoutTheVoid(level: Level): Grid {
  const { grid } = level;
  const { width, height } = grid;
  const cells = mainArea(level);
  if (cells[0] === largestArea(grid)[0]) return grid;
  const kept = new Set(cells);
  const low = (x: number, y: number): boolean => getCell(grid, { x, y }).terrain === "low";
  return createGrid({
    width,
    height,
    low,
    edges: edgesOf(grid),
    zones: grid.zoning?.specs.map((zone) => ({ ...zone, needs: null, storey: null })),
    blocked: (x, y) => !kept.has(y * width + x) && !low(x, y),
  });
}

/** Nobody in a horde can open one. */
function withDoorsOpen(original: Grid): Grid {
  const grid = copyGrid(original);
  for (const { id } of grid.doors) setDoor(grid, id, { open: true });
  return grid;
}

/** How many people there are. A map is made to fit them, but a level of the user's may hold fewer than were asked for. */
export function crowdOn(grid: Grid, { settings: { actors }, level }: EvacSetup): number {
  if (!level) return actors;
  const { length } = largestArea(grid);
  if (length >= FEWEST_CELLS) return Math.min(actors, Math.ceil(length / LEAST_ROOM_EACH));
  throw new InputError(
    `${level.name}: evac needs ${FEWEST_CELLS} connected cells of floor, but found ${length}. Make the level larger.`,
  );
}

/** Where the first zombies stand. */
export function outbreaksOn(grid: Grid, count: number, seed: number): Point[] {
  const ground = largestArea(grid);
  const random = createRandom(seed, "outbreaks");
  return Array.from({ length: count }, () => centreOf(grid, ground[randomIndex(random, ground.length)]));
}

// Maps, and a trip for each walker. Starts are different cells, and so are goals.
import { createGrid, createRandom, type Grid, type Point, type Random, randomIndex } from "earshot";

interface Trip {
  readonly from: Point;
  readonly to: Point;
}

export interface Scene {
  readonly grid: Grid;
  readonly trips: readonly Trip[];
}

/** In cells, and cells a second. They are the defaults of a guard. */
export const RADIUS = 0.3;
export const SPEED = 3;

const ROOM = { count: 4, side: 14, door: 3 };
const SIDE = ROOM.count * (ROOM.side + 1) + 1;
const CORRIDOR = { length: 30, width: 6 };
/** Each of the corridor's two halls has this many cells for each walker who starts in it. */
const CELLS_A_WALKER = 6;

export const SCENES: Record<string, (walkers: number, seed: number) => Scene> = {
  open: (walkers, seed) => anywhere(() => false, walkers, seed),
  rooms: (walkers, seed) => anywhere((x, y) => isWall(x, y) || isWall(y, x), walkers, seed),
  corridor,
};

/** Whether a cell is in one of the walls that run down the map. Each has a door in the middle of each room's side. */
function isWall(x: number, y: number): boolean {
  const along = (y % (ROOM.side + 1)) - Math.ceil((ROOM.side - ROOM.door + 1) / 2);
  return x % (ROOM.side + 1) === 0 && (along < 0 || along >= ROOM.door);
}

function anywhere(isInnerWall: (x: number, y: number) => boolean, walkers: number, seed: number): Scene {
  const blocked = (x: number, y: number): boolean =>
    Math.min(x, y) === 0 || Math.max(x, y) === SIDE - 1 || isInnerWall(x, y);
  const grid = createGrid({ width: SIDE, height: SIDE, blocked });
  const random = createRandom(seed);
  const [starts, goals] = [0, 1].map(() => pickCells(grid, (x, y) => !blocked(x, y), walkers, random));
  return { grid, trips: starts.map((from, i) => ({ from, to: goals[i] })) };
}

/** Half start in each of two halls, and all cross to the other. */
function corridor(walkers: number, seed: number): Scene {
  const hall = Math.ceil(Math.sqrt((walkers / 2) * CELLS_A_WALKER));
  const [width, height] = [2 * hall + CORRIDOR.length + 2, hall + 2];
  const top = Math.floor((height - CORRIDOR.width) / 2);
  const isInHall = (side: number) => (x: number, y: number) =>
    y > 0 && y <= hall && (side === 0 ? x > 0 && x <= hall : x >= width - 1 - hall && x < width - 1);
  const isInCorridor = (x: number, y: number): boolean =>
    x > 0 && x < width - 1 && y >= top && y < top + CORRIDOR.width;
  const blocked = (x: number, y: number): boolean =>
    !(isInHall(0)(x, y) || isInHall(1)(x, y) || isInCorridor(x, y));
  const grid = createGrid({ width, height, blocked });
  const random = createRandom(seed);
  const trips = [0, 1].flatMap((side) => {
    const [starts, goals] = [side, 1 - side].map((end) =>
      pickCells(grid, isInHall(end), walkers / 2, random),
    );
    return starts.map((from, i) => ({ from, to: goals[i] }));
  });
  return { grid, trips };
}

function pickCells(
  { width, height }: Grid,
  accept: (x: number, y: number) => boolean,
  count: number,
  random: Random,
): Point[] {
  const cells: Point[] = [];
  for (let y = 0; y < height; y++)
    for (let x = 0; x < width; x++) if (accept(x, y)) cells.push({ x: x + 0.5, y: y + 0.5 });
  return Array.from({ length: count }, () => cells.splice(randomIndex(random, cells.length), 1)[0]);
}

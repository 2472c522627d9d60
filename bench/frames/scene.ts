// What a scene of the frames benchmark is, and how one is timed. It runs in Node and in a browser.
import { centreOf, createRandom, distance, type Grid, largestArea, type Point, randomIndex } from "earshot";

export const FRAME_SECONDS = 1 / 60;
export const FRAMES = 720;
/** The alarm, the first shot or the first sighting comes in this frame. */
export const TROUBLE = 60;

export interface Scene {
  readonly name: string;
  /** A file in EARSHOT_DATA, or the side of a generated building. */
  readonly level: string | number;
  /** The numbers to play it with, each ten times the last, and what they count. */
  readonly sizes: readonly number[];
  readonly counts: "agents" | "noises" | "things" | "actors" | "walkers";
  /** It does the game's own share of setting up, and returns the calls that are timed as creating. */
  readonly stage: (grid: Grid, size: number, seed: number) => () => Play;
}

export interface Play {
  readonly frame: (frame: number) => void;
  readonly save: () => string;
  /** Whether what the scene is about was happening in its last frame. */
  readonly isBusy: () => boolean;
}

/** In milliseconds. */
export interface Timing {
  readonly create: number;
  readonly mean: number;
  readonly p99: number;
  readonly worst: number;
  readonly worstFrame: number;
  readonly isBusy: boolean;
}

/** Every frame counts, from the first, and nothing is repeated. */
export function timePlay(create: () => Play): { play: Play; timing: Timing } {
  const times = new Float64Array(FRAMES);
  const start = performance.now();
  const play = create();
  const created = performance.now();
  for (let frame = 0; frame < FRAMES; frame++) {
    const before = performance.now();
    play.frame(frame);
    times[frame] = performance.now() - before;
  }
  const mean = (performance.now() - created) / FRAMES;
  const sorted = times.toSorted();
  const [p99, worst] = [sorted[Math.ceil(0.99 * FRAMES) - 1], sorted[FRAMES - 1]];
  const worstFrame = times.indexOf(worst);
  return { play, timing: { create: created - start, mean, p99, worst, worstFrame, isBusy: play.isBusy() } };
}

/** A random place in the level's largest area, and a way to draw others within a radius of it. No two are the same. */
export function placesOn(grid: Grid, seed: number): { middle: Point; near: (radius: number) => Point } {
  const random = createRandom(seed, "places");
  const floor = largestArea(grid).filter((cell) => !grid.doorIndex.has(cell));
  const middle = centreOf(grid, floor[randomIndex(random, floor.length)]);
  const free = new Map<number, number[]>();
  const near = (radius: number): Point => {
    if (!free.get(radius)?.length)
      free.set(
        radius,
        floor.filter((cell) => distance(centreOf(grid, cell), middle) <= radius),
      );
    const cells = free.get(radius)!;
    return centreOf(grid, cells.splice(randomIndex(random, cells.length), 1)[0]);
  };
  return { middle, near };
}

/** The radius of a disc that has this many cells for each of so many. */
export function radiusFor(count: number, cellsEach: number): number {
  return Math.sqrt((count * cellsEach) / Math.PI);
}

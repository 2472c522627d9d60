import {
  centreOf,
  createRandom,
  distance,
  fieldOfView,
  type Grid,
  isBlocked,
  largestArea,
  type Point,
  randomIndex,
} from "earshot";
import { FOV } from "rot-js";
import { announce } from "../announce.js";
import type { Flags } from "../flags.js";
import { gridOf } from "../racing/moving-ai.js";
import { race } from "../racing/race.js";
import { checkLead, rowsOf } from "../racing/verdicts.js";

const TARGET = 3;
const MAP = "dao/brc202d";
const RADIUS = 32;
const [JOBS, VIEWS_PER_JOB] = [50, 20];

/** Prints what a field of view costs, beside a peer's, and says whether the target was met. */
export function benchSight({ count = 30, seed = 1 }: Flags): boolean {
  const grid = gridOf(MAP);
  const [floor, random] = [largestArea(grid), createRandom(seed)];
  const jobs = Array.from({ length: JOBS }, () =>
    Array.from({ length: VIEWS_PER_JOB }, () => centreOf(grid, floor[randomIndex(random, floor.length)])),
  );
  const list: number[] = [];
  const earshot = (eye: Point): number[] => fieldOfView(grid, eye, RADIUS, list);
  const rot = onRot(grid);
  const results = race(
    Object.entries({ Earshot: earshot, "rot-js": rot }).map(([name, look]) => ({
      name,
      run: (job: number) => jobs[job].reduce((cells, eye) => cells + look(eye).length, 0),
    })),
    JOBS,
    count,
  );

  // Earshot lists the cells whose centre is in view, and rot-js those of which any part is, so it lists more.
  const tally = { ours: 0, theirs: 0, onlyOurs: 0 };
  for (const eye of jobs.flat()) {
    const isCounted = (cell: number): boolean =>
      !isBlocked(grid, centreOf(grid, cell)) && distance(eye, centreOf(grid, cell)) < RADIUS;
    const [ours, theirs] = [earshot(eye).filter(isCounted), new Set(rot(eye).filter(isCounted))];
    tally.ours += ours.length;
    tally.theirs += theirs.size;
    tally.onlyOurs += ours.filter((cell) => !theirs.has(cell)).length;
  }
  const share = `${((100 * tally.ours) / tally.theirs).toFixed(1)}% of its own`;

  console.log(`${count} rounds of ${JOBS * VIEWS_PER_JOB} views on ${MAP}, radius ${RADIUS}, seed ${seed}.`);
  console.table(rowsOf(results, "view", VIEWS_PER_JOB));
  return announce([
    [`rot-js sees all ${tally.ours} floor cells that Earshot does, which are ${share}`, tally.onlyOurs === 0],
    checkLead(TARGET, results[0], results[1]),
  ]);
}

/** It reads a flat array of walls and, like Earshot, writes into one list that is used again. */
function onRot(grid: Grid): (eye: Point) => Int32Array {
  const { width, height } = grid;
  const isOpen = Uint8Array.from(grid.flags, (_, cell) => Number(!isBlocked(grid, centreOf(grid, cell))));
  const caster = new FOV.RecursiveShadowcasting(
    (x, y) => x >= 0 && y >= 0 && x < width && y < height && isOpen[y * width + x] === 1,
  );
  const seen = new Int32Array(8 * RADIUS * RADIUS);
  let count = 0;
  const list = (x: number, y: number): void => void (seen[count++] = y * width + x);
  return ({ x, y }) => {
    count = 0;
    // It adds one to the radius that it is given.
    caster.compute(x | 0, y | 0, RADIUS - 1, list);
    return seen.subarray(0, count);
  };
}

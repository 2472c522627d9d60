// What five searching guards cost on a 3D level, and in a flat building with as much floor.
import {
  centreOf,
  copyGrid,
  createGrid,
  createRandom,
  createSquad,
  flood,
  type Grid,
  largestArea,
  randomIndex,
  stepSquad,
} from "earshot";
import { generateBuilding } from "../frames/building.js";

const [GUARDS, FRAMES, ROUNDS, PLACES] = [5, 1200, 3, 4];
/** In cells of walking from the place of the alarm. */
const START = 20;

/** The smallest whose largest area has at least so many cells. */
export function buildingWith(cells: number): Grid {
  for (let size = 8; ; size++) {
    const building = generateBuilding(8 * Math.ceil(size / 8), 1);
    const { flags, width } = building;
    const corner = createGrid({
      width: size,
      height: size,
      blocked: (x, y) => flags[y * width + x] !== 0 && !building.doorIndex.has(y * width + x),
    });
    if (largestArea(corner).length >= cells) return corner;
  }
}

/** The mean and the worst frame, in milliseconds. The grids take turns, and each frame counts at its least of some rounds. */
export function timeSearches(grids: readonly Grid[], seed: number): { mean: number; worst: number }[] {
  const times = grids.map(() => new Float64Array(PLACES * FRAMES).fill(Infinity));
  for (let round = 0; round < ROUNDS; round++)
    for (let place = 0; place < PLACES; place++)
      grids.forEach((grid, i) =>
        search(copyGrid(grid), seed + place, times[i].subarray(place * FRAMES, (place + 1) * FRAMES)),
      );
  return times.map((least) => ({
    mean: least.reduce((a, b) => a + b) / least.length,
    worst: Math.max(...least),
  }));
}

/** A new squad gets a report, and searches for somebody who is not there. */
function search(grid: Grid, seed: number, least: Float64Array): void {
  const random = createRandom(seed, "search");
  const pick = (cells: readonly number[]) => centreOf(grid, cells[randomIndex(random, cells.length)]);
  const position = pick(largestArea(grid));
  const { cells } = flood(grid, [position], { maxCost: START });
  const squad = createSquad(grid, {
    seed,
    guards: Array.from({ length: GUARDS }, () => ({ position: pick(cells) })),
  });
  for (let frame = 0; frame < FRAMES; frame++) {
    // On a small level they would soon give up, so the alarm is raised again.
    const isIdle = frame % 60 === 0 && squad.guards.every(({ state }) => state !== "search");
    const start = performance.now();
    stepSquad(
      squad,
      1 / 60,
      isIdle ? { reports: [{ target: "player", position, time: squad.time - 2 }] } : {},
    );
    least[frame] = Math.min(least[frame], performance.now() - start);
  }
}

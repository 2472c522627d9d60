// How a wary player reads the screen: which cells the guards see now, and may see or reach in a moment.
import { createEye, distance, flood, type Grid, moveBody, viewOf, wrapAngle } from "earshot";
import { GUARD } from "../placement/territory.js";
import { GAITS } from "../stealth/prowler.js";
import type { Walking, Watcher } from "../stealth/view.js";

/** By cell, how many cells of walking it is worth to keep out of it. */
export type Danger = Map<number, number>;

/** The cone as it is, and where the guard's present course takes it. */
const FORESIGHT = [
  { seconds: 0, cost: 10 },
  { seconds: 2.5, cost: 7 },
];
/** A turn is expected to last this many seconds more. */
const TURN_SECONDS = 0.4;
/** The margins that are left round a cone. */
const MARGIN = { angle: 0.7, visibility: 0.2 };
/** The fringe of a cone costs this share of its heart. */
const FRINGE = 0.3;
/** The berth that a guard is given whichever way it faces, and the cost of touching it. */
const BERTH = { cells: 5, cost: 14 };
/** A guard who has moved this many cells between two looks took the stairs, and its course is unknown. */
const LEAP = 3;

/** `earlier` is the same guards at the last look, `elapsed` seconds ago. */
export function dangerOf(
  grid: Grid,
  guards: readonly Walking[],
  earlier: readonly Walking[],
  elapsed: number,
): Danger {
  const danger: Danger = new Map();
  for (const guard of guards) {
    const before = earlier.find(
      ({ id, position }) => id === guard.id && distance(position, guard.position) < LEAP,
    );
    addGaze(danger, grid, guard, before ?? guard, elapsed);
    addReach(danger, grid, guard);
  }
  return danger;
}

export function addGaze(danger: Danger, grid: Grid, now: Watcher, before: Watcher, elapsed: number): void {
  const sight = { ...now.sight, sightAngle: now.sight.sightAngle + MARGIN.angle };
  const turning = wrapAngle(now.facing - before.facing) / elapsed;
  for (const { seconds, cost } of FORESIGHT) {
    const shift = {
      x: ((now.position.x - before.position.x) * seconds) / elapsed,
      y: ((now.position.y - before.position.y) * seconds) / elapsed,
    };
    const facing = now.facing + turning * Math.min(seconds, TURN_SECONDS);
    const eye = createEye(grid, moveBody(grid, now.position, shift), facing, sight);
    const { cells, clarity } = viewOf(eye, GAITS.sneak.visibility + MARGIN.visibility);
    for (let i = 0; i < cells.length; i++) add(danger, cells[i], cost * (FRINGE + clarity[i]));
  }
}

function addReach(danger: Danger, grid: Grid, { position }: Walking): void {
  const { cells, costs } = flood(grid, [position], { ...GUARD, maxCost: BERTH.cells });
  cells.forEach((cell, i) => {
    const nearness = 1 - costs[i] / BERTH.cells;
    add(danger, cell, BERTH.cost * nearness * nearness);
  });
}

function add(danger: Danger, cell: number, cost: number): void {
  danger.set(cell, (danger.get(cell) ?? 0) + cost);
}

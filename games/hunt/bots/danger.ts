// How a wary player reads the screen: which cells the guards see now, and may see or reach in a moment.
import { cellAt, createEye, flood, type Grid, hypot, moveBody, type Point, viewOf, wrapAngle } from "earshot";
import { GAITS } from "../rules/player.js";
import type { GuardView } from "../view.js";

/** By cell, how many cells of walking it is worth to keep out of it. */
export type Danger = Map<number, number>;

/** How a guard moved and turned over the last second, going by the last look at it. */
export interface Drift extends Point {
  readonly turn: number;
}

/** Now, and where its present course takes it. */
const FORESIGHT = [
  { seconds: 0, cost: 10 },
  { seconds: 1.2, cost: 5 },
  { seconds: 2.5, cost: 3 },
];
/** The margins that are left round a cone. */
const MARGIN = { angle: 0.7, visibility: 0.2 };
const ARMS_REACH = { cells: 3.5, cost: 14 };
const PURSUIT = { cells: 7, cost: 20 };

export function driftOf(now: GuardView, before: GuardView, seconds: number): Drift {
  return {
    x: (now.position.x - before.position.x) / seconds,
    y: (now.position.y - before.position.y) / seconds,
    turn: wrapAngle(now.facing - before.facing) / seconds,
  };
}

export function addGaze(danger: Danger, grid: Grid, guard: GuardView, drift: Drift): void {
  const sight = { ...guard.sight, sightAngle: guard.sight.sightAngle + MARGIN.angle };
  for (const { seconds, cost } of FORESIGHT) {
    const speed = hypot(drift.x, drift.y);
    const ahead = Math.min(seconds, 5 / (speed || 1));
    const position = moveBody(grid, guard.position, { x: drift.x * ahead, y: drift.y * ahead });
    const eye = createEye(grid, position, guard.facing + drift.turn * Math.min(seconds, 0.4), sight);
    const { cells, clarity } = viewOf(eye, GAITS.sneak.visibility + MARGIN.visibility);
    for (let i = 0; i < cells.length; i++) add(danger, cells[i], cost * (0.3 + clarity[i]));
  }
}

export function addReach(danger: Danger, grid: Grid, guard: GuardView): void {
  const reach = guard.state === "chase" || guard.state === "search" ? PURSUIT : ARMS_REACH;
  const { cells, costs } = flood(grid, [guard.position], { opensDoors: true, maxCost: reach.cells });
  cells.forEach((cell, i) => {
    const nearness = 1 - costs[i] / reach.cells;
    add(danger, cell, reach.cost * nearness * nearness);
  });
}

export function dangerAt(danger: Danger, grid: Grid, place: Point): number {
  return danger.get(cellAt(grid, place)) ?? 0;
}

function add(danger: Danger, cell: number, cost: number): void {
  danger.set(cell, (danger.get(cell) ?? 0) + cost);
}

// How a wary player reads the screen: which cells the guards see now, and may see or reach in a moment.
import { createEye, flood, type Grid, moveBody, viewOf, wrapAngle } from "earshot";
import { GUARD } from "../placement/territory.js";
import { GAITS } from "../rules/player.js";
import type { GuardView, HuntView } from "../view.js";

/** By cell, how many cells of walking it is worth to keep out of it. */
export type Danger = Map<number, number>;

/** The cone as it is, and where the guard's present course takes it. */
const FORESIGHT = [
  { seconds: 0, cost: 10 },
  { seconds: 1.8, cost: 6 },
];
/** A turn is expected to last this many seconds more. */
const TURN_SECONDS = 0.4;
/** The margins that are left round a cone. */
const MARGIN = { angle: 0.7, visibility: 0.2 };
/** The fringe of a cone costs this share of its heart. */
const FRINGE = 0.3;
/** The berth that is given to a guard at ease and to one who is hunting, and the cost of touching either. */
const BERTH = { atEase: { cells: 3.5, cost: 14 }, hunting: { cells: 7, cost: 20 } };

export function dangerOf(view: HuntView, guards: readonly GuardView[], lastLook: HuntView = view): Danger {
  const danger: Danger = new Map();
  // Once the chase is on, being seen changes nothing.
  const isChased = guards.some(({ state }) => state === "chase");
  for (const guard of guards) {
    const before = lastLook.guards.find(({ id }) => id === guard.id) ?? guard;
    if (!isChased) addGaze(danger, view.grid, guard, before, view.time - lastLook.time || 1);
    addReach(danger, view.grid, guard);
  }
  return danger;
}

function addGaze(danger: Danger, grid: Grid, now: GuardView, before: GuardView, elapsed: number): void {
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

function addReach(danger: Danger, grid: Grid, { position, state }: GuardView): void {
  const berth = state === "chase" || state === "search" ? BERTH.hunting : BERTH.atEase;
  const { cells, costs } = flood(grid, [position], { ...GUARD, maxCost: berth.cells });
  cells.forEach((cell, i) => {
    const nearness = 1 - costs[i] / berth.cells;
    add(danger, cell, berth.cost * nearness * nearness);
  });
}

function add(danger: Danger, cell: number, cost: number): void {
  danger.set(cell, (danger.get(cell) ?? 0) + cost);
}

import { type DistanceField, flood, type Point } from "earshot";
import { GUARD } from "../placement/territory.js";
import { walkerOf } from "../stealth/prowler.js";
import type { StealthView, Watcher } from "../stealth/view.js";
import { courseTo } from "./course.js";

/** How far ahead an escape is planned, and the guards' pursuit followed, in cells. */
const HORIZON = 24;
const PURSUIT = 32;
/** The cells that a guard covers while the player covers one, running and out of breath. */
const GUARD_PACE = { running: 0.65, winded: 1 };
/** A lead of this many cells is enough, and each cell short of it is worth this many at the far end. */
const LEAD = { enough: 3, worth: 8 };
/** What getting a cell nearer to the goal is worth, against getting a cell further from the guards. */
const GREED = 0.5;

/** The way to a cell far from the guards that none of them can cut off, and if possible nearer to the goal. */
export function layEscape(
  { grid, player }: StealthView,
  guards: readonly Pick<Watcher, "position">[],
  goal: DistanceField,
): Point[] {
  const pursuit = flood(
    grid,
    guards.map(({ position }) => position),
    { ...GUARD, maxCost: PURSUIT },
  );
  const walks = new Map(pursuit.cells.map((cell, i) => [cell, pursuit.costs[i]]));
  const guardsWalk = (cell: number): number => walks.get(cell) ?? PURSUIT;
  const pace = player.isWinded ? GUARD_PACE.winded : GUARD_PACE.running;

  const reached = flood(grid, [player.position], {
    ...walkerOf(player),
    maxCost: HORIZON,
    extraCost: (_x, _y, cell) => Math.max(0, LEAD.enough - guardsWalk(cell)),
  });
  // The least lead that the player has anywhere on the way to each cell.
  const leads: number[] = [];
  const scores = reached.cells.map((cell, i) => {
    const parent = reached.parents[i];
    leads[i] = parent < 0 ? LEAD.enough : Math.min(leads[parent], guardsWalk(cell) - pace * reached.costs[i]);
    return parent < 0 ? Infinity : GREED * goal.costs[cell] - LEAD.worth * leads[i] - guardsWalk(cell);
  });
  return courseTo(grid, reached, scores);
}

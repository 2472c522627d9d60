// A small flow field round each square that actors walk to, which all who go there share. It is made from the walls
// alone, as if every door were open, so it tells nobody about a door that they have not come to.
import { COMPASS_X, COMPASS_Y, HEADINGS, opposite } from "../../space/bits/compass.js";
import { type Square, squareX, squareY } from "../../space/bits/square.js";
import { RESTRICTED, SOLID } from "../../space/grid/cells.js";
import type { Grid } from "../../space/grid/grid.js";
import { openWays } from "./movement.js";

/** A cache, as of one revision of the grid. Each field has a bit for every way that starts a shortest walk. */
export interface FlowFields {
  revision: number;
  readonly byGoal: Map<Square, Uint8Array>;
}

/** A field covers the cells that are at most this many steps from its goal. */
const LONGEST_WALK = 40;
const SIDE = 2 * LONGEST_WALK + 1;
const MIDDLE = LONGEST_WALK * SIDE + LONGEST_WALK;
const MOST_FIELDS = 1024;

export function createFlowFields(): FlowFields {
  return { revision: -1, byGoal: new Map() };
}

/** A bit for each way from a cell that starts a shortest walk to the goal. It is 0 at the goal, and beyond its field. */
export function waysTo(fields: FlowFields, grid: Grid, goal: Square, x: number, y: number): number {
  const dx = x - squareX(goal);
  const dy = y - squareY(goal);
  if (Math.abs(dx) + Math.abs(dy) > LONGEST_WALK) return 0;
  const { byGoal } = fields;
  if (fields.revision !== grid.revision || byGoal.size > MOST_FIELDS) byGoal.clear();
  fields.revision = grid.revision;
  if (!byGoal.has(goal)) byGoal.set(goal, floodFrom(grid, goal));
  return byGoal.get(goal)![MIDDLE + dy * SIDE + dx];
}

/** A breadth-first search. */
function floodFrom(grid: Grid, goal: Square): Uint8Array {
  const ways = new Uint8Array(SIDE * SIDE);
  if (squareX(goal) >= grid.width || squareY(goal) >= grid.height) return ways;
  const steps = new Int8Array(SIDE * SIDE).fill(-1);
  steps[MIDDLE] = 0;
  const queue = [MIDDLE];
  for (const slot of queue) {
    if (steps[slot] === LONGEST_WALK) break;
    const x = squareX(goal) + (slot % SIDE) - LONGEST_WALK;
    const y = squareY(goal) + Math.floor(slot / SIDE) - LONGEST_WALK;
    const open = openWays(grid, x, y, SOLID | RESTRICTED);
    for (const way of HEADINGS) {
      if (!(open & (1 << way))) continue;
      const next = slot + COMPASS_Y[way] * SIDE + COMPASS_X[way];
      if (steps[next] < 0) {
        steps[next] = steps[slot] + 1;
        queue.push(next);
      }
      if (steps[next] > steps[slot]) ways[next] |= 1 << opposite(way);
    }
  }
  return ways;
}

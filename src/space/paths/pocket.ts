// A search for a goal that is shut in, as behind a locked door, would cover the whole map before it gave up. A short
// search back from the goal shows that sooner.
import { distance, type Point } from "../../core/point.js";
import { areaLabels } from "../grid/areas.js";
import { cellAt, cellsAround, centreOf } from "../grid/cells.js";
import type { Grid } from "../grid/grid.js";
import { flood } from "./flood.js";
import { canEnter, canOpen, type Walker } from "./walker.js";
import type { Work } from "./work.js";

/** The longest walk across a pocket, in cells. */
const LARGEST_POCKET = 32;

/** Whether anything but walls could shut a goal in for this walker. */
export function hasBarriers({ doors, links, restrictions }: Grid, walker: Walker): boolean {
  return (
    restrictions !== null || links.length > 0 || doors.some((door) => !door.open && !canOpen(door, walker))
  );
}

/** If the goal is in a pocket that the start is not in, a straight distance from it that no walk gets within. Otherwise null. */
export function pocketGap(grid: Grid, start: number, to: Point, walker: Walker, work: Work): number | null {
  const goal = centreOf(grid, cellAt(grid, to));
  const { cells, costs, isCutShort } = flood(grid, [goal], {
    ...walker,
    reverse: true,
    maxCost: LARGEST_POCKET,
  });
  work.done += cells.length;
  if (isCutShort || cells.includes(start)) return null;
  const pocket = new Set(cells);
  const labels = areaLabels(grid);
  const reach = (costs.at(-1) ?? 0) + 2;
  return cellsAround(grid, to, reach)
    .filter((cell) => labels[cell] === labels[start] && !pocket.has(cell) && canEnter(grid, cell, walker))
    .reduce((least, cell) => Math.min(least, distance(centreOf(grid, cell), to)), reach);
}

import type { Point } from "../../core/point.js";
import { centreOf, LINKED } from "../grid/cells.js";
import type { Link } from "../grid/fittings.js";
import type { Grid } from "../grid/grid.js";
import type { Frontier } from "./frontier.js";
import { octile } from "./heuristic.js";
import { canLeaveBy, mayStep } from "./passes.js";
import { stepEffort, type Walker } from "./walker.js";

export interface Waypoint extends Point {
  /** The id of the link that leads here from the point before, when it is not walked. */
  readonly link?: string;
}

/**
 * The result of `findPath`. Its `points` are cell centres, including both ends. Its `length` is in cells, whatever they
 * cost. The `status` is one of these:
 *
 * - `"found"`: this is the cheapest path.
 * - `"unreachable"`: there is no path for this walker, or an end is in a wall or off the map.
 * - `"budget"`: `maxNodes` ran out first, so there may or may not be a path.
 */
export interface Path {
  /** "budget" means that the search ran out of `maxNodes`, and says nothing of whether a path exists. */
  readonly status: "found" | "unreachable" | "budget";
  /** Cell centres, both ends included. On a 3D level, it has the ends themselves, and more points where the way is tight. Empty when none was found, unless `closest` is set. */
  readonly points: Waypoint[];
  /** In cells, whatever the cells cost. */
  readonly length: number;
}

/** The chain of parents from a search's start to `end`. */
export function cellsTo({ parent }: Frontier, end: number): number[] {
  const cells: number[] = [];
  for (let cell = end; cell >= 0; cell = parent[cell]) cells.push(cell);
  return cells.reverse();
}

/** Every cell of a flat grid along such a chain. From one turn to the next it goes diagonally first, as a jump does. */
export function retrace(grid: Grid, turns: readonly number[], walker: Walker): Omit<Path, "status"> {
  const { width } = grid;
  const points: Waypoint[] = [centreOf(grid, turns[0])];
  let length = 0;

  for (let turn = 1; turn < turns.length; turn++) {
    const from = turns[turn - 1];
    const to = turns[turn];
    const toY = (to / width) | 0;
    const toX = to - toY * width;
    let y = (from / width) | 0;
    let x = from - y * width;
    const link = grid.flags[from] & LINKED ? linkTaken(grid, from, to, walker) : undefined;
    length += link ? link.length : octile(toX - x, toY - y);
    if (link) points.push({ x: toX + 0.5, y: toY + 0.5, link: link.id });
    while (!link && (x !== toX || y !== toY)) {
      x += Math.sign(toX - x);
      y += Math.sign(toY - y);
      points.push({ x: x + 0.5, y: y + 0.5 });
    }
  }
  return { points, length };
}

function linkTaken(grid: Grid, from: number, to: number, walker: Walker): Link | undefined {
  const [x, y, toX, toY] = [from, to].flatMap((cell) => [cell % grid.width, Math.floor(cell / grid.width)]);
  const isStep = octile(toX - x, toY - y) < 2 && mayStep(grid, from, to, walker);
  return shortestLink(grid, from, to, walker, isStep ? stepEffort(grid, x, y, toX, toY) : Infinity);
}

/** The search keeps no record of links, so the shortest is taken unless a step on foot is as cheap. */
export function shortestLink(
  grid: Grid,
  from: number,
  to: number,
  walker: Walker,
  onFoot: number,
): Link | undefined {
  return grid.exits
    .get(from)
    ?.flatMap((exit) =>
      exit.cell === to && canLeaveBy(exit, walker) && exit.link.length < onFoot ? exit.link : [],
    )
    .sort((a, b) => a.length - b.length)[0];
}

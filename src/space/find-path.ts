import { checkChoice, checkNumber, checkPoint } from "../core/checks.js";
import { distance, type Point } from "../core/point.js";
import { cellAt, centreOf, type Extent, isInside } from "./cells.js";
import type { Link } from "./fittings.js";
import { type Frontier, offer, takeBest, withFrontier } from "./frontier.js";
import type { Grid } from "./grid.js";
import { canEnter, canTake, checkWalker, offerSteps, stepEffort, type Walker } from "./walker.js";

export interface Waypoint extends Point {
  /** The id of the link that leads here from the point before, when it is not walked. */
  readonly link?: string;
}

export interface Path {
  /** "budget" means that the search ran out of `maxNodes`, and says nothing of whether a path exists. */
  readonly status: "found" | "unreachable" | "budget";
  /** Cell centres, both ends included. Empty when none was found, unless `closest` is set. */
  readonly points: Waypoint[];
  /** In cells, whatever the cells cost. */
  readonly length: number;
}

export interface PathOptions extends Walker {
  /** The most cells to expand. */
  readonly maxNodes?: number;
  /** Without a path to the goal, give the one that ends nearest to it. The status stays honest. */
  readonly closest?: boolean;
}

/** The cheapest path, by A*: eight ways, diagonals at √2, no corner cut. */
export function findPath(grid: Grid, from: Point, to: Point, options: PathOptions = {}): Path {
  checkPoint("from", from);
  checkPoint("to", to);
  checkWalker(options, ["maxNodes", "closest"]);
  const { maxNodes = Infinity, closest = false } = options;
  if (maxNodes !== Infinity) checkNumber("maxNodes", maxNodes, 0);
  checkChoice("closest", closest, [true, false]);
  const start = cellAt(grid, from);
  const goal = cellAt(grid, to);
  const canStart = isInside(grid, from) && canEnter(grid, start, options);
  const canEnd = isInside(grid, to) && canEnter(grid, goal, options);
  if (!canStart || !(canEnd || closest)) return { status: "unreachable", points: [], length: 0 };

  return withFrontier(grid, (frontier) => {
    const estimate = estimateTo(grid, goal, options);
    let status: Path["status"] = "unreachable";
    let [nearest, least] = [start, Infinity];
    offer(frontier, start, -1, 0, 0);
    for (let expanded = 0, cell; (cell = takeBest(frontier)) >= 0; expanded++) {
      if (cell === goal) return retrace(grid, frontier, goal, canEnd ? "found" : "unreachable", options);
      const gap = closest ? distance(centreOf(grid, cell), to) : Infinity;
      if (gap < least) [nearest, least] = [cell, gap];
      if (expanded >= maxNodes) {
        status = "budget";
        break;
      }
      offerSteps(grid, frontier, cell, options, estimate);
    }
    return closest ? retrace(grid, frontier, nearest, status, options) : { status, points: [], length: 0 };
  });
}

function octile({ width }: Extent, a: number, b: number): number {
  const dx = Math.abs((a % width) - (b % width));
  const dy = Math.abs(Math.floor(a / width) - Math.floor(b / width));
  return Math.max(dx, dy) + (Math.SQRT2 - 1) * Math.min(dx, dy);
}

/** Never too high: a path either walks all the way, or walks to some link and on from some link. */
function estimateTo(grid: Grid, goal: number, walker: Walker): (cell: number) => number {
  const ends: number[] = [];
  let afterLink = Infinity;
  for (const [end, exits] of grid.exits) {
    for (const { link, cell } of exits) {
      if (!canTake(link, walker)) continue;
      ends.push(end);
      afterLink = Math.min(afterLink, link.length + octile(grid, cell, goal));
    }
  }
  return (cell) => {
    let least = octile(grid, cell, goal);
    for (const end of ends) least = Math.min(least, octile(grid, cell, end) + afterLink);
    // The hair's breadth breaks ties towards the goal, or an open room would be searched whole.
    return least * (1 + 1e-10);
  };
}

function retrace(grid: Grid, frontier: Frontier, end: number, status: Path["status"], walker: Walker): Path {
  const points: Waypoint[] = [];
  let length = 0;
  for (let cell = end; cell >= 0; cell = frontier.parent[cell]) {
    const parent = frontier.parent[cell];
    const point = centreOf(grid, cell);
    const link = linkTaken(grid, parent, cell, walker);
    points.push(link ? { ...point, link: link.id } : point);
    if (parent >= 0) length += link ? link.length : distance(centreOf(grid, parent), point);
  }
  return { status, points: points.reverse(), length };
}

/** The link that is the cheapest way from one cell of a path to the next, unless walking is. */
function linkTaken(grid: Grid, from: number, to: number, walker: Walker): Link | undefined {
  const exits = grid.exits.get(from);
  if (!exits) return undefined;
  const [x, y, toX, toY] = [from, to].flatMap((cell) => [cell % grid.width, Math.floor(cell / grid.width)]);
  const onFoot = octile(grid, from, to) < 2 ? stepEffort(grid, x, y, toX, toY) : Infinity;
  return exits
    .flatMap(({ link, cell }) => (cell === to && canTake(link, walker) && link.length < onFoot ? link : []))
    .sort((a, b) => a.length - b.length)[0];
}

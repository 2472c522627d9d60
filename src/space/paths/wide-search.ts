// A* and Dijkstra's algorithm for a body that is wider than a cell, over the nodes where it has clearance.
import { distance, type Point } from "../../core/point.js";
import { cellAt, centreOf, LINKED } from "../grid/cells.js";
import type { Link } from "../grid/fittings.js";
import type { Grid } from "../grid/grid.js";
import {
  cellsAt,
  createLattice,
  type Lattice,
  nodeAt,
  nodeNear,
  pointOfNode,
  startNear,
  stepsFrom,
} from "./clearance-lattice.js";
import type { PathOptions } from "./find-path.js";
import type { Flood, FloodOptions } from "./flood.js";
import { type Frontier, improves, offer, takeBest, withFrontier } from "./frontier.js";
import { createHeuristic, estimateFrom, type Heuristic } from "./heuristic.js";
import { canLeaveBy, canTake } from "./passes.js";
import type { Path, Waypoint } from "./retrace.js";
import { NODES_A_CELL } from "./step-tables.js";
import { ownCost } from "./walker.js";
import type { Sliced, Work } from "./work.js";

/** A node takes about as long to expand as this many cells do for a narrow body. */
const WORK_A_NODE = 4;

/** Offers a node at a cost. */
type Offer = (to: Point, cost: number, link?: Link) => void;

export function* findWidePath(
  grid: Grid,
  frontier: Frontier,
  from: Point,
  to: Point,
  options: PathOptions,
  work: Work,
): Sliced<Path> {
  const { maxNodes = Infinity, closest = false } = options;
  const lattice = createLattice(grid, options);
  const start = startNear(lattice, from);
  const goal = nodeNear(lattice, to);
  if (!start || !(goal || closest)) return { status: "unreachable", points: [], length: 0 };
  const aim = goal ?? to;
  const heuristic = heuristicFor(grid, aim, options);
  const cameBy = new Map<number, Link | undefined>();

  let node = nodeAt(lattice, start);
  let [status, end, least]: [Path["status"], number, number] = ["unreachable", node, Infinity];
  const reach: Offer = (point, cost, link) => {
    const next = nodeAt(lattice, point);
    offer(frontier, next, node, cost, cost + estimateFrom(heuristic, 2 * point.x, 2 * point.y));
    if (link || cameBy.size > 0) cameBy.set(next, link);
  };
  offer(frontier, node, -1, 0, 0);
  for (let expanded = 0; status === "unreachable" && (node = takeBest(frontier)) >= 0; expanded++) {
    const gap = distance(pointOfNode(lattice, node), aim);
    if (gap < least) [end, least] = [node, gap];
    if (goal && gap === 0) status = "found";
    else if (expanded >= maxNodes) status = "budget";
    else expand(lattice, frontier, node, false, reach);
    if ((work.done += WORK_A_NODE) >= work.pauseAt) yield;
  }
  return status === "found" || closest
    ? { status, ...retrace(lattice, frontier, end, cameBy) }
    : { status, points: [], length: 0 };
}

/** A heuristic takes whole numbers, so this one counts in half cells. */
function heuristicFor(grid: Grid, aim: Point, options: PathOptions): Heuristic {
  const links = grid.links.filter((link) => canTake(link, options));
  const { goal, ends, afterLink, weight } = createHeuristic(
    grid,
    cellAt(grid, aim),
    links,
    options.haste ?? 1,
  );
  const [x, y] = [Math.round(2 * aim.x), Math.round(2 * aim.y)];
  return { goal, x, y, ends: ends.map((end) => 2 * end + 1), afterLink: 2 * afterLink, weight: weight / 2 };
}

function retrace(
  lattice: Lattice,
  { parent }: Frontier,
  end: number,
  cameBy: ReadonlyMap<number, Link | undefined>,
): Omit<Path, "status"> {
  const points: Waypoint[] = [];
  let length = 0;
  for (let node = end; node >= 0; node = parent[node]) {
    const [{ x, y }, link] = [pointOfNode(lattice, node), cameBy.get(node)];
    points.push(link ? { x, y, link: link.id } : { x, y });
    if (parent[node] >= 0) length += link?.length ?? distance({ x, y }, pointOfNode(lattice, parent[node]));
  }
  return { points: points.reverse(), length };
}

/** A cell is reached when the body's centre gets into it or onto its border. */
export function floodWide(grid: Grid, sources: readonly Point[], options: FloodOptions): Flood {
  const { maxCost = Infinity, maxCells = Infinity, reverse = false } = options;
  const [cells, costs, parents]: number[][] = [[], [], []];
  const lattice = createLattice(grid, options);
  const indices = new Map<number, number>();

  const search = (frontier: Frontier): Flood => {
    for (const start of sources.flatMap((source) => startNear(lattice, source) ?? []))
      offer(frontier, nodeAt(lattice, start), -1, 0, 0);
    let node: number;
    const reach: Offer = (point, cost) => offer(frontier, nodeAt(lattice, point), node, cost, cost);
    while ((node = takeBest(frontier)) >= 0 && frontier.cost[node] <= maxCost && cells.length < maxCells) {
      const before = frontier.parent[node];
      for (const cell of cellsAt(lattice, pointOfNode(lattice, node))) {
        if (indices.has(cell) || cells.length >= maxCells) continue;
        indices.set(cell, cells.push(cell) - 1);
        costs.push(frontier.cost[node]);
        parents.push(before < 0 ? -1 : indices.get(cellAt(grid, pointOfNode(lattice, before)))!);
      }
      expand(lattice, frontier, node, reverse, reach);
    }
    return { cells, costs, parents, isCutShort: node >= 0 };
  };
  return withFrontier(grid, search, NODES_A_CELL);
}

/** Offers what a step or a link from a node reaches more cheaply. A step pays for the cell under the body's centre. */
function expand(lattice: Lattice, frontier: Frontier, node: number, reverse: boolean, reach: Offer): void {
  const { grid, walker } = lattice;
  const from = pointOfNode(lattice, node);
  const here = frontier.cost[node];
  for (const step of stepsFrom(lattice, node)) {
    const next = node + nodeAt(lattice, step);
    // The ground only adds to a step's cost, so most steps need no look at it.
    if (!improves(frontier, next, here + step.length)) continue;
    const to = { x: from.x + step.x, y: from.y + step.y };
    const cell = cellAt(grid, to);
    const extra = grid.extraCost[cell] + ownCost(walker, Math.floor(to.x), Math.floor(to.y), cell);
    const cost = here + step.length * (1 + extra);
    if (cost < Infinity && improves(frontier, next, cost)) reach(to, cost);
  }
  if (grid.links.length === 0) return;
  const landing = (cell: number): Point | null => nodeNear(lattice, centreOf(grid, cell));
  for (const cell of cellsAt(lattice, from)) {
    if (!(grid.flags[cell] & LINKED) || nodeAt(lattice, landing(cell)!) !== node) continue;
    for (const exit of grid.exits.get(cell)!) {
      const to = canLeaveBy(exit, walker, reverse) && landing(exit.cell);
      const cost = here + exit.link.length;
      if (to && improves(frontier, nodeAt(lattice, to), cost)) reach(to, cost, exit.link);
    }
  }
}

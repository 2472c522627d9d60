import { cellAt, centreOf, type Grid, isBlocked, type Point } from "earshot";
import createGraph from "ngraph.graph";
import { aStar, nba, type Node } from "ngraph.path";
import pathfinding, { type Node as Square } from "pathfinding";
import type { Trip } from "../racing/moving-ai.js";
import type { Contender } from "../racing/race.js";
import { stepCost } from "./ground.js";

/** Half of the eight, since a link of the graph goes both ways. */
const ONWARD_STEPS = [
  [1, 0],
  [-1, 1],
  [0, 1],
  [1, 1],
];

/**
 * A search leaves its marks on the grid, so the manual says to clone one for each. Wiping the marks serves it
 * better: the nodes keep one shape, and there is no garbage to collect. Neither is timed.
 */
export function onPathfinding(
  grid: Grid,
  trips: readonly Trip[],
  search: "AStarFinder" | "JumpPointFinder",
  freshGrid: "wiped" | "cloned",
): Contender<[x: number, y: number][]> {
  const walls = Array.from({ length: grid.height }, (_, y) =>
    Array.from({ length: grid.width }, (_, x) => Number(isBlocked(grid, { x, y }))),
  );
  let board = new pathfinding.Grid(walls);
  const floor = board.nodes.flat().filter(({ walkable }) => walkable);
  const finder = new pathfinding[search]({
    diagonalMovement: pathfinding.DiagonalMovement.OnlyWhenNoObstacles,
    heuristic: pathfinding.Heuristic.octile,
  });
  board.nodes.flat().forEach(wipe);
  return {
    name: `pathfinding's ${search}, ${freshGrid}`,
    prepare: freshGrid === "wiped" ? () => floor.forEach(wipe) : () => (board = board.clone()),
    run(job) {
      const { from, to } = trips[job];
      return finder.findPath(from.x | 0, from.y | 0, to.x | 0, to.y | 0, board);
    },
  };
}

function wipe(node: Square): void {
  node.g = node.h = node.f = 0;
  node.opened = node.closed = false;
  node.parent = null;
}

/** Both of its optimal searches, on a graph that is built beforehand with numbers for ids and each link's cost. */
export function onNgraph(grid: Grid, trips: readonly Trip[]): Contender<Node<Point>[]>[] {
  const graph = createGraph<Point, number>();
  const floor = Array.from(grid.flags, (_, cell) => centreOf(grid, cell)).filter(
    (at) => !isBlocked(grid, at),
  );
  for (const at of floor) graph.addNode(cellAt(grid, at), at);
  for (const from of floor) {
    for (const [dx, dy] of ONWARD_STEPS) {
      const to = { x: from.x + dx, y: from.y + dy };
      const cost = stepCost(grid, from, to);
      if (cost < Infinity) graph.addLink(cellAt(grid, from), cellAt(grid, to), cost);
    }
  }
  return Object.entries({ aStar, nba }).map(([name, search]) => {
    const finder = search(graph, { distance: (_from, _to, link) => link.data, heuristic: octile });
    return {
      name: `ngraph.path's ${name}`,
      run: (job) => finder.find(cellAt(grid, trips[job].from), cellAt(grid, trips[job].to)),
    };
  });
}

function octile({ data: from }: Node<Point>, { data: to }: Node<Point>): number {
  const across = Math.abs(to.x - from.x);
  const down = Math.abs(to.y - from.y);
  return Math.max(across, down) + (Math.SQRT2 - 1) * Math.min(across, down);
}

import { checkChoice, checkNumber, checkPoints } from "../../core/checks.js";
import type { Point } from "../../core/point.js";
import { cellAt, isInside } from "../grid/cells.js";
import { checkGrid, type Grid } from "../grid/grid.js";
import { improves, offer, takeBest, withFrontier } from "./frontier.js";
import { canEnter, canStandIn, checkWalker, isWide, offerSteps, type Walker } from "./walker.js";
import { floodWide } from "./wide-search.js";

/** The cells that can be reached from some sources, cheapest first. It is as large as what it covers. */
export interface Flood {
  readonly cells: number[];
  readonly costs: number[];
  /** For each cell, where in these lists the one before it on its path is, or -1 for a source. */
  readonly parents: number[];
  /** Whether `maxCost` or `maxCells` left out cells that could have been reached. */
  readonly isCutShort: boolean;
}

export interface FloodOptions extends Walker {
  /** Cells that cost more than this to reach are left out. */
  readonly maxCost?: number;
  /** It stops once it has this many cells. */
  readonly maxCells?: number;
  /** Finds the cells from which a source can be reached instead. One-way links and passes make the two differ. */
  readonly reverse?: boolean;
}

/** Dijkstra's algorithm. Sources that cannot be stood on are left out. */
export function flood(grid: Grid, sources: readonly Point[], options: FloodOptions = {}): Flood {
  checkGrid(grid);
  checkPoints("sources", sources);
  checkWalker(options, ["maxCost", "maxCells", "reverse"]);
  const { maxCost = Infinity, maxCells = Infinity, reverse = false } = options;
  checkChoice("reverse", reverse, [true, false]);
  if (maxCost !== Infinity) checkNumber("maxCost", maxCost, 0);
  if (maxCells !== Infinity) checkNumber("maxCells", maxCells, 0);

  if (isWide(options) && !grid.space) return floodWide(grid, sources, options);
  const [cells, costs, parents]: number[][] = [[], [], []];
  return withFrontier(grid, (frontier) => {
    for (const source of sources) {
      const cell = cellAt(grid, source);
      const isNew = isInside(grid, source) && improves(frontier, cell, 0);
      if (isNew && (reverse ? canEnter : canStandIn)(grid, cell, options)) offer(frontier, cell, -1, 0, 0);
    }
    let cell;
    for (
      let count = 0;
      (cell = takeBest(frontier)) >= 0 && frontier.cost[cell] <= maxCost && count < maxCells;
      count++
    ) {
      // A closed cell no longer needs its parent, so that slot is reused for the cell's index in the lists.
      const parent = frontier.parent[cell];
      parents[count] = parent < 0 ? -1 : frontier.parent[parent];
      frontier.parent[cell] = count;
      cells[count] = cell;
      costs[count] = frontier.cost[cell];
      offerSteps(grid, frontier, cell, options);
    }
    return { cells, costs, parents, isCutShort: cell >= 0 };
  });
}

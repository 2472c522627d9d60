// The open and closed sets of a best-first search over cells. One is kept per grid and used again,
// and stamps stand in for clearing it, so a search costs what it visits and not the size of the map.
import type { Grid } from "./grid.js";

export interface Frontier {
  /** A cell is open when its mark equals `stamp`, and closed when it is one more. */
  readonly marks: Uint32Array;
  stamp: number;
  readonly cost: Float64Array;
  readonly parent: Int32Array;
  /** A binary heap. A cell that is offered again more cheaply is in it twice. */
  cells: Int32Array;
  priorities: Float64Array;
  size: number;
}

const FIRST_HEAP_SIZE = 64;

/** Lends the grid's frontier to `search`. A search begun inside it, by a user's function, gets its own. */
export function withFrontier<Result>(grid: Grid, search: (frontier: Frontier) => Result): Result {
  const count = grid.flags.length;
  const frontier = grid.cache.frontier ?? {
    marks: new Uint32Array(count),
    stamp: 0,
    cost: new Float64Array(count),
    parent: new Int32Array(count),
    cells: new Int32Array(FIRST_HEAP_SIZE),
    priorities: new Float64Array(FIRST_HEAP_SIZE),
    size: 0,
  };
  grid.cache.frontier = undefined;
  frontier.stamp += 2;
  frontier.size = 0;
  const result = search(frontier);
  if (frontier.stamp < 1 << 29) grid.cache.frontier = frontier;
  return result;
}

/** Whether reaching a cell at this cost is better than any way known. */
export function improves(frontier: Frontier, cell: number, cost: number): boolean {
  const mark = frontier.marks[cell];
  return mark < frontier.stamp || (mark === frontier.stamp && cost < frontier.cost[cell]);
}

/** It is kept short so that engines inline it, because a fraction that is passed to a real call is boxed. */
export function offer(
  frontier: Frontier,
  cell: number,
  parent: number,
  cost: number,
  priority: number,
): void {
  frontier.cost[cell] = cost;
  frontier.priorities[frontier.size] = priority;
  open(frontier, cell, parent);
}

/** Closes and returns the open cell of lowest priority, or -1 when there is none. */
export function takeBest(frontier: Frontier): number {
  const { cells, priorities, marks, stamp } = frontier;
  while (frontier.size > 0) {
    const best = cells[0];
    const size = --frontier.size;
    const sinking = priorities[size];
    // The gap sinks right to the bottom, which takes no branch that is hard to predict, and then rises a little.
    let at = 0;
    priorities[size] = Infinity;
    for (let below = 1; below < size; at = below, below = (at << 1) | 1) {
      below = (below + +(priorities[below + 1] < priorities[below])) | 0;
      cells[at] = cells[below];
      priorities[at] = priorities[below];
    }
    for (
      let above = (at - 1) >> 1;
      at > 0 && priorities[above] >= sinking;
      at = above, above = (at - 1) >> 1
    ) {
      cells[at] = cells[above];
      priorities[at] = priorities[above];
    }
    cells[at] = cells[size];
    priorities[at] = sinking;
    if (marks[best] === stamp) {
      marks[best] = stamp + 1;
      return best;
    }
  }
  return -1;
}

/** Queues a cell at the priority that lies just past the end of the heap, and leaves room for another. */
function open(frontier: Frontier, cell: number, parent: number): void {
  const { cells, priorities } = frontier;
  frontier.marks[cell] = frontier.stamp;
  frontier.parent[cell] = parent;
  let at = frontier.size++;
  const rising = priorities[at];
  for (let above = (at - 1) >> 1; at > 0 && priorities[above] > rising; at = above, above = (at - 1) >> 1) {
    cells[at] = cells[above];
    priorities[at] = priorities[above];
  }
  cells[at] = cell;
  priorities[at] = rising;
  if (frontier.size === cells.length) enlarge(frontier);
}

function enlarge(frontier: Frontier): void {
  const { cells, priorities, size } = frontier;
  (frontier.cells = new Int32Array(2 * size)).set(cells);
  (frontier.priorities = new Float64Array(2 * size)).set(priorities);
}

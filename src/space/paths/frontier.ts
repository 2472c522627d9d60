// The open and closed sets of a best-first search over cells. Each grid reuses one. A generation stamp replaces
// clearing it, so the cost of a search depends on the cells that it visits and not on the size of the map.
import type { Grid } from "../grid/grid.js";
import type { Sliced } from "./work.js";

export interface Frontier {
  /** A cell is open when its mark equals `stamp`, and closed when it is one more. */
  readonly marks: Uint32Array;
  stamp: number;
  readonly cost: Float64Array;
  readonly parent: Int32Array;
  /**
   * A binary heap of pairs: a priority, then its cell. Below the pair at `i` are those at `2i` and `2i + 2`.
   * A cell that is offered again more cheaply is in it twice.
   */
  heap: Float64Array;
  /** Where the last pair is, or 0. */
  last: number;
  /**
   * A step towards the goal often has a lower priority than everything in the heap. Such a cell is held here, which
   * saves a push and a pop. Otherwise it is -1.
   */
  held: number;
}

// The heap's first two places hold the priority of the cell being offered, and of the one that is held or was last taken.
const OFFERED = 0;
const LOWEST = 1;
const TOP = 2;
const FIRST_HEAP_LENGTH = 128;
const MOST_SPARES = 3;

/** Lends the grid's frontier to `search`. */
export function withFrontier<Result>(
  grid: Grid,
  search: (frontier: Frontier) => Result,
  nodesACell = 1,
): Result {
  const frontier = borrowFrontier(grid, nodesACell);
  const result = search(frontier);
  returnFrontier(grid, frontier);
  return result;
}

/** The same for a search in slices. The frontier also comes back if the search is given up, with `return`. */
export function* slicedWithFrontier<Result>(
  grid: Grid,
  search: (frontier: Frontier) => Sliced<Result>,
  nodesACell = 1,
): Sliced<Result> {
  const frontier = borrowFrontier(grid, nodesACell);
  try {
    return yield* search(frontier);
  } finally {
    returnFrontier(grid, frontier);
  }
}

/** Makes the frontiers that a world's searches use, which takes a while on a large map. */
export function reserveFrontiers(grid: Grid, nodesACell: number): void {
  withFrontier(grid, () => withFrontier(grid, () => {}, nodesACell), nodesACell);
}

/** An empty frontier. A search that begins while another is paused, or inside a user's function, gets its own. */
function borrowFrontier(grid: Grid, nodesACell: number): Frontier {
  const count = grid.flags.length * nodesACell;
  const spare = sparesOf(grid).pop();
  const frontier =
    spare && spare.marks.length >= count
      ? spare
      : {
          marks: new Uint32Array(count),
          stamp: 0,
          cost: new Float64Array(count),
          parent: new Int32Array(count),
          heap: new Float64Array(FIRST_HEAP_LENGTH),
          last: 0,
          held: -1,
        };
  frontier.stamp += 2;
  frontier.last = 0;
  frontier.held = frontier.heap[LOWEST] = -1;
  return frontier;
}

function returnFrontier(grid: Grid, frontier: Frontier): void {
  const spares = sparesOf(grid);
  if (frontier.stamp < 1 << 29 && spares.length < MOST_SPARES) spares.push(frontier);
}

/** A remembered grid uses those of the real one. */
function sparesOf(grid: Grid): Frontier[] {
  return (grid.cache.original ?? grid).cache.frontiers;
}

export function isClosed({ marks, stamp }: Frontier, cell: number): boolean {
  return marks[cell] > stamp;
}

/** Whether reaching a cell at this cost is better than any way known. */
export function improves(frontier: Frontier, cell: number, cost: number): boolean {
  const mark = frontier.marks[cell];
  return mark < frontier.stamp || (mark === frontier.stamp && cost < frontier.cost[cell]);
}

/** It is kept short so that engines inline it. V8 allocates for a float that is passed to a call that is not inlined. */
export function offer(
  frontier: Frontier,
  cell: number,
  parent: number,
  cost: number,
  priority: number,
): void {
  frontier.cost[cell] = cost;
  frontier.heap[OFFERED] = priority;
  open(frontier, cell, parent);
}

/** Closes and returns the open cell of lowest priority, or -1 when there is none. */
export function takeBest(frontier: Frontier): number {
  const { heap, held, marks, stamp } = frontier;
  if (held >= 0) {
    frontier.held = -1;
    marks[held] = stamp + 1;
    return held;
  }
  while (frontier.last > 0) {
    const best = heap[TOP + 1] | 0;
    const { last } = frontier;
    const sinking = heap[last];
    frontier.last -= 2;
    heap[LOWEST] = heap[TOP];
    // A bottom-up sift: the hole moves down to a leaf, with no unpredictable branch, and the last pair then sifts up
    // from there.
    let at = TOP;
    heap[last] = Infinity;
    for (let below = at << 1; below < last; at = below, below <<= 1) {
      below |= +(heap[below | 2] < heap[below]) << 1;
      heap[at] = heap[below];
      heap[at | 1] = heap[below | 1];
    }
    for (let above; at > TOP && heap[(above = (at >> 2) << 1)] >= sinking; at = above) {
      heap[at] = heap[above];
      heap[at | 1] = heap[above | 1];
    }
    heap[at] = sinking;
    heap[at | 1] = heap[last | 1];
    if (marks[best] === stamp) {
      marks[best] = stamp + 1;
      return best;
    }
  }
  return -1;
}

/**
 * Queues a cell at the priority in `heap[OFFERED]`. That slot is above the top, so it is also the sentinel for sifting
 * up.
 */
function open(frontier: Frontier, cell: number, parent: number): void {
  const { heap } = frontier;
  frontier.marks[cell] = frontier.stamp;
  frontier.parent[cell] = parent;
  let rising = heap[OFFERED];
  if (rising < heap[LOWEST]) {
    // Whatever was held before is queued instead.
    const { held } = frontier;
    frontier.held = cell;
    heap[OFFERED] = heap[LOWEST];
    heap[LOWEST] = rising;
    if (held < 0) return;
    cell = held;
    rising = heap[OFFERED];
  }
  let at = (frontier.last += 2);
  for (let above; heap[(above = (at >> 2) << 1)] > rising; at = above) {
    heap[at] = heap[above];
    heap[at | 1] = heap[above | 1];
  }
  heap[at] = rising;
  heap[at | 1] = cell;
  if (frontier.last + 2 === heap.length) (frontier.heap = new Float64Array(2 * heap.length)).set(heap);
}

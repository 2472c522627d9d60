// An occupancy map: the probability that a target is in each cell. It is the state of a Bayes filter, whose steps are
// in predict.ts and observe.ts. Only a window of the grid is stored, and it grows as the belief spreads, so the cost
// depends on the area covered and not on the size of the map. On a 3D level the window is a box of the plan, and
// holds the cells of every storey in it.
import { clamp, hypot } from "../../core/maths.js";
import type { Point } from "../../core/point.js";
import { cellAt, centreOf, type Extent, firstCellAt, isInside } from "../../space/grid/cells.js";
import type { Window } from "../../space/space.js";
import type { Grid } from "../../space/grid/grid.js";
import { beforeChange } from "./sharing.js";

/**
 * An occupancy map: the probability that one target is in each cell. It sums to 1, and spreads only where the target
 * could go.
 *
 * It has three layers, because a runner, a wanderer and somebody keeping still leave different evidence. The layers
 * cover a window that grows with the belief, so a search costs by its area and not by the size of the map.
 *
 * Evidence updates the map by Bayes' rule. No likelihood is zero, so the belief cannot vanish. Equal maps may share
 * their arrays, so never write to them yourself.
 */
export interface OccupancyMap {
  /** The window. Its outermost ring is always empty, and may lie one cell off the grid. */
  left: number;
  top: number;
  width: number;
  height: number;
  /** The chance that the target is in each cell and keeping still, wandering, or running from where it was seen. */
  still: Float32Array;
  moving: Float32Array;
  fleeing: Float32Array;
  /** The chance that it is inside each of the grid's hiding places. */
  readonly hidden: Float32Array;
  /** Without one, the fleeing layer is empty. */
  flight: Flight | null;
  /**
   * Roughly, the share of the belief that has survived being looked for. Below a thousandth, a guard slows to a stroll
   * until the search ends.
   */
  hope: number;
}

/** The run that the fleeing layer is on. */
export interface Flight {
  readonly from: Point;
  /** The facing that the target was last moving along, if it was moving. */
  readonly heading: number | null;
  /** Cells run so far. */
  distance: number;
  /** Worked out on the first step, since most sightings are followed by another. */
  routes: FlightRoutes | null;
}

/** A shortest-path tree, nearest cell first. */
export interface FlightRoutes {
  readonly cells: Int32Array;
  readonly parents: Int32Array;
  readonly distances: Float32Array;
  /** Of the runners who reach a cell's parent, the share who come on to it. */
  readonly shares: Float32Array;
  /** How many cells the run has passed. */
  passed: number;
}

/** Where runners go. It never changes, so beliefs can share one. */
export type RouteTree = Omit<FlightRoutes, "passed">;

/** A window that has to grow takes in this many cells more, so that it seldom has to. */
export const GROWTH = 8;

export const LAYERS = ["still", "moving", "fleeing"] as const;
/** Less than this is flushed to zero, which keeps slow denormal numbers out of the arrays, and saves small. */
export const NEGLIGIBLE = 1e-9;

/** A map that holds nothing yet. */
export function emptyMap(grid: Grid): OccupancyMap {
  const none = new Float32Array(0);
  const hidden = new Float32Array(grid.hidingPlaces.length);
  return {
    left: 0,
    top: 0,
    width: 0,
    height: 0,
    still: none,
    moving: none,
    fleeing: none,
    hidden,
    flight: null,
    hope: 1,
  };
}

/** Where a cell of the grid is in the layers, or -1 if it is not inside the window's ring. */
export function slotOf(grid: Extent, map: Window, cell: number): number {
  if (grid.space) return grid.space.slotOf(map, cell);
  const x = (cell % grid.width) - map.left;
  const y = Math.floor(cell / grid.width) - map.top;
  return x > 0 && y > 0 && x < map.width - 1 && y < map.height - 1 ? y * map.width + x : -1;
}

export function cellOf(grid: Extent, map: OccupancyMap, slot: number): number {
  if (grid.space) return grid.space.cellInSlot(map, slot);
  return (Math.floor(slot / map.width) + map.top) * grid.width + (slot % map.width) + map.left;
}

export function slotCountOf({ space }: Extent, window: Window): number {
  return space ? space.slotCountOf(window) : window.width * window.height;
}

/** For each row inside the window's ring that has any cells: its first, the one after its last, and the slot of its first. */
export function forEachRow(
  grid: Extent,
  map: Window,
  visit: (first: number, end: number, slot: number) => void,
): void {
  for (let y = map.top + 1; y < map.top + map.height - 1; y++) {
    const first = firstCellAt(grid, map.left + 1, y);
    const end = firstCellAt(grid, map.left + map.width - 1, y);
    if (first < end) visit(first, end, slotOf(grid, map, first));
  }
}

export function isNearWindow(
  { left, top, width, height }: OccupancyMap,
  { x, y }: Point,
  range: number,
): boolean {
  return x > left - range && x < left + width + range && y > top - range && y < top + height + range;
}

/** No cell of the window is further than this from a point. On a 3D level, where it has any height, that is Infinity. */
export function reachOfWindow({ left, top, width, height }: OccupancyMap, { x, y, z }: Point): number {
  return z === undefined
    ? hypot(Math.max(x - left, left + width - x), Math.max(y - top, top + height - y))
    : Infinity;
}

export function massIn(map: OccupancyMap, slot: number): number {
  return slot < 0 ? 0 : map.still[slot] + map.moving[slot] + map.fleeing[slot];
}

/** Cells that each hold less than this share of the mean hold too little together to be worth a look. */
const WORTH_A_LOOK = 0.01;

/** A test of whether a cell holds enough of the belief to be worth looking at. */
export function holdsBelief(grid: Extent, map: OccupancyMap): (cell: number) => boolean {
  const least = WORTH_A_LOOK / map.still.length;
  return (cell) => massIn(map, slotOf(grid, map, cell)) > least;
}

/** The chance that the target is in the cell under a point, and not inside a hiding place. */
export function chanceAt(grid: Extent, map: OccupancyMap, point: Point): number {
  return isInside(grid, point) ? massIn(map, slotOf(grid, map, cellAt(grid, point))) : 0;
}

/** Widens the window until it has slots for these cells, and for those within `margin` of them. */
export function coverCells(grid: Extent, map: OccupancyMap, cells: Iterable<number>, margin = 0): void {
  let [left, top, right, bottom] = [Infinity, Infinity, -Infinity, -Infinity];
  for (const cell of cells) {
    const centre = centreOf(grid, cell);
    const x = Math.floor(centre.x);
    const y = Math.floor(centre.y);
    left = Math.min(left, x);
    right = Math.max(right, x);
    top = Math.min(top, y);
    bottom = Math.max(bottom, y);
  }
  if (left <= right)
    coverBox(grid, map, left - 1 - margin, top - 1 - margin, right + 2 + margin, bottom + 2 + margin);
}

/** Widens the window to take in a box, whose right and bottom are exclusive. */
export function coverBox(
  grid: Extent,
  map: OccupancyMap,
  left: number,
  top: number,
  right: number,
  bottom: number,
): void {
  const isNew = map.width === 0;
  left = clamp(left, -1, isNew ? left : map.left);
  top = clamp(top, -1, isNew ? top : map.top);
  const width = clamp(right, isNew ? right : map.left + map.width, grid.width + 1) - left;
  const height = clamp(bottom, isNew ? bottom : map.top + map.height, grid.height + 1) - top;
  if (width === map.width && height === map.height) return;
  const wider = { ...map, left, top, width, height };
  for (const name of LAYERS) {
    const layer = (wider[name] = new Float32Array(slotCountOf(grid, wider)));
    forEachRow(grid, map, (first, end, slot) =>
      layer.set(map[name].subarray(slot, slot + end - first), slotOf(grid, wider, first)),
    );
  }
  Object.assign(map, wider);
}

/** Divides by the sum, which it returns. A map that holds nothing is left so. */
export function normalise(map: OccupancyMap): number {
  beforeChange(map);
  const layers = [map.still, map.moving, map.hidden, ...(map.flight ? [map.fleeing] : [])];
  let sum = 0;
  for (const layer of layers) for (let i = 0; i < layer.length; i++) sum += layer[i];
  if (sum > 0) for (const layer of layers) scaleLayer(layer, 1 / sum);
  return sum;
}

export function scaleLayer(layer: Float32Array, factor: number): void {
  for (let i = 0; i < layer.length; i++) {
    const mass = layer[i] * factor;
    layer[i] = mass < NEGLIGIBLE ? 0 : mass;
  }
}

/** The cell that holds the most, or -1 if all of the belief is inside hiding places. */
export function likeliestCell(grid: Extent, map: OccupancyMap): number {
  let best = -1;
  for (let slot = 0; slot < map.still.length; slot++) if (massIn(map, slot) > massIn(map, best)) best = slot;
  return best < 0 ? -1 : cellOf(grid, map, best);
}

/** The chance that two beliefs, drawn from separately, name the same cell. */
export function overlapOf(grid: Extent, map: OccupancyMap, other: OccupancyMap): number {
  let sum = 0;
  for (let slot = 0; slot < other.still.length; slot++) {
    const mass = massIn(other, slot);
    if (mass > 0) sum += mass * massIn(map, slotOf(grid, map, cellOf(grid, other, slot)));
  }
  return sum;
}

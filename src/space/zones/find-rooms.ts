// Splits a floor plan into rooms by a watershed of its distance transform. The floor is flooded from its widest places
// to its narrowest, breadth first within each width. Two floods that meet become one, unless they meet at a narrows.
import { type BoundingBox, emptyBox, growBox } from "../grid/bounding-box.js";
import type { Terrain } from "../grid/cells.js";
import { beside, DOORWAY, spreadLabels } from "./floor-plan.js";
import { nameRooms } from "./name-rooms.js";
import { openWidths } from "./open-widths.js";
import type { Zone, Zoning } from "./zoning.js";

/** An opening is a narrows if it is at most this share of the width of the rooms on both sides. */
const NARROWS = 2 / 3;
/** A space of fewer cells is an alcove of the room beside it, unless a door parts them. */
const SMALLEST_ROOM = 16;

/** The floods, as disjoint sets. The first entry of each list is unused. */
interface Basins {
  readonly parents: number[];
  readonly widths: number[];
  readonly sizes: number[];
  /** The pairs of basins that met at a narrows, widest first. */
  readonly narrows: number[];
}

/** The neighbours of each cell. `beside` gives -1 for a side that has none. */
export interface Adjacency {
  readonly sides: number;
  readonly beside: (cell: number, side: number) => number;
}

/** Labels each cell that has a width with its basin. `rootOf` gives the room that a basin ended up in. */
export function watershed(widths: Uint16Array, adjacency: Adjacency): { labels: Int32Array; basins: Basins } {
  const labels = new Int32Array(widths.length);
  const basins: Basins = { parents: [0], widths: [0], sizes: [0], narrows: [] };
  floodBasins(widths, adjacency, labels, basins);
  const { narrows, sizes } = basins;
  for (let i = 0; i < narrows.length; i += 2) {
    const [a, b] = [rootOf(basins, narrows[i]), rootOf(basins, narrows[i + 1])];
    if (a !== b && Math.min(sizes[a], sizes[b]) < SMALLEST_ROOM) merge(basins, a, b);
  }
  return { labels, basins };
}

/** Every floor cell, doorway and piece of furniture is in one room. The rooms are numbered in reading order. */
export function findRooms(plan: Terrain): Zoning & { readonly labels: Int32Array } {
  const { flags } = plan;
  const { labels, basins } = watershed(openWidths(plan), {
    sides: 4,
    beside: (cell, side) => beside(plan, cell, side),
  });
  const { parents } = basins;
  const doorways: number[] = [];
  for (let cell = -1; (cell = flags.indexOf(DOORWAY, cell + 1)) >= 0;) doorways.push(cell);
  const thresholds = doorways.flatMap((cell) => [0, 1, 2, 3].map((side) => beside(plan, cell, side)));
  spreadLabels(plan, labels, (_, to) => flags[to] === DOORWAY, new Set(Int32Array.from(thresholds).sort()));
  // A doorway that no floor leads to is a room by itself.
  for (const cell of doorways) labels[cell] ||= parents.push(parents.length) - 1;
  return { zones: numberRooms(plan, labels, basins), labels, storeyBorders: null, specs: [] };
}

function floodBasins(
  widths: Uint16Array,
  { sides, beside }: Adjacency,
  labels: Int32Array,
  basins: Basins,
): void {
  const { cells, ends } = sortByWidth(widths);
  const queue = new Int32Array(cells.length);
  let [head, end] = [0, 0];
  // A cell that is waiting holds its basin's number negated, so that others do not yet flood from it.
  const offer = (cell: number, basin: number): void => {
    labels[cell] = -basin;
    queue[end++] = cell;
  };
  const drain = (width: number): void => {
    for (; head < end; head++) {
      const cell = queue[head];
      labels[cell] = rootOf(basins, -labels[cell]);
      basins.sizes[labels[cell]]++;
      for (let side = 0; side < sides; side++) {
        const next = beside(cell, side);
        if (next < 0 || labels[next] === labels[cell]) continue;
        if (labels[next] > 0) meet(basins, labels[cell], labels[next], width);
        else if (labels[next] === 0 && widths[next] === width) offer(next, labels[cell]);
      }
    }
  };

  for (let width = ends.length - 1, start = 0; width > 0; start = ends[width--]) {
    for (let i = start; i < ends[width]; i++) {
      let widest = -1;
      for (let side = 0; side < sides; side++) {
        const next = beside(cells[i], side);
        if (next >= 0 && labels[next] > 0 && (widest < 0 || widths[next] > widths[widest])) widest = next;
      }
      if (widest >= 0) offer(cells[i], labels[widest]);
    }
    drain(width);
    for (let i = start; i < ends[width]; i++) {
      if (labels[cells[i]] !== 0) continue;
      offer(cells[i], basins.parents.length);
      basins.parents.push(basins.parents.length);
      basins.widths.push(width);
      basins.sizes.push(0);
      drain(width);
    }
  }
}

/** A counting sort of the floor, widest first. `ends` says where the cells of each width end. */
function sortByWidth(widths: Uint16Array): { cells: Int32Array; ends: Int32Array } {
  let widest = 0;
  for (let cell = 0; cell < widths.length; cell++) widest = Math.max(widest, widths[cell]);
  const ends = new Int32Array(widest + 1);
  for (let cell = 0; cell < widths.length; cell++) if (widths[cell] > 0) ends[widths[cell] - 1]++;
  for (let width = widest - 1; width >= 0; width--) ends[width] += ends[width + 1];
  const cells = new Int32Array(ends[0]);
  for (let cell = 0; cell < widths.length; cell++) if (widths[cell] > 0) cells[ends[widths[cell]]++] = cell;
  return { cells, ends };
}

function meet(basins: Basins, one: number, other: number, width: number): void {
  const a = rootOf(basins, one);
  const b = rootOf(basins, other);
  if (a === b) return;
  if (width > NARROWS * Math.min(basins.widths[a], basins.widths[b])) merge(basins, a, b);
  else basins.narrows.push(a, b);
}

function merge({ parents, widths, sizes }: Basins, a: number, b: number): void {
  const [root, child] = sizes[a] >= sizes[b] ? [a, b] : [b, a];
  parents[child] = root;
  sizes[root] += sizes[child];
  widths[root] = Math.max(widths[a], widths[b]);
}

export function rootOf({ parents }: Basins, basin: number): number {
  for (; parents[basin] !== basin; basin = parents[basin]) parents[basin] = parents[parents[basin]];
  return basin;
}

/** Replaces each cell's basin with its room's number. */
function numberRooms(plan: Terrain, labels: Int32Array, basins: Basins): Zone[] {
  const { width, height, flags } = plan;
  const numbers = new Int32Array(basins.parents.length);
  const boxes: { root: number; whole: BoundingBox; floor: BoundingBox }[] = [];
  for (let y = 0, cell = 0; y < height; y++) {
    for (let x = 0; x < width; x++, cell++) {
      if (labels[cell] === 0) continue;
      const root = rootOf(basins, labels[cell]);
      labels[cell] = numbers[root] ||= boxes.push({ root, whole: emptyBox(plan), floor: emptyBox(plan) });
      const { whole, floor } = boxes[labels[cell] - 1];
      growBox(whole, x, y);
      if (flags[cell] !== DOORWAY) growBox(floor, x, y);
    }
  }
  const rooms = boxes.map(({ root, whole: { left, top, right, bottom }, floor }) => ({
    bounds: { x: left, y: top, width: right - left + 1, height: bottom - top + 1 },
    blockArea: (floor.right - floor.left + 1) * (floor.bottom - floor.top + 1),
    size: basins.sizes[root] ?? 1,
    widest: basins.widths[root] ?? 0,
  }));
  const names = nameRooms(rooms);
  return rooms.map(({ bounds }, i) => ({
    id: `room-${i + 1}`,
    name: names[i],
    storey: null,
    needs: null,
    bounds,
  }));
}

// Storeys and rooms, for a level that names no zones.
import type { Bake } from "../../space/layered/bake.js";
import { boundsOfCells } from "../../space/layered/layered-grid.js";
import { rootOf, watershed } from "../../space/zones/find-rooms.js";
import { nameRooms } from "../../space/zones/name-rooms.js";

export interface Storey {
  /** That of most of its floor, in metres. */
  readonly height: number;
  /** In square metres, with its stairs and the ledges above it. */
  readonly area: number;
}

/** In metres: floors this near in height count as one level, and two storeys are at least this far apart. */
const [LEVEL, APART] = [0.5, 2.2];
/** A storey has at least this many square metres at one level, and this share of the whole floor. */
const SMALLEST = { area: 6, share: 0.02 };
/** Floor belongs to the storey above it from this far below. */
const BELOW = 1;

/** The heights at which most floor lies, lowest first. */
export function findStoreys({ centres, areas }: Bake["cells"]): Storey[] {
  const levels = new Map<number, { area: number; moment: number }>();
  areas.forEach((area, cell) => {
    const z = centres[3 * cell + 2];
    const { area: before = 0, moment = 0 } = levels.get(Math.round(z / LEVEL)) ?? {};
    if (area > 0) levels.set(Math.round(z / LEVEL), { area: before + area, moment: moment + area * z });
  });
  const least = Math.max(SMALLEST.area, SMALLEST.share * areas.reduce((sum, area) => sum + area, 0));
  const heights: number[] = [];
  for (const { area, moment } of [...levels.values()].sort((a, b) => b.area - a.area)) {
    const height = Math.round((10 * moment) / area) / 10 + 0;
    if (heights.length === 0 || (area >= least && heights.every((other) => Math.abs(other - height) >= APART)))
      heights.push(height);
  }
  const storeys = heights.sort((a, b) => a - b).map((height) => ({ height, area: 0 }));
  areas.forEach((area, cell) => (storeys[storeyAt(storeys, centres[3 * cell + 2])].area += area));
  return storeys;
}

/** The index of the storey that a height belongs to. */
export function storeyAt(storeys: readonly Storey[], z: number): number {
  return Math.max(0, storeys.findLastIndex(({ height }) => height - BELOW <= z));
}

/** No room spans two storeys. A door belongs to a room beside it. */
export function splitIntoRooms(
  bake: Pick<Bake, "cells" | "voxels" | "steps" | "doors">,
  storeys: readonly Storey[],
): Bake["rooms"] {
  const { cells, voxels, steps, doors } = bake;
  const { starts, ends } = steps;
  const storeyOf = Int32Array.from(cells.areas, (_, cell) => storeyAt(storeys, cells.centres[3 * cell + 2]));
  const widths = Uint16Array.from(cells.areas, (area, cell) => (area > 0 ? Math.ceil(2 * voxels.rooms[cells.roomiest[cell]]) : 0));
  const doorCells = doors.flatMap((door) => door.cells);
  for (const cell of doorCells) widths[cell] = 0;
  const { labels, basins } = watershed(widths, {
    sides: storeyOf.reduce((most, _, cell) => Math.max(most, starts[cell + 1] - starts[cell]), 0),
    beside(cell, side) {
      const edge = starts[cell] + side;
      return edge < starts[cell + 1] && storeyOf[ends[edge]] === storeyOf[cell] ? ends[edge] : -1;
    },
  });
  for (const cell of doorCells)
    labels[cell] = ends.subarray(starts[cell], starts[cell + 1]).reduce((label, next) => label || labels[next], 0);

  const members = new Map<number, number[]>();
  labels.forEach((basin, cell) => {
    const root = rootOf(basins, basin);
    if (root > 0 && !members.get(root)?.push(cell)) members.set(root, [cell]);
  });
  const rooms = [...members].map(([root, own], i) => {
    for (const cell of own) labels[cell] = i + 1;
    return { bounds: boundsOfCells(bake, own), size: own.length, widest: basins.widths[root], storey: storeyOf[own[0]] };
  });
  const names = nameRooms(rooms, (i) => (storeys.length > 1 ? ` on floor ${rooms[i].storey + 1}` : ""));
  const zones = rooms.map(({ bounds, storey }, i) => ({ id: `room-${i + 1}`, name: names[i], storey: storey + 1, needs: null, bounds }));
  return { zones, labels };
}

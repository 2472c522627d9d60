// Rooms, for a level that names no zones.
import type { Bake } from "../../space/layered/bake.js";
import { boundsOfCells } from "../../space/layered/layered-grid.js";
import { rootOf, watershed } from "../../space/zones/find-rooms.js";
import { nameRooms } from "../../space/zones/name-rooms.js";
import { type Storey, storeyAt } from "../storeys.js";

/** No room spans two storeys. A door belongs to a room beside it. */
export function splitIntoRooms(
  bake: Pick<Bake, "cells" | "voxels" | "steps" | "doors">,
  storeys: readonly Storey[],
): Bake["rooms"] {
  const { cells, voxels, steps, doors } = bake;
  const { starts, ends } = steps;
  const storeyOf = Int32Array.from(cells.areas, (_, cell) => storeyAt(storeys, cells.centres[3 * cell + 2]));
  const widths = Uint16Array.from(cells.roomiest, (voxel) => Math.ceil(2 * voxels.rooms[voxel]));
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
    labels[cell] = ends
      .subarray(starts[cell], starts[cell + 1])
      .reduce((label, next) => label || labels[next], 0);

  const members = new Map<number, number[]>();
  labels.forEach((basin, cell) => {
    const root = rootOf(basins, basin);
    if (root > 0 && !members.get(root)?.push(cell)) members.set(root, [cell]);
  });
  const rooms = [...members].map(([root, own], i) => {
    for (const cell of own) labels[cell] = i + 1;
    const floor = own.filter((cell) => widths[cell] > 0);
    const block = boundsOfCells(bake, floor);
    return {
      bounds: boundsOfCells(bake, own),
      blockArea: block.width * block.height,
      size: floor.length,
      widest: basins.widths[root],
      storey: storeyOf[own[0]],
    };
  });
  const names = nameRooms(rooms, (i) => storeySuffix(rooms[i].storey, storeys.length));
  const zones = rooms.map(({ bounds, storey }, i) => ({
    id: `room-${i + 1}`,
    name: names[i],
    storey: storey + 1,
    needs: null,
    bounds,
  }));
  return { zones, labels };
}

function storeySuffix(storey: number, count: number): string {
  if (count === 1) return "";
  return count === 2 ? [" downstairs", " upstairs"][storey] : ` on floor ${storey + 1}`;
}

// When each cell was last seen, kept small. Only the blocks that have been looked into are stored, and the cells of a
// block share a few times between them. Where that is too few, a cell is given a time that is too early, never too late.
import type { Extent } from "../grid/cells.js";

/** By block, its sightings, newest first. Each is a whole second, and a bit for each cell that was last seen then. */
export type SeenMap = Record<number, Sighting[]>;
type Sighting = [second: number, cells: number];

/** The side of a block in cells, and the most sightings that it keeps. */
const SIDE = 5;
const MOST_SIGHTINGS = 4;

export function blockOf({ width }: Extent, cell: number): number {
  return Math.floor(cell / width / SIDE) * Math.ceil(width / SIDE) + Math.floor((cell % width) / SIDE);
}

function bitOf({ width }: Extent, cell: number): number {
  return 1 << ((Math.floor(cell / width) % SIDE) * SIDE + ((cell % width) % SIDE));
}

export function lastSeen(extent: Extent, map: SeenMap, cell: number): number | undefined {
  const bit = bitOf(extent, cell);
  for (const sighting of map[blockOf(extent, cell)] ?? []) if (sighting[1] & bit) return sighting[0];
  return undefined;
}

export function markSeen(extent: Extent, map: SeenMap, cells: readonly number[], time: number): void {
  const byBlock = new Map<number, number>();
  for (const cell of cells) {
    const block = blockOf(extent, cell);
    byBlock.set(block, (byBlock.get(block) ?? 0) | bitOf(extent, cell));
  }
  for (const [block, bits] of byBlock) {
    const older = (map[block] ?? []).map(([second, old]): Sighting => [second, old & ~bits]);
    const sightings: Sighting[] = [[Math.floor(time), bits], ...older.filter(([, old]) => old !== 0)];
    if (sightings.length > MOST_SIGHTINGS) mergeClosest(sightings);
    map[block] = sightings;
  }
}

function mergeClosest(sightings: Sighting[]): void {
  const gapAfter = (i: number): number => sightings[i][0] - sightings[i + 1][0];
  let closest = 0;
  for (let i = 1; i < sightings.length - 1; i++) if (gapAfter(i) < gapAfter(closest)) closest = i;
  const [[, cells]] = sightings.splice(closest, 1);
  sightings[closest][1] |= cells;
}

/** Keeps only so many blocks, those that were looked into last. */
export function forgetStalest(map: SeenMap, most: number): void {
  const blocks = Object.keys(map).map(Number);
  if (blocks.length <= most) return;
  for (const block of blocks.sort((a, b) => map[b][0][0] - map[a][0][0]).slice(most)) delete map[block];
}

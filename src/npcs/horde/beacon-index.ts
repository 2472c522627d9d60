// A spatial index of the beacons.
import { type Bitboard, createBitboard, mark } from "../../space/bits/bitboard.js";
import { NOWHERE, type Square, squareUnder } from "../../space/bits/square.js";
import { type BoundingBox, emptyBox, growBox } from "../../space/grid/bounding-box.js";
import type { Extent } from "../../space/grid/cells.js";
import type { Beacon } from "./state.js";

export interface BeaconIndex {
  readonly all: Bitboard;
  readonly pointing: Bitboard;
  /** By a beacon's square, where it points. */
  readonly parents: ReadonlyMap<Square, Square>;
  /** The bounding box of all beacons. Most actors are far outside it, and need not search. */
  readonly box: Readonly<BoundingBox>;
}

export function indexBeacons(extent: Extent, beacons: readonly Beacon[]): BeaconIndex | null {
  if (beacons.length === 0) return null;
  const [all, pointing] = [createBitboard(extent), createBitboard(extent)];
  const parents = new Map<Square, Square>();
  const box = emptyBox(extent);
  for (const { position, pointsTo } of beacons) {
    const [x, y] = [position.x | 0, position.y | 0];
    mark(all, x, y);
    if (pointsTo) mark(pointing, x, y);
    parents.set(squareUnder(position), pointsTo ? squareUnder(pointsTo) : NOWHERE);
    growBox(box, x, y);
  }
  return { all, pointing, parents, box };
}

/** Whether any beacon could be within range of a cell. */
export function isNearBeacons({ box }: BeaconIndex, x: number, y: number, range: number): boolean {
  // One sign test replaces four comparisons that the processor cannot predict.
  return (
    ((x + range - box.left) | (box.right + range - x) | (y + range - box.top) | (box.bottom + range - y)) >= 0
  );
}

// Joins up a map's pockets. All open ground spreads into the rock at once, and where two parts that are still
// apart meet, the way back from each is dug out. So tunnels go where the rock is thinnest.
import { COMPASS_X, COMPASS_Y, STILL } from "../../space/bits/compass.js";
import type { Extent } from "../../space/grid/cells.js";

const UNREACHED = -1;

/** Clears cells of `isRock` until every open one can be walked to from every other. */
export function digTunnels({ width, height }: Extent, isRock: Uint8Array): void {
  /** By cell: the one that it was reached from, and one that it is joined to. An open cell starts as both. */
  const source = new Int32Array(isRock.length).fill(UNREACHED);
  const leader = new Int32Array(isRock.length);
  const queue = new Int32Array(isRock.length);
  let queued = 0;

  const reach = (cell: number, from: number): void => {
    source[cell] = leader[cell] = from;
    queue[queued++] = cell;
  };
  const partOf = (cell: number): number => {
    while (leader[cell] !== cell) cell = leader[cell] = leader[leader[cell]];
    return cell;
  };
  const digBack = (cell: number): void => {
    for (; isRock[cell]; cell = source[cell]) isRock[cell] = 0;
  };

  for (let cell = 0; cell < isRock.length; cell++) if (!isRock[cell]) reach(cell, cell);
  for (let i = 0; i < queued; i++) {
    const cell = queue[i];
    for (let way = 0; way < STILL; way++) {
      const x = (cell % width) + COMPASS_X[way];
      const y = Math.floor(cell / width) + COMPASS_Y[way];
      if (x < 0 || y < 0 || x >= width || y >= height) continue;
      const next = y * width + x;
      if (source[next] === UNREACHED) reach(next, cell);
      // Open ground joins up before any rock does, or a part might be tunnelled to itself.
      else if ((source[cell] !== cell || source[next] === next) && partOf(next) !== partOf(cell)) {
        leader[partOf(next)] = partOf(cell);
        digBack(cell);
        digBack(next);
      }
    }
  }
}

// Which pieces of floor are kept. Table tops, the insides of crates and the backs of ceilings are not.
import { hypot } from "../../core/maths.js";
import type { Point } from "../../core/point.js";
import { VOXEL } from "../../space/layered/bake.js";
import type { RoughVoxels } from "./rasterize.js";

/** In square metres. */
export const SMALLEST_ISLAND = 6;
/** An island of any size is kept if it comes this near to an anchor, such as the top of a ladder. */
const ANCHOR_REACH = { across: 1, up: 1 };
/** An island is the back of something if less than this share of it faces up. */
const LEAST_FACING_UP = 0.1;
/** A level with this many times as much floor that faces down has its triangles the wrong way round, and all is kept. */
const INSIDE_OUT = 1.5;

/** Calls `visit` with each group of voxels that `joins` connects, starting only from those that `starts`. */
export function forEachGroup(
  sides: Int32Array,
  starts: (voxel: number) => boolean,
  joins: (voxel: number, next: number) => boolean,
  visit: (group: Int32Array) => void,
): void {
  const isSeen = new Uint8Array(sides.length / 4);
  const queue = new Int32Array(isSeen.length);
  for (let first = 0; first < isSeen.length; first++) {
    if (isSeen[first] || !starts(first)) continue;
    let size = 0;
    isSeen[(queue[size++] = first)] = 1;
    for (let head = 0; head < size; head++) {
      for (let side = 0; side < 4; side++) {
        const next = sides[4 * queue[head] + side];
        if (next >= 0 && !isSeen[next] && starts(next) && joins(queue[head], next))
          isSeen[(queue[size++] = next)] = 1;
      }
    }
    visit(queue.subarray(0, size));
  }
}

/** By voxel, 1 for those that `isFloor` and are on an island worth keeping. */
export function keptIslands(
  { sides, points, facesUp }: RoughVoxels,
  isFloor: (voxel: number) => boolean,
  anchors: readonly Point[],
): Uint8Array {
  const [fronts, backs] = [new Uint8Array(facesUp.length), new Uint8Array(facesUp.length)];
  const isAnchored = (voxel: number): boolean =>
    anchors.some(
      ({ x, y, z }) =>
        Math.abs(points[3 * voxel + 2] - z!) < ANCHOR_REACH.up &&
        hypot(points[3 * voxel] - x, points[3 * voxel + 1] - y) < ANCHOR_REACH.across,
    );
  forEachGroup(
    sides,
    isFloor,
    () => true,
    (island) => {
      const isLarge = island.length * VOXEL * VOXEL >= SMALLEST_ISLAND;
      const isFront =
        island.reduce((count, voxel) => count + facesUp[voxel], 0) > LEAST_FACING_UP * island.length;
      const into = (isLarge && isFront) || island.some(isAnchored) ? fronts : isLarge ? backs : null;
      if (into) for (const voxel of island) into[voxel] = 1;
    },
  );
  const sizeOf = (kept: Uint8Array): number => kept.reduce((sum, isKept) => sum + isKept, 0);
  return sizeOf(backs) > INSIDE_OUT * sizeOf(fronts)
    ? fronts.map((isKept, voxel) => isKept | backs[voxel])
    : fronts;
}

/** Renumbers the voxels that are kept. They must be whole islands. */
export function keepVoxels(
  { columns, points, sides, facesUp }: RoughVoxels,
  isKept: Uint8Array,
): RoughVoxels {
  const numbers = new Int32Array(isKept.length + 1);
  isKept.forEach((kept, voxel) => (numbers[voxel + 1] = numbers[voxel] + kept));
  const count = numbers[isKept.length];
  const kept = {
    points: new Float32Array(3 * count),
    sides: new Int32Array(4 * count),
    facesUp: new Uint8Array(count),
  };
  for (let voxel = 0; voxel < isKept.length; voxel++) {
    if (!isKept[voxel]) continue;
    const at = numbers[voxel];
    kept.facesUp[at] = facesUp[voxel];
    for (let axis = 0; axis < 3; axis++) kept.points[3 * at + axis] = points[3 * voxel + axis];
    for (let side = 0; side < 4; side++) {
      const next = sides[4 * voxel + side];
      kept.sides[4 * at + side] = next < 0 ? next : numbers[next];
    }
  }
  return { columns: columns.map((voxel) => numbers[voxel]), ...kept };
}

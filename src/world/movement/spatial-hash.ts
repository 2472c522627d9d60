// Who stands near whom, so that keeping apart costs by the number of bodies and not by its square. A spatial hash
// lists the pairs that are nearly neighbours, and that list is used until somebody has moved too far (a Verlet list).
import { hypot } from "../../core/maths.js";
import type { Point } from "../../core/point.js";
import { LOOK_AHEAD } from "./avoidance.js";
import { type Body, isOnSameFloor } from "./body.js";

export interface SpatialHash {
  readonly bodies: readonly Body[];
  /** For each body: x, y and its extent. Two are neighbours when their extents overlap. */
  readonly circles: Float64Array;
  /** The same, as they were when the pairs were listed. */
  readonly listed: Float64Array;
  /** A hash table of squares of the map, each with a chain of the bodies that were in it. */
  readonly heads: Int32Array;
  readonly next: Int32Array;
  /** For each body, a chain of the earlier bodies that were near it. `links` holds a body's index and then the next link. */
  readonly firstLinks: Int32Array;
  readonly links: number[];
  /** Scratch memory: the result of a search, and how many neighbours each body has so far. */
  readonly found: Int32Array;
  readonly counts: Int32Array;
}

/** In cells: the side of a square, and how far a body may move before the pairs are listed again. */
const SQUARE = 5.6;
const SKIN = 0.6;

export function createSpatialHash(bodies: readonly Body[]): SpatialHash {
  const { length } = bodies;
  return {
    bodies,
    circles: new Float64Array(3 * length),
    listed: new Float64Array(3 * length).fill(Infinity),
    heads: new Int32Array(2 << (32 - Math.clz32(length))).fill(-1),
    next: new Int32Array(length),
    firstLinks: new Int32Array(length),
    links: [],
    found: new Int32Array(length),
    counts: new Int32Array(length),
  };
}

/** Sets each body's `neighbours`, in an order that does not depend on when the pairs were listed. */
export function findNeighbours(hash: SpatialHash): void {
  const { bodies, circles, firstLinks, links, counts } = hash;
  if (updateCircles(hash) > SKIN) listPairs(hash);
  counts.fill(0);
  for (let i = 0; i < bodies.length; i++) {
    for (let link = firstLinks[i]; link >= 0; link = links[link + 1]) {
      const j = links[link];
      const dx = circles[3 * i] - circles[3 * j];
      const dy = circles[3 * i + 1] - circles[3 * j + 1];
      const reach = circles[3 * i + 2] + circles[3 * j + 2];
      if (dx * dx + dy * dy > reach * reach || !isOnSameFloor(bodies[i].z, bodies[j].z)) continue;
      bodies[i].neighbours[counts[i]++] = bodies[j];
      bodies[j].neighbours[counts[j]++] = bodies[i];
    }
  }
  for (let i = 0; i < bodies.length; i++) {
    const { neighbours } = bodies[i];
    while (neighbours.length > counts[i]) neighbours.pop();
  }
}

/** Finds them again if, since then, a body has come out of a link or has chosen a longer step than was allowed for. */
export function refreshNeighbours(hash: SpatialHash): void {
  const { bodies, circles } = hash;
  for (let i = 0; i < bodies.length; i++) {
    const { x, y, radius, longest } = bodies[i];
    if (x !== circles[3 * i] || y !== circles[3 * i + 1] || radius + longest > circles[3 * i + 2])
      return findNeighbours(hash);
  }
}

/** Those whose centres were within `range` of a place when the tick began, in the order of the roster. */
export function bodiesNear(hash: SpatialHash, place: Point, range: number): Body[] {
  const { bodies, circles, found } = hash;
  const near = Array.from(found.subarray(0, search(hash, place.x, place.y, range + SKIN, -1)).sort());
  return near
    .filter((i) => hypot(circles[3 * i] - place.x, circles[3 * i + 1] - place.y) <= range)
    .map((i) => bodies[i])
    .filter(({ z }) => isOnSameFloor(z, place.z ?? z));
}

/** Returns the furthest that the edge of any circle has moved since the pairs were listed. */
function updateCircles({ bodies, circles, listed }: SpatialHash): number {
  let furthest = 0;
  for (let i = 0; i < bodies.length; i++) {
    const { x, y, radius, longest } = bodies[i];
    const extent = radius + Math.max(LOOK_AHEAD / 2, longest);
    circles[3 * i] = x;
    circles[3 * i + 1] = y;
    circles[3 * i + 2] = extent;
    const moved = hypot(x - listed[3 * i], y - listed[3 * i + 1]) + Math.abs(extent - listed[3 * i + 2]);
    if (moved > furthest) furthest = moved;
  }
  return furthest;
}

function listPairs(hash: SpatialHash): void {
  const { bodies, circles, listed, heads, next, firstLinks, links, found } = hash;
  listed.set(circles);
  heads.fill(-1);
  firstLinks.fill(-1);
  let widest = 0;
  for (let i = 0; i < bodies.length; i++) {
    const slot = slotOf(heads, squareOf(listed[3 * i]), squareOf(listed[3 * i + 1]));
    next[i] = heads[slot];
    heads[slot] = i;
    widest = Math.max(widest, listed[3 * i + 2]);
  }
  let size = 0;
  for (let i = 0; i < bodies.length; i++) {
    const range = listed[3 * i + 2] + widest + 2 * SKIN;
    for (let k = search(hash, listed[3 * i], listed[3 * i + 1], range, i) - 1; k >= 0; k--) {
      links[size] = i;
      links[size + 1] = firstLinks[found[k]];
      firstLinks[found[k]] = size;
      size += 2;
    }
  }
}

/** Writes to `found` the indices above `after` of those who were listed within range, and returns how many there are. */
function search(hash: SpatialHash, x: number, y: number, range: number, after: number): number {
  const { heads, next, listed, found } = hash;
  const left = squareOf(x - range);
  const right = squareOf(x + range);
  const bottom = squareOf(y + range);
  let count = 0;
  for (let row = squareOf(y - range); row <= bottom; row++) {
    for (let column = left; column <= right; column++) {
      // A chain runs from its highest index down.
      for (let i = heads[slotOf(heads, column, row)]; i > after; i = next[i]) {
        const dx = listed[3 * i] - x;
        const dy = listed[3 * i + 1] - y;
        if (dx * dx + dy * dy > range * range) continue;
        // Two squares may share a slot.
        if (squareOf(listed[3 * i]) === column && squareOf(listed[3 * i + 1]) === row) found[count++] = i;
      }
    }
  }
  return count;
}

function squareOf(coordinate: number): number {
  return Math.floor(coordinate / SQUARE);
}

function slotOf(heads: Int32Array, column: number, row: number): number {
  return (Math.imul(column, 73_856_093) ^ Math.imul(row, 19_349_663)) & (heads.length - 1);
}

// Who stands near whom, so that keeping apart costs by the number of bodies and not by its square.
import { distance, type Point } from "../../core/point.js";
import { TICK_SECONDS } from "../../core/stepper.js";
import type { Context } from "../context.js";
import { LOOK_AHEAD } from "./avoidance.js";

/** A hash table of squares of the map, each with a chain of the bodies in it. It is filled afresh on every tick. */
export interface SpatialHash {
  bodies: readonly Context[];
  heads: Int32Array;
  next: Int32Array;
  /** For each body: x, y and its extent. Two are neighbours when their extents overlap. */
  circles: Float64Array;
  found: Int32Array;
}

/** In cells. */
const SQUARE = 3.25;
export const NOBODY: Context[] = [];

export function createSpatialHash(): SpatialHash {
  return {
    bodies: [],
    heads: new Int32Array(1),
    next: new Int32Array(0),
    circles: new Float64Array(0),
    found: new Int32Array(0),
  };
}

/** Sets each body's `neighbours`. A pair is found by the larger of the two, so one wide body slows nobody else. */
export function findNeighbours(hash: SpatialHash, bodies: readonly Context[]): void {
  fill(hash, bodies);
  const { circles, found } = hash;
  for (let i = 0; i < bodies.length; i++) {
    const extent = circles[3 * i + 2];
    for (let k = search(hash, bodies[i].agent.position, 2 * extent) - 1; k >= 0; k--) {
      const j = found[k];
      const theirs = circles[3 * j + 2];
      if (theirs > extent || (theirs === extent && j <= i)) continue;
      if (theirs < extent && distance(bodies[i].agent.position, bodies[j].agent.position) > extent + theirs)
        continue;
      introduce(bodies[i], bodies[j]);
      introduce(bodies[j], bodies[i]);
    }
  }
}

/** Those whose centres were within `range` of a place when the tick began. */
export function bodiesNear(hash: SpatialHash, place: Point, range: number): Context[] {
  return Array.from(hash.found.subarray(0, search(hash, place, range)), (i) => hash.bodies[i]);
}

/** Writes their indices to `found`, and returns how many there are. */
function search({ heads, next, circles, found }: SpatialHash, { x, y }: Point, range: number): number {
  const left = squareOf(x - range);
  const right = squareOf(x + range);
  const bottom = squareOf(y + range);
  let count = 0;
  for (let row = squareOf(y - range); row <= bottom; row++) {
    for (let column = left; column <= right; column++) {
      for (let i = heads[slotOf(heads, column, row)]; i >= 0; i = next[i]) {
        const dx = circles[3 * i] - x;
        const dy = circles[3 * i + 1] - y;
        if (dx * dx + dy * dy > range * range) continue;
        // Two squares may share a slot.
        if (squareOf(circles[3 * i]) === column && squareOf(circles[3 * i + 1]) === row) found[count++] = i;
      }
    }
  }
  return count;
}

function fill(hash: SpatialHash, bodies: readonly Context[]): void {
  if (hash.next.length !== bodies.length) {
    hash.heads = new Int32Array(4 << (32 - Math.clz32(bodies.length)));
    hash.next = new Int32Array(bodies.length);
    hash.found = new Int32Array(bodies.length);
    hash.circles = new Float64Array(3 * bodies.length);
  }
  const { heads, next, circles } = hash;
  hash.bodies = bodies;
  heads.fill(-1);
  for (let i = bodies.length - 1; i >= 0; i--) {
    const { position, options } = bodies[i].agent;
    circles[3 * i] = position.x;
    circles[3 * i + 1] = position.y;
    circles[3 * i + 2] = options.radius + Math.max(LOOK_AHEAD / 2, options.speed * TICK_SECONDS);
    const slot = slotOf(heads, squareOf(position.x), squareOf(position.y));
    next[i] = heads[slot];
    heads[slot] = i;
    bodies[i].neighbours = NOBODY;
  }
}

function introduce(body: Context, other: Context): void {
  if (body.neighbours === NOBODY) body.neighbours = [other];
  else body.neighbours.push(other);
}

function squareOf(coordinate: number): number {
  return Math.floor(coordinate / SQUARE);
}

function slotOf(heads: Int32Array, column: number, row: number): number {
  return (Math.imul(column, 73_856_093) ^ Math.imul(row, 19_349_663)) & (heads.length - 1);
}

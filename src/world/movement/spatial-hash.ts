// Who stands near whom, so that keeping apart costs by the number of bodies and not by its square.
import type { Point } from "../../core/point.js";
import type { AgentState } from "../state.js";

/** A hash table of squares of the map, each with a chain of the bodies in it. It is filled afresh on every tick. */
export interface SpatialHash {
  bodies: readonly AgentState[];
  heads: Int32Array;
  next: Int32Array;
  /** The last answer, used again. */
  readonly found: AgentState[];
}

/** In cells. No two bodies affect each other from further apart. */
const NEAR = 1.5;
const SQUARE = 2 * NEAR;

export function createSpatialHash(): SpatialHash {
  return { bodies: [], heads: new Int32Array(1), next: new Int32Array(0), found: [] };
}

export function fillSpatialHash(hash: SpatialHash, bodies: readonly AgentState[]): void {
  if (hash.next.length !== bodies.length) {
    hash.heads = new Int32Array(4 << (32 - Math.clz32(bodies.length)));
    hash.next = new Int32Array(bodies.length);
  }
  const { heads, next } = hash;
  hash.bodies = bodies;
  heads.fill(-1);
  for (let i = bodies.length - 1; i >= 0; i--) {
    const { x, y } = bodies[i].position;
    const slot = slotOf(heads, Math.floor(x / SQUARE), Math.floor(y / SQUARE));
    next[i] = heads[slot];
    heads[slot] = i;
  }
}

/** All who are near a point, and a few who are not quite. The list is good until the next call. */
export function bodiesNear(
  { bodies, heads, next, found }: SpatialHash,
  { x, y }: Point,
): readonly AgentState[] {
  let count = 0;
  const left = Math.floor((x - NEAR) / SQUARE);
  const top = Math.floor((y - NEAR) / SQUARE);
  for (let corner = 0; corner < 4; corner++) {
    const column = left + (corner & 1);
    const row = top + (corner >> 1);
    for (let i = heads[slotOf(heads, column, row)]; i >= 0; i = next[i]) {
      const { position } = bodies[i];
      // Two squares may share a slot.
      if (Math.floor(position.x / SQUARE) === column && Math.floor(position.y / SQUARE) === row)
        found[count++] = bodies[i];
    }
  }
  while (found.length > count) found.pop();
  return found;
}

function slotOf(heads: Int32Array, column: number, row: number): number {
  return (Math.imul(column, 73_856_093) ^ Math.imul(row, 19_349_663)) & (heads.length - 1);
}

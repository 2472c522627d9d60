// Who stands near whom, so that keeping apart costs by the number of bodies and not by its square.
import type { AgentState } from "../state.js";

/** A hash table of squares of the map, each with a chain of the bodies in it. It is filled afresh on every tick. */
export interface SpatialHash {
  bodies: readonly AgentState[];
  heads: Int32Array;
  next: Int32Array;
}

/** In cells. No two bodies affect each other from further apart. */
const NEAR = 1.5;
const SQUARE = 2 * NEAR;
const NOBODY: readonly AgentState[] = [];

export function createSpatialHash(): SpatialHash {
  return { bodies: [], heads: new Int32Array(1), next: new Int32Array(0) };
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

/** The others who are near a body, and a few who are not quite. */
export function neighboursOf({ bodies, heads, next }: SpatialHash, body: AgentState): readonly AgentState[] {
  const { x, y } = body.position;
  let found: AgentState[] | undefined;
  const left = Math.floor((x - NEAR) / SQUARE);
  const top = Math.floor((y - NEAR) / SQUARE);
  for (let corner = 0; corner < 4; corner++) {
    const column = left + (corner & 1);
    const row = top + (corner >> 1);
    for (let i = heads[slotOf(heads, column, row)]; i >= 0; i = next[i]) {
      const other = bodies[i];
      const { position } = other;
      if (other === body || Math.abs(position.x - x) > NEAR || Math.abs(position.y - y) > NEAR) continue;
      // Two squares may share a slot.
      if (Math.floor(position.x / SQUARE) === column && Math.floor(position.y / SQUARE) === row)
        (found ??= []).push(other);
    }
  }
  return found ?? NOBODY;
}

function slotOf(heads: Int32Array, column: number, row: number): number {
  return (Math.imul(column, 73_856_093) ^ Math.imul(row, 19_349_663)) & (heads.length - 1);
}

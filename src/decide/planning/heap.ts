// The nodes that a search has yet to expand, as a binary heap.

export interface Queued {
  readonly node: number;
  /** The cost of getting here, and that plus the least that the rest can cost. */
  readonly cost: number;
  readonly estimate: number;
}

/** A tie goes to the one that is further along, and then to the older, which keeps free detours out of plans. */
function comesFirst(a: Queued, b: Queued): boolean {
  return (a.estimate - b.estimate || b.cost - a.cost || a.node - b.node) < 0;
}

export function enqueue(heap: Queued[], rising: Queued): void {
  let at = heap.length;
  while (at > 0 && comesFirst(rising, heap[(at - 1) >> 1])) {
    heap[at] = heap[(at - 1) >> 1];
    at = (at - 1) >> 1;
  }
  heap[at] = rising;
}

export function dropFirst(heap: Queued[]): void {
  const sinking = heap.pop()!;
  let at = 0;
  for (let below = 1; below < heap.length; at = below, below = 2 * at + 1) {
    if (below + 1 < heap.length && comesFirst(heap[below + 1], heap[below])) below++;
    if (comesFirst(sinking, heap[below])) break;
    heap[at] = heap[below];
  }
  if (heap.length > 0) heap[at] = sinking;
}

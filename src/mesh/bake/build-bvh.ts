// Builds a bounding volume hierarchy by the surface area heuristic, with binned centres.
import type { Bvh } from "../../space/layered/bake.js";

const BINS = 12;
/** A leaf has at most the first of these many triangles, and one with no more than the second is never split. */
const LEAF = { most: 8, least: 2 };
/** Testing a box costs this share of testing a triangle. */
const BOX_COST = 1;
/** Boxes are this much larger than their triangles, in metres, so that rounding never hides a hit. */
const PADDING = 1e-3;

export function buildBvh(positions: Float32Array, indices: Uint32Array): Bvh {
  const count = indices.length / 3;
  const bounds = new Float32Array(6 * count);
  for (let i = 0; i < 3 * count; i++) {
    const [triangle, axis] = [(i / 3) | 0, i % 3];
    const a = positions[3 * indices[3 * triangle] + axis];
    const b = positions[3 * indices[3 * triangle + 1] + axis];
    const c = positions[3 * indices[3 * triangle + 2] + axis];
    bounds[6 * triangle + axis] = Math.min(a, b, c) - PADDING;
    bounds[6 * triangle + axis + 3] = Math.max(a, b, c) + PADDING;
  }
  const order = new Int32Array(count).map((_, i) => i);
  const boxes = new Float32Array(12 * count);
  const [skips, firsts] = [new Int32Array(2 * count), new Int32Array(2 * count + 1)];
  const builder = { bounds, order, boxes, bins: new Float32Array(6 * (BINS + 1)) };
  let nodes = 0;
  // Ranges of `order` that are still to become nodes. A negative start says that a node's subtree is complete.
  const waiting = count > 0 ? [[0, count]] : [];
  for (let next; (next = waiting.pop());) {
    const [start, end] = next;
    if (start < 0) {
      skips[~start] = nodes;
      continue;
    }
    const node = nodes++;
    firsts[node] = start;
    emptyBox(boxes, node);
    for (let i = start; i < end; i++) growBox(boxes, node, bounds, order[i]);
    const middle = end - start <= LEAF.least ? start : split(builder, node, start, end);
    waiting.push([~node, 0]);
    if (middle > start) waiting.push([middle, end], [start, middle]);
  }
  firsts[nodes] = count;
  return {
    positions,
    indices: indices.map((_, i) => indices[3 * order[(i / 3) | 0] + (i % 3)]),
    boxes: boxes.slice(0, 6 * nodes),
    skips: skips.slice(0, nodes),
    firsts: firsts.slice(0, nodes + 1),
  };
}

interface Builder {
  /** By triangle. */
  readonly bounds: Float32Array;
  readonly order: Int32Array;
  /** By node. */
  readonly boxes: Float32Array;
  /** A box for each bin, and one to add them up in. */
  readonly bins: Float32Array;
}

/** Reorders a range of triangles and returns where its second part starts, or `start` if it is best left as a leaf. */
function split({ bounds, order, boxes, bins }: Builder, node: number, start: number, end: number): number {
  const count = end - start;
  const centreOf = (triangle: number, axis: number): number =>
    bounds[6 * triangle + axis] + bounds[6 * triangle + axis + 3];
  let least = count > LEAF.most ? Infinity : (count - 2 * BOX_COST) * surfaceOf(boxes, node);
  let best: { axis: number; low: number; scale: number; bin: number } | undefined;
  for (let axis = 0; axis < 3; axis++) {
    let [low, high] = [Infinity, -Infinity];
    for (let i = start; i < end; i++) {
      low = Math.min(low, centreOf(order[i], axis));
      high = Math.max(high, centreOf(order[i], axis));
    }
    if (low === high) continue;
    const scale = (BINS - 1e-3) / (high - low);
    const [sizes, costs] = [Array<number>(BINS).fill(0), Array<number>(BINS).fill(0)];
    for (let bin = 0; bin <= BINS; bin++) emptyBox(bins, bin);
    for (let i = start; i < end; i++) {
      const bin = ((centreOf(order[i], axis) - low) * scale) | 0;
      sizes[bin]++;
      growBox(bins, bin, bounds, order[i]);
    }
    for (let bin = 1, below = 0; bin < BINS; bin++) {
      growBox(bins, BINS, bins, bin - 1);
      costs[bin] = (below += sizes[bin - 1]) * surfaceOf(bins, BINS);
    }
    emptyBox(bins, BINS);
    for (let bin = BINS - 1, above = 0; bin > 0; bin--) {
      growBox(bins, BINS, bins, bin);
      const cost = costs[bin] + (above += sizes[bin]) * surfaceOf(bins, BINS);
      if (cost < least) [least, best] = [cost, { axis, low, scale, bin }];
    }
  }
  if (!best) return count > LEAF.most ? start + (count >> 1) : start;
  let middle = start;
  for (let i = start; i < end; i++) {
    const triangle = order[i];
    if ((centreOf(triangle, best.axis) - best.low) * best.scale >= best.bin) continue;
    order[i] = order[middle];
    order[middle++] = triangle;
  }
  return middle;
}

function emptyBox(boxes: Float32Array, box: number): void {
  for (let axis = 0; axis < 3; axis++) {
    boxes[6 * box + axis] = Infinity;
    boxes[6 * box + axis + 3] = -Infinity;
  }
}

function growBox(boxes: Float32Array, box: number, others: Float32Array, other: number): void {
  for (let i = 6 * box, j = 6 * other; i < 6 * box + 3; i++, j++) {
    if (others[j] < boxes[i]) boxes[i] = others[j];
    if (others[j + 3] > boxes[i + 3]) boxes[i + 3] = others[j + 3];
  }
}

function surfaceOf(boxes: Float32Array, box: number): number {
  const x = boxes[6 * box + 3] - boxes[6 * box];
  const y = boxes[6 * box + 4] - boxes[6 * box + 1];
  const z = boxes[6 * box + 5] - boxes[6 * box + 2];
  return x * y + y * z + z * x;
}

// Field of view by recursive shadowcasting from an exact point, one quadrant at a time. The tests compare it with
// `canSee`.
import { checkNumber, checkPoint } from "../../core/checks.js";
import type { Point } from "../../core/point.js";
import { cellAt, isInside } from "../grid/cells.js";
import { edgeOn, THIN_WALL } from "../grid/edges.js";
import type { Grid } from "../grid/grid.js";
import { offTheEdge } from "./line-of-sight.js";
import { CLEAR, isWall, type Lanes, nextPlace, opacityOf, WALL } from "./opacity.js";
import { addSpan, listSpans, type Spans } from "./spans.js";

/** Two opposite quadrants, in their own axes: rows are at increasing depth, and columns run across them. */
interface Axis {
  readonly walls: Lanes;
  readonly range: number;
  /** Where the eye is. */
  readonly ahead: number;
  readonly across: number;
  readonly rowStride: number;
  readonly columnStride: number;
  /** Cells exactly on a diagonal belong to two quadrants, and only one may list them. */
  readonly ownsDiagonals: boolean;
  readonly state: ScanState;
}

/**
 * The cells found so far, and the row that is being listed. As arguments, these floats would be allocated at every
 * call.
 */
interface ScanState {
  readonly seen: Spans;
  readonly edges: Uint8Array | null;
  /** Edges of this kind, and stronger ones, cast shadows. */
  readonly weakestEdge: number;
  depth: number;
  low: number;
  high: number;
}

/** More than any rounding, and less than any real gap between a cell's centre and a diagonal. */
const EPSILON = 1e-6;
/** Slightly more than the slope of a quadrant's edge. */
const STEEPEST = 1.001;

/**
 * Returns the indices of the viewer's cell, and of each other cell whose centre it `canSee` within `range`. On a 3D
 * level, it lists the cells where somebody crouching would be seen. Pass an old list as `into` to reuse it.
 */
export function fieldOfView(grid: Grid, from: Point, range: number, into: number[] = []): number[] {
  checkPoint("from", from);
  checkNumber("range", range, 0);
  return grid.space
    ? grid.space.fieldOfView(grid, from, range, into)
    : shadowcast(grid, from, range, THIN_WALL, into);
}

/** The field of view, where edges of the kind `weakestEdge` and stronger ones cast shadows. */
export function shadowcast(
  grid: Grid,
  from: Point,
  range: number,
  weakestEdge: number,
  into: number[],
): number[] {
  if (!isInside(grid, from)) return listSpans({ triples: [], used: 0 }, into);
  const { byRow, byColumn } = opacityOf(grid);
  const x = offTheEdge(from.x);
  const y = offTheEdge(from.y);
  const seen = (grid.cache.spans ??= { triples: [], used: 0 });
  const state = { seen, edges: grid.edges, weakestEdge, depth: 0.5, low: -STEEPEST, high: STEEPEST };
  const sideways = {
    walls: byColumn,
    range,
    ahead: x,
    across: y,
    rowStride: 1,
    columnStride: grid.width,
    ownsDiagonals: true,
    state,
  };
  const upright = {
    walls: byRow,
    range,
    ahead: y,
    across: x,
    rowStride: grid.width,
    columnStride: 1,
    ownsDiagonals: false,
    state,
  };
  seen.used = 0;
  addSpan(seen, cellAt(grid, from), 1, 0);
  for (let direction = 1; direction >= -1; direction -= 2) {
    scan(sideways, direction, x | 0, -STEEPEST, STEEPEST);
    scan(upright, direction, y | 0, -STEEPEST, STEEPEST);
  }
  return listSpans(seen, into);
}

/** Lists what lies strictly between two slopes, from `row` outwards. */
function scan(axis: Axis, direction: number, row: number, lowest: number, highest: number): void {
  const { range, ahead, across, state } = axis;
  const { bits, stride, count: rows, length: columns } = axis.walls;
  // The plus signs show an engine that these are numbers, which it then keeps unboxed.
  for (let low = +lowest, high = +highest; row >= 0 && row < rows && low < high; row += direction) {
    const depth = (row + 0.5 - ahead) * direction;
    if (depth > range) return;
    const isOwnRow = depth < 0.5;
    state.depth = depth;
    state.low = low;
    state.high = high;
    if (!isOwnRow) listRow(axis, row);

    const near = isOwnRow ? 0 : depth - 0.5;
    const far = depth + 0.5;
    const end = Math.min(columns, (Math.floor(across + high * (high > 0 ? far : near)) | 0) + 1);
    const rowHigh = high;
    let column = Math.max(0, (across + low * (low < 0 ? far : near)) | 0);
    if (state.edges !== null) {
      castShadowsByCell(axis, direction, row, column, end);
      low = state.low;
      high = state.high;
      continue;
    }
    while ((column = nextPlace(bits, row * stride, column, end, WALL)) < end) {
      const left = column - across;
      // A run of wall casts one shadow.
      column = isOwnRow ? column + 1 : nextPlace(bits, row * stride, column, end, CLEAR);
      if (isOwnRow && left < 0 && left > -1) continue;
      const right = column - across;
      const shadowLow = left / (left < 0 ? near : far);
      const shadowHigh = right / (right > 0 ? near : far);
      if (shadowHigh >= rowHigh) {
        // Only a shadow that splits the view recurses, or a long corridor would overflow the stack.
        if (shadowLow < high) high = shadowLow;
        break;
      }
      if (shadowLow > low) scan(axis, direction, row + direction, low, shadowLow);
      if (shadowHigh > low) low = shadowHigh;
    }
  }
}

/**
 * Casts the shadows of one row on a map with thin walls, and narrows the slopes in `axis.state` to what is left of the
 * view. A cell's shadow is that of its left side, then that of the whole cell or its far side. Within a quadrant, that
 * is the order in which they start.
 */
function castShadowsByCell(axis: Axis, direction: number, row: number, first: number, end: number): void {
  const { walls, across, state } = axis;
  const isOwnRow = state.depth < 0.5;
  const near = isOwnRow ? 0 : state.depth - 0.5;
  const far = state.depth + 0.5;
  let { low, high } = state;
  for (let column = first; column < end; column++) {
    const left = column - across;
    const right = left + 1;
    const isWhole = isWall(walls, row, column) && !(isOwnRow && left < 0 && right > 0);
    const hasSide = isWhole || hasEdge(axis, row, column, 0, -1);
    const hasBack = isWhole || hasEdge(axis, row, column, direction, 0);
    if (!hasSide && !hasBack) continue;
    const shadowLow = left / (hasSide && left < 0 ? near : far);
    const shadowHigh = Math.max(
      hasSide ? left / (left > 0 ? near : far) : -Infinity,
      hasBack ? right / (isWhole && right > 0 ? near : far) : -Infinity,
    );
    if (shadowHigh >= high) {
      high = Math.min(high, shadowLow);
      break;
    }
    if (shadowLow > low) scan(axis, direction, row + direction, low, shadowLow);
    if (shadowHigh > low) low = shadowHigh;
  }
  state.low = low;
  state.high = high;
}

/** Whether an edge that casts a shadow lies between a cell and the one that is a row or a column on from it. */
function hasEdge(axis: Axis, row: number, column: number, rowStep: number, columnStep: number): boolean {
  const { edges, weakestEdge } = axis.state;
  if (!edges) return false;
  const cell = row * axis.rowStride + column * axis.columnStride;
  // The quadrants that own the diagonals are those to the left and right.
  const kind = axis.ownsDiagonals
    ? edgeOn(edges, cell, rowStep, columnStep)
    : edgeOn(edges, cell, columnStep, rowStep);
  return kind >= weakestEdge;
}

/** The cells of a row that are in view lie side by side, so only one that is on the very edge of the view needs a test. */
function listRow(axis: Axis, row: number): void {
  const { range, columnStride, state } = axis;
  const { seen, depth, low, high } = state;
  const middle = axis.across - 0.5;
  const spare = range * range - depth * depth;
  const widest = spare < depth * depth ? Math.sqrt(spare) : axis.ownsDiagonals ? depth : depth - 2 * EPSILON;
  const lowEdge = middle + (low * depth > -widest ? low * depth : -widest);
  const highEdge = middle + (high * depth < widest ? high * depth : widest);
  let first = Math.max(0, Math.ceil(lowEdge - EPSILON) | 0);
  let last = Math.min(axis.walls.length - 1, Math.floor(highEdge + EPSILON) | 0);
  if (first > last) return;
  if (first < lowEdge + EPSILON && !isInView(axis, row, first)) first++;
  if (last > highEdge - EPSILON && !isInView(axis, row, last)) last--;
  if (first <= last)
    addSpan(seen, row * axis.rowStride + first * columnStride, last - first + 1, columnStride);
}

function isInView(axis: Axis, row: number, column: number): boolean {
  const { depth, low, high } = axis.state;
  const offset = column - axis.across + 0.5;
  const slope = offset / depth;
  if (slope <= low || slope >= high || offset * offset + depth * depth > axis.range * axis.range)
    return false;
  if (Math.abs(offset) !== depth) return Math.abs(offset) < depth;
  // Exactly on the diagonal, the line grazes the cell beside, and the side that they share.
  const inwards = offset > 0 ? -1 : 1;
  return (
    axis.ownsDiagonals &&
    !isWall(axis.walls, row, column + inwards) &&
    !hasEdge(axis, row, column, 0, inwards)
  );
}

// Shadowcasting from an exact point, a quarter turn at a time. Its oracle in the tests is `canSee`.
import { checkNumber, checkPoint } from "../core/checks.js";
import { emptyOut } from "../core/empty-out.js";
import type { Point } from "../core/point.js";
import { cellAt, isInside, OPAQUE, type Terrain } from "./cells.js";
import { offTheEdge } from "./line-of-sight.js";

/** One quarter, in its own axes: rows lie ever further ahead, and columns run across them. */
interface Quarter {
  readonly ahead: number;
  readonly across: number;
  readonly direction: 1 | -1;
  readonly rows: number;
  readonly columns: number;
  readonly rowStride: number;
  readonly columnStride: number;
  /** Cells exactly on a diagonal border two quarters, and only one may list them. */
  readonly ownsDiagonals: boolean;
}

/** More than any rounding, so that no cell at the very edge of the view is left untested. */
const SLACK = 1e-6;

/**
 * The index of the cell under a point, and of each other whose centre it `canSee` within `range`, once.
 * To make less garbage, give an old list as `into`, and it is used again.
 */
export function fieldOfView(grid: Terrain, from: Point, range: number, into: number[] = []): number[] {
  checkPoint("from", from);
  checkNumber("range", range, 0);
  const seen = emptyOut(into);
  if (!isInside(grid, from)) return seen;
  const { width, height, flags } = grid;
  const x = offTheEdge(from.x);
  const y = offTheEdge(from.y);
  seen.push(cellAt(grid, from));
  for (const direction of [1, -1] as const) {
    const sideways = {
      ahead: x,
      across: y,
      direction,
      rows: width,
      columns: height,
      rowStride: 1,
      columnStride: width,
      ownsDiagonals: true,
    };
    const upright = {
      ahead: y,
      across: x,
      direction,
      rows: height,
      columns: width,
      rowStride: width,
      columnStride: 1,
      ownsDiagonals: false,
    };
    scan(flags, sideways, range, Math.floor(x), -1.001, 1.001, seen);
    scan(flags, upright, range, Math.floor(y), -1.001, 1.001, seen);
  }
  return seen;
}

/** Lists what lies strictly between the slopes `low` and `high`, from `row` outwards. */
function scan(
  flags: Uint8Array,
  quarter: Quarter,
  range: number,
  row: number,
  low: number,
  high: number,
  seen: number[],
): void {
  const { ahead, across, direction, rows, columns, rowStride, columnStride } = quarter;
  for (; row >= 0 && row < rows && low < high; row += direction) {
    const depth = (row + 0.5 - ahead) * direction;
    if (depth > range) return;
    const isOwnRow = depth < 0.5;
    if (!isOwnRow) listRow(flags, quarter, range, row, depth, low, high, seen);

    const near = Math.max(0, depth - 0.5);
    const far = depth + 0.5;
    const first = Math.max(0, Math.floor(across + low * (low < 0 ? far : near))) | 0;
    const last = Math.min(columns - 1, Math.floor(across + high * (high > 0 ? far : near))) | 0;
    const rowHigh = high;
    for (
      let column = first, cell = row * rowStride + first * columnStride;
      column <= last;
      column++, cell += columnStride
    ) {
      if ((flags[cell] & OPAQUE) === 0) continue;
      const left = column - across;
      if (isOwnRow && left < 0 && left > -1) continue;
      // A run of wall casts one shadow.
      for (; !isOwnRow && column < last && flags[cell + columnStride] & OPAQUE; column++)
        cell += columnStride;
      const right = column + 1 - across;
      const shadowLow = left / (left < 0 ? near : far);
      const shadowHigh = right / (right > 0 ? near : far);
      if (shadowHigh >= rowHigh) {
        // Only a shadow that splits the view recurses, or a long corridor would overflow the stack.
        high = Math.min(high, shadowLow);
      } else {
        if (shadowLow > low) scan(flags, quarter, range, row + direction, low, shadowLow, seen);
        low = Math.max(low, shadowHigh);
      }
    }
  }
}

/** The cells of a row that are in view lie side by side, so only those at its two ends need a test. */
function listRow(
  flags: Uint8Array,
  quarter: Quarter,
  range: number,
  row: number,
  depth: number,
  low: number,
  high: number,
  seen: number[],
): void {
  const { across, columns, rowStride, columnStride } = quarter;
  const widest = Math.min(depth, Math.sqrt(range * range - depth * depth));
  let first = Math.max(0, Math.ceil(across - 0.5 + Math.max(low * depth, -widest) - SLACK)) | 0;
  let last = Math.min(columns - 1, Math.floor(across - 0.5 + Math.min(high * depth, widest) + SLACK)) | 0;
  if (first <= last && !isInView(flags, quarter, range, row, first, depth, low, high)) first++;
  if (first <= last && !isInView(flags, quarter, range, row, last, depth, low, high)) last--;
  const end = row * rowStride + last * columnStride;
  for (let cell = row * rowStride + first * columnStride; cell <= end; cell += columnStride) seen.push(cell);
}

function isInView(
  flags: Uint8Array,
  quarter: Quarter,
  range: number,
  row: number,
  column: number,
  depth: number,
  low: number,
  high: number,
): boolean {
  const offset = column - quarter.across + 0.5;
  const slope = offset / depth;
  if (slope <= low || slope >= high || offset * offset + depth * depth > range * range) return false;
  if (Math.abs(slope) !== 1) return Math.abs(slope) < 1;
  // Exactly on the diagonal, the line grazes the cell beside.
  return (
    quarter.ownsDiagonals &&
    (flags[row * quarter.rowStride + (column - slope) * quarter.columnStride] & OPAQUE) === 0
  );
}

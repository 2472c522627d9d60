// Shadowcasting from an exact point, a quarter turn at a time. Its oracle in the tests is `canSee`.
import { checkNumber, checkPoint } from "../core/checks.js";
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

/** The index of the cell under a point, and of each other whose centre it `canSee` within `range`, once. */
export function fieldOfView(grid: Terrain, from: Point, range: number): number[] {
  checkPoint("from", from);
  checkNumber("range", range, 0);
  if (!isInside(grid, from)) return [];
  const { width, height, flags } = grid;
  const x = offTheEdge(from.x);
  const y = offTheEdge(from.y);
  const seen = [cellAt(grid, from)];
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
  const { ahead, across, direction, rows, columns, rowStride, columnStride, ownsDiagonals } = quarter;
  for (; row >= 0 && row < rows && low < high; row += direction) {
    const depth = (row + 0.5 - ahead) * direction;
    if (depth > range) return;
    const isOwnRow = depth < 0.5;
    const near = Math.max(0, depth - 0.5);
    const far = depth + 0.5;
    const first = Math.max(0, Math.floor(across + low * (low < 0 ? far : near)));
    const last = Math.min(columns - 1, Math.floor(across + high * (high > 0 ? far : near)));
    const rowLow = low;
    const rowHigh = high;

    for (let column = first; column <= last; column++) {
      const cell = row * rowStride + column * columnStride;
      const left = column - across;
      const offset = left + 0.5;
      const slope = offset / depth;
      if (
        !isOwnRow &&
        slope > rowLow &&
        slope < rowHigh &&
        offset * offset + depth * depth <= range * range
      ) {
        const steepness = Math.abs(slope);
        const grazesWall = steepness === 1 && (flags[cell - slope * columnStride] & OPAQUE) !== 0;
        if (steepness < 1 || (steepness === 1 && ownsDiagonals && !grazesWall)) seen.push(cell);
      }

      const isOwnCell = isOwnRow && left < 0 && left > -1;
      if ((flags[cell] & OPAQUE) === 0 || isOwnCell) continue;
      const right = left + 1;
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

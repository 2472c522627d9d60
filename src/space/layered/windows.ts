// Numbers the cells that are inside a box of the plan, in constant time, by a summed-area table.
import type { Space, Window } from "../space.js";
import type { Bake } from "./bake.js";

export function createWindows({
  width,
  height,
  cells,
}: Bake): Pick<Space, "slotCountOf" | "slotOf" | "cellInSlot"> {
  const { squares, centres } = cells;
  // By corner of a square, how many cells are above it and to its left.
  const stride = width + 1;
  const sums = new Int32Array(stride * (height + 1));
  for (let y = 0; y < height; y++) {
    for (let x = 0; x <= width; x++)
      sums[(y + 1) * stride + x] = sums[y * stride + x] + squares[y * width + x] - squares[y * width];
  }

  /** The slots in the rows above this one. */
  function slotsAbove(window: Window, row: number): number {
    const left = window.left + 1;
    const right = window.left + window.width - 1;
    const top = (window.top + 1) * stride;
    return sums[row * stride + right] - sums[row * stride + left] - sums[top + right] + sums[top + left];
  }

  return {
    slotCountOf: (window) => slotsAbove(window, window.top + window.height - 1),
    slotOf(window, cell) {
      const x = centres[3 * cell] | 0;
      const y = centres[3 * cell + 1] | 0;
      const { left, top } = window;
      if (x <= left || y <= top || x >= left + window.width - 1 || y >= top + window.height - 1) return -1;
      return slotsAbove(window, y) + cell - squares[y * width + left + 1];
    },
    cellInSlot(window, slot) {
      let [row, end] = [window.top + 1, window.top + window.height - 1];
      while (end - row > 1) {
        const middle = (row + end) >> 1;
        if (slotsAbove(window, middle) <= slot) row = middle;
        else end = middle;
      }
      return squares[row * width + window.left + 1] + slot - slotsAbove(window, row);
    },
  };
}

// The smallest box round some cells, built up one cell at a time.
import type { Extent } from "./cells.js";

/** Its first and last columns and rows. */
export type BoundingBox = Record<"left" | "top" | "right" | "bottom", number>;

export function emptyBox({ width, height }: Extent): BoundingBox {
  return { left: width, top: height, right: 0, bottom: 0 };
}

export function growBox(box: BoundingBox, x: number, y: number): void {
  box.left = Math.min(box.left, x);
  box.top = Math.min(box.top, y);
  box.right = Math.max(box.right, x);
  box.bottom = Math.max(box.bottom, y);
}

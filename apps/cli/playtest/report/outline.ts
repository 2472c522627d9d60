import type { Grid } from "earshot";

/** A map is drawn some hundreds of pixels wide, so a larger level is drawn in blocks of cells. */
const MOST_BLOCKS = 256;

/** An SVG path, in cells, that covers the cells that pass the test. A block is covered if half of its cells are. */
export function outlineOf(
  { width, height }: Pick<Grid, "width" | "height">,
  covers: (cell: number) => boolean,
  mostBlocks = MOST_BLOCKS,
): string {
  const size = Math.ceil(Math.max(width, height) / mostBlocks);
  const isCovered = (left: number, top: number): boolean => {
    let lead = 0;
    for (let y = top; y < Math.min(height, top + size); y++) {
      for (let x = left; x < Math.min(width, left + size); x++) lead += covers(y * width + x) ? 1 : -1;
    }
    return left < width && lead >= 0;
  };

  let path = "";
  for (let y = 0; y < height; y += size) {
    for (let x = 0; x < width; x += size) {
      const from = x;
      while (isCovered(x, y)) x += size;
      if (x > from) path += `M${from} ${y}h${x - from}v${size}H${from}z`;
    }
  }
  return path;
}

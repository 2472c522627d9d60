// Where in a belief's window the target could be. It is worked out again only when the window or the level has changed.
import { canEnter } from "../../space/paths/walker.js";
import type { OccupancyMap } from "./map.js";
import type { OccupancyModel } from "./model.js";

export function waysOf({ grid, target, ways }: OccupancyModel, map: OccupancyMap): Uint8Array {
  const { left, top, width, height } = map;
  const key = `${left} ${top} ${width} ${height} ${grid.revision} ${JSON.stringify(target.keys)}`;
  const known = ways.get(map);
  if (known?.key === key) return known.counts;

  const open = new Uint8Array(width * height);
  for (let y = 1; y < height - 1; y++) {
    const row = (y + top) * grid.width + left;
    for (let x = 1; x < width - 1; x++)
      open[y * width + x] = Number(grid.flags[row + x] === 0 || canEnter(grid, row + x, target));
  }
  const counts = new Uint8Array(open.length);
  for (let i = width; i < open.length - width; i++)
    counts[i] = open[i] * (1 + open[i - 1] + open[i + 1] + open[i - width] + open[i + width]);
  ways.set(map, { key, counts });
  return counts;
}

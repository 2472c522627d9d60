// Belief can lie where a searcher sees but cannot walk: on a ledge, behind bars or past a door that it cannot open.
// No place within reach then has that belief close round it, so places to look from are picked in another way.
import { distance } from "../../core/point.js";
import { areaAt, areaLabels } from "../../space/grid/areas.js";
import { centreOf } from "../../space/grid/cells.js";
import type { Grid } from "../../space/grid/grid.js";
import type { Flood } from "../../space/paths/flood.js";
import { canSee } from "../../space/sight/line-of-sight.js";
import { isNearWindow, type OccupancyMap } from "../occupancy/map.js";
import type { Searcher } from "./searcher.js";

/** The most places in each of the two samples. A view is costly. */
const SAMPLE = 8;

/**
 * Places to look from, as indexes into `reached`, if the searcher cannot walk to the likeliest cell. They are a sample of
 * the lattice points that have that cell in sight, and a sample of all that are near enough to see any belief.
 */
export function lookoutNodes(
  grid: Grid,
  map: OccupancyMap,
  likeliest: number,
  searcher: Searcher,
  reached: Flood,
  lattice: readonly number[],
): number[] {
  if (likeliest < 0 || mayWalkTo(grid, likeliest, searcher, reached)) return [];
  const { range } = searcher;
  const goal = centreOf(grid, likeliest);
  const near = lattice
    .map((node) => ({ node, position: centreOf(grid, reached.cells[node]) }))
    .filter(({ position }) => isNearWindow(map, position, range));
  const inSight = near.filter(
    ({ position }) => distance(position, goal) <= range && canSee(grid, position, goal),
  );
  return [inSight, near].flatMap(sampleEvenly).map(({ node }) => node);
}

/** A cell beyond the flood is taken to be reachable if it is in the same area and no way has been found barred. */
function mayWalkTo(grid: Grid, cell: number, { position, spent = [] }: Searcher, reached: Flood): boolean {
  if (reached.cells.includes(cell)) return true;
  return (
    reached.isCutShort &&
    areaLabels(grid)[cell] === areaAt(grid, position) &&
    !spent.some(({ isBarred }) => isBarred)
  );
}

function sampleEvenly<Item>(items: readonly Item[]): Item[] {
  const stride = Math.ceil(items.length / SAMPLE);
  return items.filter((_, i) => i % stride === 0);
}

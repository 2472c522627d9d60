// Where to look next. Walking to the likeliest cell ignores distance, sight lines and team-mates, and dithers.
// So places are scored by the belief that can be seen from them, for the time that it takes to get there.
import { scramble } from "../../core/hash.js";
import { exp } from "../../core/maths.js";
import type { Tracer } from "../../core/trace.js";
import { cellAt, centreOf } from "../../space/cells.js";
import { flood, type Flood } from "../../space/flood.js";
import type { Grid } from "../../space/grid.js";
import { isNearWindow, type OccupancyMap } from "../occupancy/map.js";
import type { OccupancyModel } from "../occupancy/model.js";
import { beyondHorizon } from "./beyond-horizon.js";
import { describe } from "./describe.js";
import { isOnLattice } from "./lattice.js";
import { HORIZON, type ScoredViewpoint, scoreOf, type Searcher, type Viewpoint } from "./searcher.js";
import { visibleWorth, withWorth, type Worth } from "./worth.js";

/** What is left of the worth of something that a team-mate will see. */
const CLAIMED = 0.1;
/** How many of the best places are reported. */
const TRACED = 8;

/** The best place to look next, or null if no belief can be seen from anywhere within reach. */
export function chooseViewpoint(
  model: OccupancyModel,
  map: OccupancyMap,
  searcher: Searcher,
  trace?: Tracer,
): ScoredViewpoint | null {
  const { grid } = model;
  const { position, walker, claimed = [], viewFrom } = searcher;
  const reached = (model.reached = flood(grid, [position], { ...walker, maxCost: HORIZON }, model.reached));
  const scored = withWorth(model, map, (worth) => {
    for (const claim of claimed)
      viewFrom(cellAt(grid, claim.position)).cells.forEach((cell) => (worth.values[cell] *= CLAIMED));
    return [
      ...withinReach(grid, map, worth, searcher, reached),
      ...beyondHorizon(grid, map, worth, searcher, reached),
    ];
  });
  if (trace)
    for (const note of describe(scored.toSorted((a, b) => b.score - a.score).slice(0, TRACED), claimed))
      trace(note);
  return scored.reduce<ScoredViewpoint | null>(
    (best, place) => (best && best.score >= place.score ? best : place),
    null,
  );
}

function withinReach(
  grid: Grid,
  map: OccupancyMap,
  worth: Worth,
  searcher: Searcher,
  { cells, costs }: Flood,
): ScoredViewpoint[] {
  const { speed, range, viewFrom, openSeconds, current, claimed = [], spent = [], whim } = searcher;
  // A cell's index stands for looking from it, and a hiding place's id for opening that.
  const keyOf = ({ position, hidingPlace }: Viewpoint): number | string =>
    hidingPlace ?? cellAt(grid, position);
  const [spentKeys, claimedKeys, currentKey] = [
    new Set(spent.map(keyOf)),
    new Set(claimed.map(keyOf)),
    current && keyOf(current),
  ];
  const scored: ScoredViewpoint[] = [];
  const add = (cell: number, hidingPlace: string | null, gain: number, seconds: number): void => {
    const key = hidingPlace ?? cell;
    if (gain === 0 || spentKeys.has(key)) return;
    if (claimedKeys.has(key)) gain *= CLAIMED * CLAIMED;
    const misjudged = whim?.size ? exp((whim.size * scramble(whim.seed + cell)) / 0x80000000) : 1;
    scored.push({
      position: centreOf(grid, cell),
      hidingPlace,
      gain,
      seconds,
      score: scoreOf(gain, seconds, key === currentKey) * misjudged,
    });
  };

  const currentCell = current ? cellAt(grid, current.position) : -1;
  const hidingCells = grid.hidingPlaces.map(({ position }) => cellAt(grid, position));
  for (let i = 0; i < cells.length; i++) {
    const cell = cells[i];
    const y = (cell / grid.width) | 0;
    const x = cell - y * grid.width;
    // The likeliest cell is tried too, so that a nook which no lattice point sees into is still visited.
    if (
      cell === worth.likeliest ||
      cell === currentCell ||
      (isOnLattice(grid, x, y) && isNearWindow(map, centreOf(grid, cell), range))
    )
      add(cell, null, visibleWorth(worth, viewFrom(cell)), costs[i] / speed);
    for (let place = 0; place < hidingCells.length; place++)
      if (hidingCells[place] === cell)
        add(cell, grid.hidingPlaces[place].id, map.hidden[place], costs[i] / speed + openSeconds);
  }
  return scored;
}

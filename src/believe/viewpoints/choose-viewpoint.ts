// Where to look next. Walking to the likeliest cell ignores distance, sight lines and team-mates, and dithers.
// So places are scored by the belief that can be seen from them, for the time that it takes to get there.
import { scramble } from "../../core/hash.js";
import { exp } from "../../core/maths.js";
import type { Tracer } from "../../core/trace.js";
import { cellAt, centreOf } from "../../space/grid/cells.js";
import { flood, type Flood } from "../../space/paths/flood.js";
import { isNearWindow, type OccupancyMap } from "../occupancy/map.js";
import type { OccupancyModel } from "../occupancy/model.js";
import { beyondHorizon } from "./beyond-horizon.js";
import { describe } from "./describe.js";
import { isOnLattice } from "./lattice.js";
import { HORIZON, type ScoredViewpoint, scoreOf, type Searcher, type Viewpoint } from "./searcher.js";
import { addToShortlist, makesShortlist, type Shortlist } from "./shortlist.js";
import { discount, visibleWorth, withWorth, type Worth } from "./worth.js";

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
  const reached = (model.reached = flood(grid, [position], { maxCost: HORIZON, ...walker }, model.reached));
  const best: Shortlist = { room: trace ? TRACED : 1, places: [] };
  withWorth(model, map, (worth) => {
    for (const claim of claimed) discount(worth, viewFrom(cellAt(grid, claim.position)), CLAIMED);
    weighWithinReach(model, map, worth, searcher, reached, best);
    for (const place of beyondHorizon(grid, map, worth, searcher, reached)) addToShortlist(best, place);
  });
  if (trace) for (const note of describe(best.places, claimed)) trace(note);
  return best.places.at(0) ?? null;
}

function weighWithinReach(
  { grid, hidingIn }: OccupancyModel,
  map: OccupancyMap,
  worth: Worth,
  searcher: Searcher,
  { cells, costs }: Flood,
  best: Shortlist,
): void {
  const { speed, range, viewFrom, openSeconds, current, claimed = [], spent = [], whim } = searcher;
  // A cell's index stands for looking from it, and a hiding place's id for opening that.
  const keyOf = ({ position, hidingPlace }: Viewpoint): number | string =>
    hidingPlace ?? cellAt(grid, position);
  const [spentKeys, claimedKeys, currentKey] = [
    new Set(spent.map(keyOf)),
    new Set(claimed.map(keyOf)),
    current && keyOf(current),
  ];
  const weigh = (node: number, place: number | null): void => {
    const cell = cells[node];
    const hidingPlace = place === null ? null : grid.hidingPlaces[place].id;
    const key = hidingPlace ?? cell;
    let gain = place === null ? visibleWorth(worth, viewFrom(cell)) : map.hidden[place];
    if (gain === 0 || spentKeys.has(key)) return;
    if (claimedKeys.has(key)) gain *= CLAIMED * CLAIMED;
    const seconds = costs[node] / speed + (place === null ? 0 : openSeconds);
    const misjudged = whim?.size ? exp((whim.size * scramble(whim.seed + cell)) / 0x80000000) : 1;
    const score = scoreOf(gain, seconds, key === currentKey) * misjudged;
    if (makesShortlist(best, score))
      addToShortlist(best, { position: centreOf(grid, cell), hidingPlace, gain, seconds, score });
  };

  const currentCell = current ? cellAt(grid, current.position) : -1;
  for (let node = 0; node < cells.length; node++) {
    const cell = cells[node];
    const y = (cell / grid.width) | 0;
    const x = cell - y * grid.width;
    // The likeliest cell is tried too, so that a nook which no lattice point sees into is still visited.
    if (
      cell === worth.likeliest ||
      cell === currentCell ||
      (isOnLattice(grid, x, y) && isNearWindow(map, centreOf(grid, cell), range))
    )
      weigh(node, null);
    const places = hidingIn.get(cell);
    if (places) for (const place of places) weigh(node, place);
  }
}

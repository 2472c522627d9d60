// Where to look next. Walking to the likeliest cell ignores distance, sight lines and team-mates, and dithers.
// So places are scored by the belief that can be seen from them, for the time that it takes to get there.
import { scramble } from "../../core/hash.js";
import { exp } from "../../core/maths.js";
import type { Tracer } from "../../core/trace.js";
import { cellAt, centreOf, flagsAt, SHUT, SOLID } from "../../space/grid/cells.js";
import type { Grid } from "../../space/grid/grid.js";
import { flood, type Flood } from "../../space/paths/flood.js";
import { isBarred } from "../../space/paths/passes.js";
import { STEP_X, STEP_Y } from "../../space/paths/walker.js";
import { crossesEdge } from "../../space/sight/line-of-sight.js";
import { isNearWindow, type OccupancyMap } from "../occupancy/map.js";
import type { OccupancyModel } from "../occupancy/model.js";
import { beyondHorizon } from "./beyond-horizon.js";
import { describeViewpoints } from "./describe-viewpoints.js";
import { discount, type GainMap, gainOfView, withGainMap } from "./information-gain.js";
import { HORIZON, type ScoredViewpoint, scoreOf, type Searcher, type Viewpoint } from "./searcher.js";

/** The share of the gain that is left in a cell that a team-mate will see. */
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
  const best: Shortlist = { capacity: trace ? TRACED : 1, places: [] };
  withGainMap(model, map, (gains) => {
    for (const claim of claimed) discount(gains, viewFrom(cellAt(grid, claim.position)), CLAIMED);
    weighWithinReach(model, map, gains, searcher, reached, best);
    for (const place of beyondHorizon(grid, map, gains, searcher, reached)) addToShortlist(best, place);
  });
  if (trace) for (const note of describeViewpoints(best.places, claimed)) trace(note);
  return best.places.at(0) ?? null;
}

function weighWithinReach(
  { grid, hidingIn }: OccupancyModel,
  map: OccupancyMap,
  gains: GainMap,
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
    if (isBarred(grid, cell, searcher.walker ?? {})) return;
    const hidingPlace = place === null ? null : grid.hidingPlaces[place].id;
    const key = hidingPlace ?? cell;
    let gain = place === null ? gainOfView(gains, viewFrom(cell)) : map.hidden[place];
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
    // The likeliest cell is tried too, so that a nook which no lattice point sees into is still visited.
    if (
      cell === gains.likeliest ||
      cell === currentCell ||
      (isOnLattice(grid, cell) && isNearWindow(map, centreOf(grid, cell), range))
    )
      weigh(node, null);
    const places = hidingIn.get(cell);
    if (places) for (const place of places) weigh(node, place);
  }
}

/** Viewpoints are tried on a lattice of this many cells. */
const SPACING = 3;

/**
 * Each block of the lattice is represented by its middle cell, or else by its first open one. A cell that a thin wall
 * cuts off from that one represents itself.
 */
function isOnLattice(grid: Grid, cell: number): boolean {
  if (grid.space) return grid.space.isViewpoint(cell);
  const y = (cell / grid.width) | 0;
  const x = cell - y * grid.width;
  const middleX = x - (x % SPACING) + 1;
  const middleY = y - (y % SPACING) + 1;
  for (let step = -1; step < STEP_X.length; step++) {
    const standX = middleX + (step < 0 ? 0 : STEP_X[step]);
    const standY = middleY + (step < 0 ? 0 : STEP_Y[step]);
    if (!(flagsAt(grid, standX, standY) & (SOLID | SHUT)))
      return (
        (standX === x && standY === y) ||
        crossesEdge(grid, { x: x + 0.5, y: y + 0.5 }, { x: standX + 0.5, y: standY + 0.5 })
      );
  }
  return false;
}

/** The best few places so far, best first. Of two that score the same, the earlier stays ahead. */
interface Shortlist {
  readonly capacity: number;
  readonly places: ScoredViewpoint[];
}

/** It is asked before an object is built for a place, because few of the hundreds that are scored qualify. */
function makesShortlist({ capacity, places }: Shortlist, score: number): boolean {
  return places.length < capacity || score > places[capacity - 1].score;
}

function addToShortlist({ capacity, places }: Shortlist, place: ScoredViewpoint): void {
  places.splice(places.findLastIndex(({ score }) => score >= place.score) + 1, 0, place);
  if (places.length > capacity) places.pop();
}

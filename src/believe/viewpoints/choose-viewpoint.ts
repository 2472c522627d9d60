// Where to look next. Walking to the likeliest cell ignores distance, sight lines and team-mates, and dithers.
// So places are scored by the belief that can be seen from them, for the time that it takes to get there. A view is
// costly, so only the places with the most belief close round them are scored in that way.
import { scramble } from "../../core/hash.js";
import { exp } from "../../core/maths.js";
import type { Tracer } from "../../core/trace.js";
import { cellAt, centreOf } from "../../space/grid/cells.js";
import type { Grid } from "../../space/grid/grid.js";
import { flood, type Flood } from "../../space/paths/flood.js";
import { isBarred } from "../../space/paths/passes.js";
import { isNearWindow, type OccupancyMap } from "../occupancy/map.js";
import type { OccupancyModel } from "../occupancy/model.js";
import { beyondHorizon } from "./beyond-horizon.js";
import { describeViewpoints } from "./describe-viewpoints.js";
import { discount, gainAround, type GainMap, gainOfView, withGainMap } from "./information-gain.js";
import { latticeNodes } from "./lattice.js";
import { lookoutNodes } from "./lookouts.js";
import { HORIZON, type ScoredViewpoint, scoreOf, type Searcher, type Viewpoint } from "./searcher.js";

/** The share of the gain that is left in a cell that a team-mate will see. */
const CLAIMED = 0.1;
/** How many of the best places are reported. */
const TRACED = 8;
/** How many places on the lattice have their views weighed. */
const PROMISING = 12;
const NOTHING_IN_REACH: Flood = { cells: [], costs: [], parents: [], isCutShort: true };

/**
 * Returns the best place to look next, or null if no belief can be seen from anywhere within reach.
 *
 * It takes a lattice of places three cells apart, and picks the twelve with the most belief nearby. Each scores the
 * belief that is visible from it ÷ (seconds to walk there + 1.5). A hiding place scores its own share, with
 * `openSeconds` added to the time. If it cannot walk to the likeliest cell, it also tries places that may overlook it.
 *
 * The current choice counts 1.3 times, which stops dithering. What a team-mate sees or will see counts a tenth, which
 * spreads the team out. Only places within a walk of 40 cells are weighed one by one. All belief beyond that is one
 * candidate, at its likeliest cell.
 */
export function chooseViewpoint(
  model: OccupancyModel,
  map: OccupancyMap,
  searcher: Searcher,
  trace?: Tracer,
): ScoredViewpoint | null {
  const { grid } = model;
  const { position, walker, maxCells, claimed = [], viewFrom } = searcher;
  const reached =
    grid.links.length > 0 || isNearWindow(map, position, HORIZON)
      ? flood(grid, [position], { maxCost: HORIZON, maxCells, ...walker })
      : NOTHING_IN_REACH;
  const best: Shortlist<ScoredViewpoint> = { capacity: trace ? TRACED : 1, places: [] };
  withGainMap(model, map, (gains) => {
    for (const claim of claimed)
      if (isNearWindow(map, claim.position, searcher.range))
        discount(gains, viewFrom(cellAt(grid, claim.position)), CLAIMED);
    weighWithinReach(model, map, gains, searcher, reached, best);
    for (const place of beyondHorizon(grid, map, gains, searcher, reached)) addToShortlist(best, place);
  });
  if (trace) for (const note of describeViewpoints(best.places, claimed)) trace(note);
  return best.places.at(0) ?? null;
}

function weighWithinReach(
  { grid }: OccupancyModel,
  map: OccupancyMap,
  gains: GainMap,
  searcher: Searcher,
  reached: Flood,
  best: Shortlist<ScoredViewpoint>,
): void {
  const { cells, costs } = reached;
  const { speed, viewFrom, openSeconds, current, claimed = [], spent = [] } = searcher;
  // A cell's index stands for looking from it, and a hiding place's id for opening that.
  const keyOf = ({ position, hidingPlace }: Viewpoint): number | string =>
    hidingPlace ?? cellAt(grid, position);
  const [spentKeys, claimedKeys, currentKey] = [
    spent.map(keyOf),
    claimed.map(keyOf),
    current && keyOf(current),
  ];
  const weigh = (node: number, place: number | null): void => {
    const cell = cells[node];
    const hidingPlace = place === null ? null : grid.hidingPlaces[place].id;
    const key = hidingPlace ?? cell;
    if (node < 0 || spentKeys.includes(key) || isBarred(grid, cell, searcher.walker ?? {})) return;
    let gain = place === null ? gainOfView(gains, viewFrom(cell)) : map.hidden[place];
    if (gain === 0) return;
    if (claimedKeys.includes(key)) gain *= CLAIMED * CLAIMED;
    const seconds = costs[node] / speed + (place === null ? 0 : openSeconds);
    const score = scoreOf(gain, seconds, key === currentKey) * misjudgement(searcher, cell);
    if (makesShortlist(best, score))
      addToShortlist(best, { position: centreOf(grid, cell), hidingPlace, gain, seconds, score });
  };

  // The likeliest cell is tried too, so that a nook which no lattice point sees into is still visited.
  const others = [gains.likeliest, current ? cellAt(grid, current.position) : -1].map((cell) =>
    cells.indexOf(cell),
  );
  const lattice = latticeNodes(grid, cells);
  const promising = promisingNodes(grid, gains, searcher, reached, lattice);
  const lookouts = lookoutNodes(grid, map, gains.likeliest, searcher, reached, lattice);
  for (const node of new Set([...promising, ...others, ...lookouts])) weigh(node, null);
  map.hidden.forEach((mass, place) => {
    const { position } = grid.hidingPlaces[place];
    if (
      mass > 0 &&
      makesShortlist(best, scoreOf(mass, openSeconds, true) * misjudgement(searcher, cellAt(grid, position)))
    )
      weigh(cells.indexOf(cellAt(grid, position)), place);
  });
}

/** Of the lattice points that are reached, those with the most belief round them for the time. */
function promisingNodes(
  grid: Grid,
  gains: GainMap,
  searcher: Searcher,
  { cells, costs }: Flood,
  lattice: readonly number[],
): number[] {
  const promising: Shortlist<{ node: number; score: number }> = { capacity: PROMISING, places: [] };
  for (const node of lattice) {
    const cell = cells[node];
    const gain = gainAround(grid, gains, cell);
    if (gain === 0) continue;
    const score = scoreOf(gain, costs[node] / searcher.speed, false) * misjudgement(searcher, cell);
    if (makesShortlist(promising, score)) addToShortlist(promising, { node, score });
  }
  return promising.places.map(({ node }) => node);
}

function misjudgement({ whim }: Searcher, cell: number): number {
  return whim?.size ? exp((whim.size * scramble(whim.seed + cell)) / 0x80000000) : 1;
}

/** The best few places so far, best first. Of two that score the same, the earlier stays ahead. */
interface Shortlist<Place extends { readonly score: number }> {
  readonly capacity: number;
  readonly places: Place[];
}

/** It is asked before an object is built for a place, because few of the hundreds that are scored qualify. */
function makesShortlist({ capacity, places }: Shortlist<{ score: number }>, score: number): boolean {
  return places.length < capacity || score > places[capacity - 1].score;
}

function addToShortlist<Place extends { score: number }>(
  { capacity, places }: Shortlist<Place>,
  place: Place,
): void {
  places.splice(places.findLastIndex(({ score }) => score >= place.score) + 1, 0, place);
  if (places.length > capacity) places.pop();
}

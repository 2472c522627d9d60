// Where to look next. Walking to the likeliest cell ignores distance, sight lines and team-mates, and dithers.
// So places are scored by the belief that can be seen from them, for the time that it takes to get there.
import { scramble } from "../core/hash.js";
import { exp } from "../core/maths.js";
import type { View } from "../core/percept.js";
import { distance, type Point } from "../core/point.js";
import { percent, placeName, type TraceNote, type Tracer } from "../core/trace.js";
import { areaAt, areaLabels } from "../space/areas.js";
import { cellAt, centreOf, flagsAt, SHUT, SOLID } from "../space/cells.js";
import { flood, type Flood } from "../space/flood.js";
import type { Grid } from "../space/grid.js";
import { STEP_X, STEP_Y, type Walker } from "../space/walker.js";
import { cellOf, likeliestCell, massIn, type OccupancyMap, slotOf } from "./occupancy/map.js";
import { type OccupancyModel, scratchArray } from "./occupancy/model.js";

/** A place to stand and look round, or to open a hiding place. */
export interface Viewpoint {
  readonly position: Point;
  readonly hidingPlace: string | null;
}

export interface ScoredViewpoint extends Viewpoint {
  /** The share of the belief that it would reveal, less what team-mates will. */
  readonly gain: number;
  readonly seconds: number;
  readonly score: number;
}

export interface Searcher {
  readonly position: Point;
  readonly speed: number;
  readonly walker: Walker;
  /** How far it sees, at the most. */
  readonly range: number;
  /** What it would see, looking all round from the centre of a cell. */
  readonly viewFrom: (cell: number) => View;
  /** How long it takes to open a hiding place. */
  readonly openSeconds: number;
  /** Where it is heading already. */
  readonly current?: Viewpoint | null;
  /** Where its team-mates are heading. */
  readonly claimed?: readonly Viewpoint[];
  /** Places that showed nothing more, or that it found barred. */
  readonly spent?: readonly (Viewpoint & { readonly isBarred?: boolean })[];
  /** Misjudges each place by up to e to the power `size`, in the same way for as long as `seed` is the same. */
  readonly whim?: { readonly seed: number; readonly size: number };
}

/** Viewpoints are tried on a lattice of this many cells. */
const SPACING = 3;
/** The time that looking round takes, on top of getting there. */
const LOOK_SECONDS = 1.5;
const LOYALTY = 1.3;
/** What is left of the worth of something that a team-mate will see. */
const CLAIMED = 0.1;
/** A cell seen with this clarity counts as wholly seen. */
const CLEAR_ENOUGH = 0.25;
/** How far off places are weighed, in cells of walking. All the belief beyond is one more candidate. */
const HORIZON = 40;
/** The share of that belief that going there is expected to show. */
const FAR_YIELD = 0.1;
/** How many of the best places are reported. */
const TRACED = 8;

/** The best place to look next, or null if no belief can be seen from anywhere within reach. */
export function chooseViewpoint(
  model: OccupancyModel,
  map: OccupancyMap,
  searcher: Searcher,
  trace?: Tracer,
): ScoredViewpoint | null {
  const worth = unclaimedBelief(model, map, searcher);
  const reached = flood(model.grid, [searcher.position], { ...searcher.walker, maxCost: HORIZON });
  const scored = [
    ...scoreViewpoints(model, map, worth, searcher, reached),
    ...beyondHorizon(model, map, worth, searcher, reached),
  ];
  scored.sort((a, b) => b.score - a.score);
  if (trace) for (const note of describe(scored.slice(0, TRACED), searcher.claimed ?? [])) trace(note);
  return scored[0] ?? null;
}

function describe(scored: readonly ScoredViewpoint[], claimed: readonly Viewpoint[]): TraceNote[] {
  const nameOf = ({ position, hidingPlace }: Viewpoint): string => hidingPlace ?? placeName(position);
  const weighed = scored.map(({ gain, seconds, score, position: at }, i): TraceNote => ({
    stage: "weighed",
    part: "viewpoints",
    label: nameOf(scored[i]),
    ...(i > 0 && { says: `it would show ${percent(gain)} of the belief, ${seconds.toFixed(1)} s away` }),
    values: { gain, seconds, score },
    draw: { shape: "point", at },
    layer: "query scores",
  }));
  if (scored.length === 0)
    return [{ stage: "chose", part: "viewpoints", label: "nowhere", says: "has nowhere left to look" }];
  const [best] = scored;
  const shows = `${percent(best.gain)} of the belief is ${best.hidingPlace ? "in" : "visible from"} ${nameOf(best)}`;
  const says = claimed.length > 0 ? `${shows}; ${nameOf(claimed[0])} is taken by another guard` : shows;
  return [...weighed, { ...weighed[0], stage: "chose", says }];
}

function scoreViewpoints(
  { grid }: OccupancyModel,
  map: OccupancyMap,
  worth: Float32Array,
  searcher: Searcher,
  { cells, costs }: Flood,
): ScoredViewpoint[] {
  const { speed, range, viewFrom, openSeconds, current, claimed = [], spent = [], whim } = searcher;
  const scored: ScoredViewpoint[] = [];
  const add = (cell: number, hidingPlace: string | null, gain: number, seconds: number): void => {
    const isThis = (other: Viewpoint): boolean =>
      cellAt(grid, other.position) === cell && other.hidingPlace === hidingPlace;
    if (gain === 0 || spent.some(isThis)) return;
    if (claimed.some(isThis)) gain *= CLAIMED * CLAIMED;
    const misjudged = whim ? exp((whim.size * scramble(whim.seed + cell)) / 0x80000000) : 1;
    const score = (gain / (seconds + LOOK_SECONDS)) * (current && isThis(current) ? LOYALTY : 1) * misjudged;
    scored.push({ position: centreOf(grid, cell), hidingPlace, gain, seconds, score });
  };

  // The likeliest cell is tried too, so that a nook which no lattice point sees into is still visited.
  const extras = [likeliestCell(grid, map), current ? cellAt(grid, current.position) : -1];
  const hidingCells = grid.hidingPlaces.map(({ position }) => cellAt(grid, position));
  cells.forEach((cell, i) => {
    const seconds = costs[i] / speed;
    if (extras.includes(cell) || (isOnLattice(grid, cell) && isNearWindow(grid, map, cell, range)))
      add(cell, null, visibleWorth(grid, map, worth, viewFrom(cell)), seconds);
    for (let place = -1; (place = hidingCells.indexOf(cell, place + 1)) >= 0;) {
      add(cell, grid.hidingPlaces[place].id, map.hidden[place], seconds + openSeconds);
    }
  });
  return scored;
}

/** Uses up `worth`. Having once failed to get somewhere far, a searcher stays with what is near for a while. */
function beyondHorizon(
  { grid }: OccupancyModel,
  map: OccupancyMap,
  worth: Float32Array,
  searcher: Searcher,
  reached: Flood,
): ScoredViewpoint[] {
  const { position: from, speed, current, spent = [] } = searcher;
  const isFar = ({ position }: Viewpoint): boolean => !reached.cells.includes(cellAt(grid, position));
  if (!reached.isCutShort || spent.some((place) => place.isBarred && isFar(place))) return [];
  for (const cell of reached.cells) {
    const slot = slotOf(grid, map, cell);
    if (slot >= 0) worth[slot] = 0;
  }
  grid.hidingPlaces.forEach(({ position, id }, i) => {
    const slot = slotOf(grid, map, cellAt(grid, position));
    if (slot >= 0 && isFar({ position, hidingPlace: id })) worth[slot] += map.hidden[i];
  });
  const [labels, area] = [areaLabels(grid), areaAt(grid, from)];
  let [likeliest, sum] = [-1, 0];
  for (let slot = 0; slot < worth.length; slot++) {
    if (worth[slot] === 0 || labels[cellOf(grid, map, slot)] !== area) continue;
    sum += worth[slot];
    if (likeliest < 0 || worth[slot] > worth[likeliest]) likeliest = slot;
  }
  if (likeliest < 0) return [];
  const isOnItsWay = current !== null && current !== undefined && isFar(current);
  const position = isOnItsWay ? current.position : centreOf(grid, cellOf(grid, map, likeliest));
  const seconds = Math.max(HORIZON, distance(from, position)) / speed;
  const gain = sum * FAR_YIELD;
  return [
    {
      position,
      hidingPlace: null,
      gain,
      seconds,
      score: (gain / (seconds + LOOK_SECONDS)) * (isOnItsWay ? LOYALTY : 1),
    },
  ];
}

function isNearWindow(
  grid: Grid,
  { left, top, width, height }: OccupancyMap,
  cell: number,
  range: number,
): boolean {
  const { x, y } = centreOf(grid, cell);
  return x > left - range && x < left + width + range && y > top - range && y < top + height + range;
}

/** Each block of the lattice is stood for by its middle cell, or else by its first open one. */
function isOnLattice(grid: Grid, cell: number): boolean {
  const x = cell % grid.width;
  const y = (cell - x) / grid.width;
  const middleX = x - (x % SPACING) + 1;
  const middleY = y - (y % SPACING) + 1;
  for (let step = -1; step < STEP_X.length; step++) {
    const standX = middleX + (step < 0 ? 0 : STEP_X[step]);
    const standY = middleY + (step < 0 ? 0 : STEP_Y[step]);
    if (!(flagsAt(grid, standX, standY) & (SOLID | SHUT))) return standX === x && standY === y;
  }
  return false;
}

function unclaimedBelief(
  model: OccupancyModel,
  map: OccupancyMap,
  { claimed = [], viewFrom }: Searcher,
): Float32Array {
  const worth = scratchArray(model, map.still.length);
  for (let slot = 0; slot < worth.length; slot++) worth[slot] = massIn(map, slot);
  for (const { position } of claimed) {
    for (const cell of viewFrom(cellAt(model.grid, position)).cells) {
      const slot = slotOf(model.grid, map, cell);
      if (slot >= 0) worth[slot] *= CLAIMED;
    }
  }
  return worth;
}

function visibleWorth(grid: Grid, map: OccupancyMap, worth: Float32Array, { cells, clarity }: View): number {
  let sum = 0;
  for (let i = 0; i < cells.length; i++) {
    const slot = slotOf(grid, map, cells[i]);
    if (slot >= 0) sum += worth[slot] * Math.min(1, clarity[i] / CLEAR_ENOUGH);
  }
  return sum;
}

// All actors move at once. Then catches and boarding are resolved.
import { isMarked } from "../../space/bits/bitboard.js";
import {
  COMPASS_X,
  COMPASS_Y,
  EAST,
  HEADINGS,
  NORTH,
  opposite,
  SOUTH,
  STILL,
  WEST,
} from "../../space/bits/compass.js";
import { firstIn, rebuildIndex, type SpatialIndex } from "../../space/bits/spatial-index.js";
import { NOWHERE, squareX, squareY } from "../../space/bits/square.js";
import { flagsAt, type Terrain } from "../../space/grid/cells.js";
import { edgeOn } from "../../space/grid/edges.js";
import { crossesEdge } from "../../space/sight/line-of-sight.js";
import type { HordeIndexes } from "./indexes.js";
import type { CompiledKind } from "./kinds.js";
import { type Actors, type HordeState, resetActor, takeOffMap } from "./state.js";

/** A bit for each way in which a step from a cell would cross a thin wall, a window or a fence. */
export function waysAcrossEdges(edges: Uint8Array, cell: number): number {
  return (
    (Number(edgeOn(edges, cell, 1, 0) > 0) << EAST) |
    (Number(edgeOn(edges, cell, 0, 1) > 0) << SOUTH) |
    (Number(edgeOn(edges, cell, -1, 0) > 0) << WEST) |
    (Number(edgeOn(edges, cell, 0, -1) > 0) << NORTH)
  );
}

/** A bit for each way in which a step from a cell crosses no edge, and enters a cell with none of the flags `stops`. */
export function openWays(grid: Terrain, x: number, y: number, stops: number): number {
  let ways = 0;
  for (const way of HEADINGS)
    if (!(flagsAt(grid, x + COMPASS_X[way], y + COMPASS_Y[way]) & stops)) ways |= 1 << way;
  return grid.edges ? ways & ~waysAcrossEdges(grid.edges, y * grid.width + x) : ways;
}

export function moveActors({ x, y, heading, step }: Actors): void {
  for (let id = 0; id < step.length; id++) {
    const way = step[id];
    x[id] += COMPASS_X[way];
    y[id] += COMPASS_Y[way];
    if (way !== STILL) heading[id] = way;
  }
}

/**
 * The indexes still list every actor under its old kind, so an actor that is caught in this tick cannot also catch in
 * it.
 */
export function resolveContacts(
  grid: Terrain,
  state: HordeState,
  compiledKinds: readonly CompiledKind[],
  indexes: HordeIndexes,
): void {
  state.actors.turned.fill(0);
  indexes.arrivals.fill(0);
  for (let kind = 0; kind < compiledKinds.length; kind++)
    if (compiledKinds[kind].hunts) recordArrivals(state.actors, indexes.kinds[kind], indexes);
  for (let kind = 0; kind < compiledKinds.length; kind++) {
    const { predators, boards } = compiledKinds[kind];
    for (let i = 0; i < predators.length; i++)
      catchAll(state, indexes.kinds[kind], indexes.kinds[predators[i].hunter], predators[i].becomes, indexes);
    if (boards && state.vehicle !== NOWHERE) takeAboard(grid, state, indexes.kinds[kind], indexes);
  }
}

function recordArrivals(
  { x, y, step }: Actors,
  hunters: SpatialIndex,
  { actors, arrivals }: HordeIndexes,
): void {
  rebuildIndex(hunters, actors);
  for (let i = hunters.start; i < hunters.end; i++) {
    const id = actors.order[i];
    arrivals[firstIn(hunters, actors, x[id], y[id])] |= 1 << step[id];
  }
}

/** Converts the prey that share a cell with a hunter, or have just swapped cells with one. */
function catchAll(
  state: HordeState,
  prey: SpatialIndex,
  hunters: SpatialIndex,
  becomes: number,
  indexes: HordeIndexes,
): void {
  const { x, y, step, turned } = state.actors;
  const { actors: entries, arrivals } = indexes;
  const { board } = hunters;
  for (let i = prey.start; i < prey.end; i++) {
    const id = entries.order[i];
    const fromX = x[id] - COMPASS_X[step[id]];
    const fromY = y[id] - COMPASS_Y[step[id]];
    const meets =
      isMarked(board, x[id], y[id]) ||
      (isMarked(board, fromX, fromY) &&
        (arrivals[firstIn(hunters, entries, fromX, fromY)] & (1 << opposite(step[id]))) !== 0);
    if (!meets || turned[id] === 1) continue;
    resetActor(state.actors, id, becomes);
    turned[id] = 1;
    state.caught++;
  }
}

function takeAboard(
  grid: Terrain,
  state: HordeState,
  { start, end }: SpatialIndex,
  { actors: { order } }: HordeIndexes,
): void {
  const { x, y, turned } = state.actors;
  const atX = squareX(state.vehicle);
  const atY = squareY(state.vehicle);
  const reach = Math.floor(state.options.boardRange * state.options.boardRange);
  for (let i = start; i < end; i++) {
    const id = order[i];
    const dx = x[id] - atX;
    const dy = y[id] - atY;
    if (dx * dx + dy * dy > reach || turned[id] === 1) continue;
    if (crossesEdge(grid, { x: x[id] + 0.5, y: y[id] + 0.5 }, { x: atX + 0.5, y: atY + 0.5 })) continue;
    takeOffMap(state.actors, id);
    state.rescued++;
  }
}

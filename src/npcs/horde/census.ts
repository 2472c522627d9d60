// Who and what is where. It is derived from the state, and drawn up again after anything moves.
import { type Bitboard, createBitboard, mark } from "../../space/bitboard.js";
import { SHUT, SOLID } from "../../space/cells.js";
import type { Grid } from "../../space/grid.js";
import {
  clearRegister,
  createRegister,
  enter,
  type Entries,
  firstIn,
  type Register,
} from "../../space/register.js";
import { NOWHERE, type Square, squareUnder } from "../../space/square.js";
import { ABOARD, type HordeState } from "./state.js";

export interface Census {
  /** The cells that can be stood on, as of this revision of the grid. */
  readonly floor: Bitboard;
  revision: number;
  /** By kind. */
  readonly kinds: readonly Register[];
  readonly actors: Entries;
  /** For the first actor of its kind in a cell: a bit for each step by which any of them got there. */
  readonly arrivals: Uint8Array;
  /** By cry. These are the last tick's, which stay put while this tick's are being made. */
  readonly cries: Register[];
  readonly criers: Entries;
  readonly criedAbout: Int32Array;
  beacons: BeaconChart | null;
}

export interface BeaconChart {
  readonly all: Bitboard;
  readonly pointing: Bitboard;
  /** By a beacon's square, where it points. */
  readonly parents: ReadonlyMap<Square, Square>;
  /** The box round them all, outside which most actors are, and need not search. */
  readonly box: {
    readonly left: number;
    readonly top: number;
    readonly right: number;
    readonly bottom: number;
  };
}

export function createCensus(grid: Grid, state: HordeState, kindCount: number): Census {
  const { x } = state.actors;
  const census: Census = {
    floor: createBitboard(grid),
    revision: -1,
    kinds: Array.from({ length: kindCount }, () => createRegister(grid)),
    actors: { x, next: new Int32Array(x.length) },
    arrivals: new Uint8Array(x.length),
    cries: [],
    criers: { x, next: new Int32Array(x.length) },
    criedAbout: new Int32Array(x.length),
    beacons: chartBeacons(grid, state),
  };
  countHeads(census, state);
  countCries(census, grid, state);
  return census;
}

export function surveyFloor(census: Census, { width, height, flags, revision }: Grid): void {
  if (census.revision === revision) return;
  census.revision = revision;
  census.floor.bits.fill(0);
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) if (!(flags[y * width + x] & (SOLID | SHUT))) mark(census.floor, x, y);
  }
}

export function countHeads({ kinds, actors, arrivals }: Census, state: HordeState): void {
  const { x, y, kind, step } = state.actors;
  for (let i = 0; i < kinds.length; i++) clearRegister(kinds[i]);
  for (let id = 0; id < kind.length; id++) {
    if (kind[id] === ABOARD) continue;
    const register = kinds[kind[id]];
    if (enter(register, actors, id, y[id])) arrivals[id] = 1 << step[id];
    else arrivals[firstIn(register, actors, x[id], y[id])] |= 1 << step[id];
  }
}

export function countCries({ cries, criers, criedAbout }: Census, grid: Grid, state: HordeState): void {
  if (state.cries.length === 0) return;
  const { y, cry, cryAbout } = state.actors;
  for (let i = 0; i < state.cries.length; i++) clearRegister((cries[i] ??= createRegister(grid)));
  for (let id = 0; id < cry.length; id++) if (cry[id] > 0) enter(cries[cry[id] - 1], criers, id, y[id]);
  criedAbout.set(cryAbout);
}

export function chartBeacons(grid: Grid, { beacons }: HordeState): BeaconChart | null {
  if (beacons.length === 0) return null;
  const [all, pointing, parents] = [createBitboard(grid), createBitboard(grid), new Map<Square, Square>()];
  const box = { left: grid.width, top: grid.height, right: 0, bottom: 0 };
  for (const { position, pointsTo } of beacons) {
    const [x, y] = [Math.floor(position.x), Math.floor(position.y)];
    mark(all, x, y);
    if (pointsTo) mark(pointing, x, y);
    parents.set(squareUnder(position), pointsTo ? squareUnder(pointsTo) : NOWHERE);
    Object.assign(box, {
      left: Math.min(box.left, x),
      top: Math.min(box.top, y),
      right: Math.max(box.right, x),
      bottom: Math.max(box.bottom, y),
    });
  }
  return { all, pointing, parents, box };
}

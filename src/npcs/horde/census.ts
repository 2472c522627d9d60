// Who and what is where. It is derived from the state, and drawn up again after anything moves.
import { type Bitboard, createBitboard, mark } from "../../space/bits/bitboard.js";
import {
  createRegister,
  createRoll,
  fillRegister,
  type Register,
  type Roll,
  sortRoll,
} from "../../space/bits/register.js";
import { SHUT, SOLID } from "../../space/grid/cells.js";
import type { Grid } from "../../space/grid/grid.js";
import { type BeaconChart, chartBeacons } from "./beacon-chart.js";
import type { HordeState } from "./state.js";

export interface Census {
  /** The cells that can be stood on, as of this revision of the grid. */
  readonly floor: Bitboard;
  revision: number;
  /** By kind. */
  readonly kinds: readonly Register[];
  readonly actors: Roll;
  /** For the first hunter of its kind in a cell: a bit for each step by which any of them got there. */
  readonly arrivals: Uint8Array;
  /** The last tick's, which stay put while this tick's are being made. A horde that has never cried has none. */
  cries: Cries | null;
  beacons: BeaconChart | null;
}

interface Cries {
  /** By cry. */
  readonly registers: Register[];
  readonly criers: Roll;
  readonly about: Int32Array;
}

export function createCensus(grid: Grid, state: HordeState, kindCount: number): Census {
  const { x, y } = state.actors;
  const census: Census = {
    floor: createBitboard(grid),
    revision: -1,
    kinds: Array.from({ length: kindCount }, () => createRegister(grid)),
    actors: createRoll(x, y),
    arrivals: new Uint8Array(x.length),
    cries: null,
    beacons: chartBeacons(grid, state.beacons),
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

export function countHeads({ kinds, actors }: Census, state: HordeState): void {
  enrol(actors, state.actors.kind, kinds);
}

export function countCries(census: Census, grid: Grid, state: HordeState): void {
  if (state.cries.length === 0) return;
  const { x, y, cry, cryAbout } = state.actors;
  const { registers, criers, about } = (census.cries ??= {
    registers: [],
    criers: createRoll(x, y),
    about: new Int32Array(x.length),
  });
  while (registers.length < state.cries.length) registers.push(createRegister(grid));
  enrol(criers, cry, registers);
  about.set(cryAbout);
}

function enrol(roll: Roll, groups: Uint8Array, registers: readonly Register[]): void {
  sortRoll(roll, groups, registers);
  for (let i = 0; i < registers.length; i++) fillRegister(registers[i], roll);
}

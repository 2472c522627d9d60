// The horde's spatial indexes. They are derived from its state, are never saved, and are rebuilt after anything moves.
import { type Bitboard, createBitboard, mark } from "../../space/bits/bitboard.js";
import {
  createEntries,
  createSpatialIndex,
  groupEntries,
  type IndexEntries,
  rebuildIndex,
  type SpatialIndex,
} from "../../space/bits/spatial-index.js";
import { RESTRICTED, SHUT, SOLID } from "../../space/grid/cells.js";
import type { Grid } from "../../space/grid/grid.js";
import { type BeaconIndex, indexBeacons } from "./beacon-index.js";
import type { HordeState } from "./state.js";

export interface HordeIndexes {
  /** The cells that can be stood on, as of this revision of the grid. */
  readonly floor: Bitboard;
  revision: number;
  /** By kind. */
  readonly kinds: readonly SpatialIndex[];
  readonly actors: IndexEntries;
  /** For the first hunter of its kind in a cell: a bit for each direction in which such a hunter entered that cell. */
  readonly arrivals: Uint8Array;
  /** The last tick's cries, which do not change while this tick's are made. It is null until the first cry. */
  cries: CryIndex | null;
  beacons: BeaconIndex | null;
}

interface CryIndex {
  /** By cry. */
  readonly byName: SpatialIndex[];
  readonly criers: IndexEntries;
  readonly about: Int32Array;
}

export function createIndexes(grid: Grid, state: HordeState, kindCount: number): HordeIndexes {
  const { x, y } = state.actors;
  const indexes: HordeIndexes = {
    floor: createBitboard(grid),
    revision: -1,
    kinds: Array.from({ length: kindCount }, () => createSpatialIndex(grid)),
    actors: createEntries(x, y),
    arrivals: new Uint8Array(x.length),
    cries: null,
    beacons: indexBeacons(grid, state.beacons),
  };
  updateFloor(indexes, grid);
  indexActors(indexes, state);
  indexCries(indexes, grid, state);
  return indexes;
}

export function updateFloor(indexes: HordeIndexes, { width, height, flags, revision }: Grid): void {
  if (indexes.revision === revision) return;
  indexes.revision = revision;
  indexes.floor.bits.fill(0);
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++)
      if (!(flags[y * width + x] & (SOLID | SHUT | RESTRICTED))) mark(indexes.floor, x, y);
  }
}

export function indexActors({ kinds, actors }: HordeIndexes, state: HordeState): void {
  indexGroups(actors, state.actors.kind, kinds);
}

export function indexCries(indexes: HordeIndexes, grid: Grid, state: HordeState): void {
  if (state.cries.length === 0) return;
  const { x, y, cry, cryAbout } = state.actors;
  const { byName, criers, about } = (indexes.cries ??= {
    byName: [],
    criers: createEntries(x, y),
    about: new Int32Array(x.length),
  });
  while (byName.length < state.cries.length) byName.push(createSpatialIndex(grid));
  indexGroups(criers, cry, byName);
  about.set(cryAbout);
}

function indexGroups(entries: IndexEntries, groups: Uint8Array, indexes: readonly SpatialIndex[]): void {
  groupEntries(entries, groups, indexes);
  for (let i = 0; i < indexes.length; i++) rebuildIndex(indexes[i], entries);
}

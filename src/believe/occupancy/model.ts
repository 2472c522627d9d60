import { type Options, resolveOptions, type Settings } from "../../core/options.js";
import { cellAt } from "../../space/grid/cells.js";
import type { Grid } from "../../space/grid/grid.js";
import { canEnter, type Walker } from "../../space/paths/walker.js";
import type { Flow } from "../../space/space.js";
import { forEachRow, type OccupancyMap, type RouteTree, slotOf } from "./map.js";
import { edgedSlots } from "./thin-walls.js";

/** What a searcher assumes about how its target moves and how much noise it makes. */
export const OCCUPANCY_OPTIONS = {
  targetRunSpeed: {
    default: 4.5,
    min: 0.1,
    max: 50,
    unit: "cells/s",
    about: "How fast a target is expected to flee.",
  },
  targetWalkSpeed: {
    default: 2,
    min: 0,
    max: 20,
    unit: "cells/s",
    about: "How fast a target is expected to wander.",
  },
  fleeDistance: {
    default: 40,
    min: 1,
    max: 200,
    unit: "cells",
    about: "How far a target is expected to flee, at most. Only the nearest 6,000 cells count.",
  },
  restlessness: {
    default: 0.02,
    min: 0,
    max: 1,
    unit: "per second",
    about: "How often a still target is expected to set off, and a moving one to stop.",
  },
  hidingAppeal: {
    default: 60,
    min: 0,
    max: 10000,
    unit: "cells",
    about: "The area of floor that is as likely to hold a target as one hiding place is.",
  },
  footstepRange: {
    default: 5,
    min: 0,
    max: 32,
    unit: "cells",
    about:
      "How far a moving target is expected to be heard. Silence counts against moving targets this near.",
  },
} satisfies Options;

/** A value for each of `OCCUPANCY_OPTIONS`. */
export type OccupancyOptions = Settings<typeof OCCUPANCY_OPTIONS>;

/** Where in a belief's window the target could be. */
export interface Passability {
  /** Identifies the window, the revision of the grid and the keys of the target. */
  readonly key: string;
  /** By slot: 0 if it cannot be entered, and otherwise one more than the number of its four neighbours that can. */
  readonly counts: Uint8Array;
  /** The slots that have thin walls, as `edgedSlots` lists them. `counts` ignores those walls. */
  readonly edged: readonly number[];
  /** On a 3D level, the adjacency list that takes the place of those four neighbours. A count is then 0 or 1. */
  readonly flow: Flow | null;
}

/** What is assumed about targets on one level. Any number of occupancy maps share it. */
export interface OccupancyModel {
  readonly grid: Grid;
  readonly options: OccupancyOptions;
  /** Belief goes only where this walker could. */
  readonly target: Walker;
  /** By cell, the indices of the hiding places that open on it. */
  readonly hidingIn: ReadonlyMap<number, readonly number[]>;
  /** A value for each cell of the grid, all 0 between uses. */
  scratch: Float32Array | null;
  readonly passability: WeakMap<OccupancyMap, Passability>;
  /** The routes of the latest flights, by all that they depend on. */
  readonly routeTrees: Map<string, RouteTree>;
  /** What the latest shared maps became in a step, by their `still` layer. `key` is all else that it depends on. */
  readonly predictions: Map<Float32Array, { readonly key: string; readonly next: OccupancyMap }>;
}

/** Creates the model that occupancy maps on one level share. `target` says which doors and links the target can use. */
export function createOccupancyModel(
  grid: Grid,
  options: Partial<OccupancyOptions> = {},
  target: Walker = { opensDoors: true, isPlayer: true },
): OccupancyModel {
  const hidingIn = new Map<number, number[]>();
  grid.hidingPlaces.forEach(({ position }, i) => {
    const cell = cellAt(grid, position);
    hidingIn.set(cell, [...(hidingIn.get(cell) ?? []), i]);
  });
  return {
    grid,
    options: resolveOptions(OCCUPANCY_OPTIONS, options),
    target,
    hidingIn,
    scratch: null,
    passability: new WeakMap(),
    routeTrees: new Map(),
    predictions: new Map(),
  };
}

/** It is cached, and computed again only when the window or the level has changed. */
export function passabilityOf({ grid, target, passability }: OccupancyModel, map: OccupancyMap): Passability {
  const { left, top, width, height } = map;
  const key = `${left} ${top} ${width} ${height} ${grid.revision} ${JSON.stringify(target.keys)}`;
  const known = passability.get(map);
  if (known?.key === key) return known;

  const open = new Uint8Array(map.still.length);
  const cells = grid.space && new Int32Array(open.length).fill(-1);
  forEachRow(grid, map, (first, end, slot) => {
    for (let cell = first; cell < end; cell++, slot++) {
      open[slot] = Number(grid.flags[cell] === 0 || canEnter(grid, cell, target));
      if (cells && open[slot]) cells[slot] = cell;
    }
  });
  const flow = cells && grid.space!.flowAmong(cells, (cell) => slotOf(grid, map, cell));
  const found = {
    key,
    counts: flow ? open : countNeighbours(open, width),
    edged: edgedSlots(grid, map, open),
    flow,
  };
  passability.set(map, found);
  return found;
}

function countNeighbours(open: Uint8Array, width: number): Uint8Array {
  const counts = new Uint8Array(open.length);
  for (let i = width; i < open.length - width; i++)
    counts[i] = open[i] * (1 + open[i - 1] + open[i + 1] + open[i - width] + open[i + width]);
  return counts;
}

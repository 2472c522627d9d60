// Beliefs as a save holds them. Most of a layer is zeros, and agents who heard one report follow the same routes, so a
// layer is stored as its runs of values, and each set of routes once. A belief that equals an earlier one only names that.
import { isSameData } from "../../core/plain-data.js";
import { LAYERS, type OccupancyMap, type RouteTree } from "./map.js";
import { sharedCopy } from "./sharing.js";

type Layer = (typeof LAYERS)[number];

interface SparseLayer {
  readonly length: number;
  /** Pairs: where a run starts, and how long it is. */
  readonly runs: Int32Array;
  readonly values: Float32Array;
}

type SparseMap = Omit<OccupancyMap, Layer | "flight"> &
  Record<Layer, SparseLayer | Float32Array> & { readonly flight: object | null };

/** `sameAs` counts the maps that were packed whole. */
export type PackedMap = SparseMap | { readonly sameAs: number };

/** What the beliefs of one save have in common. Each list grows as they are packed or unpacked, in the same order. */
export interface BeliefTables {
  readonly maps: OccupancyMap[];
  readonly trees: RouteTree[];
}

/** A shorter layer is stored as it is. */
const SHORTEST_PACKED = 256;
/** A run goes on through fewer zeros than this, which take less room than a new pair. */
const SHORTEST_GAP = 3;

export function packMap(map: OccupancyMap, { maps, trees }: BeliefTables): PackedMap {
  const { flight } = map;
  const sameAs = maps.findIndex((other) => other.left === map.left && isSameData(other, map));
  if (sameAs >= 0) return { sameAs };
  maps.push(map);
  if (map.still.length < SHORTEST_PACKED) return map;
  const layers = {
    still: packLayer(map.still),
    moving: packLayer(map.moving),
    fleeing: packLayer(map.fleeing),
  };
  if (!flight?.routes) return { ...map, ...layers };
  const { passed, ...tree } = flight.routes;
  const known = trees.findIndex((other) => isSameData(other, tree));
  const routes = { passed, tree: known < 0 ? trees.push(tree) - 1 : known };
  return { ...map, ...layers, flight: { ...flight, routes } };
}

function packLayer(layer: Float32Array): SparseLayer {
  const runs: number[] = [];
  for (let slot = 0, end = -Infinity; slot < layer.length; slot++) {
    if (Object.is(layer[slot], 0)) continue;
    if (slot - end >= SHORTEST_GAP) runs.push(slot, 0);
    end = slot + 1;
    runs[runs.length - 1] = end - runs[runs.length - 2];
  }
  const values = new Float32Array(runs.reduce((sum, value, i) => sum + (i % 2) * value, 0));
  for (let i = 0, at = 0; i < runs.length; at += runs[i + 1], i += 2)
    values.set(layer.subarray(runs[i], runs[i] + runs[i + 1]), at);
  return { length: layer.length, runs: Int32Array.from(runs), values };
}

/**
 * The inverse, which reuses `map`. `most` is the most slots that a layer can have. It throws on some damage, and leaves the
 * rest for `occupancyShape` to find.
 */
export function unpackMap(map: PackedMap, { maps, trees }: BeliefTables, most: number): OccupancyMap {
  if ("sameAs" in map) return sharedCopy(maps[map.sameAs]);
  for (const name of LAYERS) {
    const layer = map[name];
    if (layer instanceof Float32Array) continue;
    const { length, runs, values } = layer;
    const whole = new Float32Array(Math.min(length, most));
    for (let i = 0, at = 0; i < runs.length; at += runs[i + 1], i += 2)
      whole.set(values.subarray(at, at + runs[i + 1]), runs[i]);
    map[name] = whole;
  }
  const flight = map.flight as { routes: { passed: number; tree?: number } | null } | null;
  if (flight?.routes?.tree !== undefined)
    flight.routes = { ...trees[flight.routes.tree], passed: flight.routes.passed };
  maps.push(map as OccupancyMap);
  return map as OccupancyMap;
}

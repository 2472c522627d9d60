// A level as plain data, so that a recording or a job carries it whole and needs none of its files.
import { InputError, quote, refuse } from "../core/input-error.js";
import type { Point } from "../core/point.js";
import type { Level, Marker } from "../levels/level.js";
import { OPAQUE, SHUT, SOLID } from "../space/grid/cells.js";
import { edgesOf } from "../space/grid/edges.js";
import type { FittingsSpec } from "../space/grid/fittings.js";
import { type Cell, createGrid, type GridSpec, withZones } from "../space/grid/grid.js";
import type { ZoneSpec } from "../space/zones/zoning.js";

/**
 * A flat or 3D level as plain data, which needs none of the level's files. `packLevel` makes it, and recordings contain
 * it.
 */
export type LevelData = GridData | BakeData;

/** A 3D level as plain data. */
export interface BakeData {
  readonly name: string;
  /** The bytes that `saveBakedLevel` returns. */
  readonly bake: Uint8Array;
}

/**
 * A function that opens a saved 3D level. Pass `parseBakedLevel` from `earshot/mesh`. It is a parameter so that a 2D
 * game bundles no 3D code.
 */
export type BakeOpener = (bake: Uint8Array) => Level;

/** A flat level as plain data. */
export interface GridData {
  readonly name: string;
  readonly width: number;
  readonly height: number;
  /** By cell: 0 for floor, 1 for a wall, 2 for a low wall. */
  readonly terrain: Uint8Array;
  /** For each cell, its cost minus 1. Null if every value is 0. */
  readonly extraCost: Float32Array | null;
  /** For each cell, 1 minus its light. Null if every value is 0. */
  readonly shade: Float32Array | null;
  /** Left out if the level gives none. */
  readonly zones?: readonly ZoneSpec[];
  readonly fittings: FittingsSpec & Pick<GridSpec, "edges">;
  /** The signature of the grid as it was first created. Saves are checked against it. */
  readonly signature: number;
  /** The original contents of cells that have changed since the grid was created, by cell index. */
  readonly originals: readonly (readonly [number, Cell])[];
  readonly markers: readonly Marker[];
  readonly wallRule: string;
  /** The positions of cells (0, 0), (1, 0) and (0, 1), in the editor's pixels. */
  readonly frame: readonly [Point, Point, Point];
}

const [FLOOR, WALL, LOW] = [0, 1, 2];

/** Returns whether packed level data is a 3D level. Use it to import `earshot/mesh` only when a recording needs it. */
export function isBakeData(data: LevelData): data is BakeData {
  return "bake" in data;
}

/**
 * Converts a level to plain data, which `unpackLevel` converts back. A 3D level is packed as it was baked, without
 * later changes to its grid.
 */
export function packLevel(level: Level): LevelData {
  if (!level.grid.space) return packGrid(level);
  if (!level.saveBake) refuse("A 3D level", "one that bakeLevel or loadMeshLevel gave", level);
  return { name: level.name, bake: level.saveBake() };
}

/** Rebuilds a level from the result of `packLevel`. For a 3D level, pass `parseBakedLevel` as `openBake`. */
export function unpackLevel(data: LevelData, openBake?: BakeOpener): Level {
  if (!isBakeData(data)) return unpackGrid(data);
  checkOpener(data, openBake, "unpackLevel(data, parseBakedLevel)");
  return { ...openBake!(data.bake), name: data.name };
}

/** `call` shows the caller where the opener goes. */
export function checkOpener(data: LevelData | null, openBake: BakeOpener | undefined, call: string): void {
  if (!data || !isBakeData(data) || typeof openBake === "function") return;
  throw new InputError(
    `The level ${quote(data.name)} is 3D. Import parseBakedLevel from "earshot/mesh", and call ${call}.`,
  );
}

function packGrid({ name, grid, markers, wallRule, toPixels }: Level): GridData {
  const { width, height, flags, extraCost, shade, doors, lights, links, hidingPlaces } = grid;
  const ifUsed = (values: Float32Array): Float32Array | null =>
    values.some((value) => value !== 0) ? values : null;
  return {
    name,
    width,
    height,
    terrain: flags.map((cell) => (cell & SHUT || !(cell & SOLID) ? FLOOR : cell & OPAQUE ? WALL : LOW)),
    extraCost: ifUsed(extraCost),
    shade: ifUsed(shade),
    ...(grid.zoning && { zones: grid.zoning.specs }),
    fittings: { doors, lights, links, hidingPlaces, ...(grid.edges && { edges: edgesOf(grid) }) },
    signature: grid.signature,
    originals: [...grid.originals],
    markers,
    wallRule,
    frame: [toPixels({ x: 0, y: 0 }), toPixels({ x: 1, y: 0 }), toPixels({ x: 0, y: 1 })],
  };
}

function unpackGrid({
  name,
  width,
  height,
  terrain,
  extraCost,
  shade,
  fittings,
  zones,
  signature,
  originals,
  markers,
  wallRule,
  frame,
}: GridData): Level {
  const grid = createGrid({
    width,
    height,
    blocked: (x, y) => terrain[y * width + x] === WALL,
    low: (x, y) => terrain[y * width + x] === LOW,
    ...(extraCost && { cost: (x: number, y: number) => 1 + extraCost[y * width + x] }),
    ...(shade && { light: (x: number, y: number) => 1 - shade[y * width + x] }),
    ...fittings,
  });
  const [origin, right, down] = frame;
  const [ax, ay, bx, by] = [right.x - origin.x, right.y - origin.y, down.x - origin.x, down.y - origin.y];
  const area = ax * by - ay * bx;
  return {
    name,
    grid: withZones({ ...grid, signature, originals: new Map(originals) }, zones),
    markers,
    wallRule,
    toPixels: ({ x, y }) => ({ x: origin.x + ax * x + bx * y, y: origin.y + ay * x + by * y }),
    toCells: ({ x, y }) => ({
      x: ((x - origin.x) * by - (y - origin.y) * bx) / area,
      y: ((y - origin.y) * ax - (x - origin.x) * ay) / area,
    }),
  };
}

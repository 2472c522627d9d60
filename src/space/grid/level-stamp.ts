// What a save holds of its level: enough to tell the same level, patched, from another one.
import { checkChoice } from "../../core/checks.js";
import { hashData, scramble } from "../../core/hash.js";
import { InputError } from "../../core/input-error.js";
import { allOf, type Shape } from "../../core/shape.js";
import { type Extent, SOLID } from "./cells.js";
import { edgesOf } from "./edges.js";
import type { Grid } from "./grid.js";

const FITTINGS = ["doors", "lights", "links", "hidingPlaces"] as const;
type ByFitting<Value> = Readonly<Record<(typeof FITTINGS)[number], Value>>;

export interface LevelStamp {
  readonly fingerprint: string;
  /** Null in a save that is older than stamps, and so holds only the fingerprint. */
  readonly layout: Layout | null;
}

/** It has the ids of each kind of fitting, in the grid's order. */
interface Layout extends Extent, ByFitting<readonly string[]> {
  /** A bit for each sampled cell, which is set if the level was made with a wall or a low wall there. */
  readonly solid: Uint8Array;
  /** The signature of a 3D level's geometry. Its cells are numbered afresh by any change, so it cannot be patched. */
  readonly bake?: number;
}

/**
 * For each kind of fitting, it maps an index in the saved level to the index in this one, or to -1 if that id is gone.
 * The maps are empty for a patched level whose stamp has no layout, so read one as `match.doors[old] ?? -1`.
 */
export interface LevelMatch extends ByFitting<readonly number[]> {
  readonly level: "identical" | "patched";
}

const MOST_SAMPLES = 16_384;
/** A patch may change so many cells, but no more than this share of a small level. */
const SMALL_PATCH = { cells: 9, share: 0.03 };
/** If it is more, a patch may change this share of the solid cells or of the open ones, whichever are fewer. */
const LARGE_PATCH_SHARE = 0.15;

export const LEVEL_STAMP_SHAPE: Shape = {
  fingerprint: "text",
  layout: (layout: Layout | null) =>
    layout === null ||
    allOf(
      { width: "count", height: "count", "bake?": "number", ...byFitting((): Shape => ["text"]) },
      { solid: (bits) => isBitset(bits, sampleCount(layout)) },
    ),
};

/** The same for every grid made from one level, whatever has happened in it since. */
export function stampLevel(grid: Grid): LevelStamp {
  const ids = byFitting((name) => grid[name].map(({ id }) => id));
  return {
    fingerprint: levelFingerprint(grid),
    layout: {
      ...sampledExtentOf(grid),
      solid: sampleSolid(grid),
      ...ids,
      ...(grid.space && { bake: grid.signature }),
    },
  };
}

/** Upgrades a save whose `level` is only a fingerprint. */
export function upgradeToStamp<Old extends { readonly level: string }>(
  old: Old,
): Omit<Old, "level"> & { readonly level: LevelStamp } {
  return { ...old, level: { fingerprint: old.level, layout: null } };
}

/** It differs if any wall, door, light, link or hiding place does. */
export function levelFingerprint(grid: Grid): string {
  return hashData([
    grid.signature,
    grid.doors.map(({ id, cells, needs }) => [id, cells, ...(needs ? [needs] : [])]),
    grid.lights.map(({ id }) => id),
    grid.links.map(({ id, from, to, needs, oneWay }) => [
      id,
      from,
      to,
      ...(needs || oneWay ? [needs, oneWay] : []),
    ]),
    grid.hidingPlaces.map(({ id, position }) => [id, position]),
    ...(grid.zoning?.specs.flatMap(({ needs, bounds }) => (needs ? [[needs, bounds]] : [])) ?? []),
    ...(grid.edges ? [edgesOf(grid)] : []),
  ]);
}

/** Refuses another level. `sameLevel` is the caller's word for it, and counts only if the stamp has no layout. */
export function matchLevel(grid: Grid, { fingerprint, layout }: LevelStamp, sameLevel = false): LevelMatch {
  checkChoice("sameLevel", sameLevel, [true, false]);
  if (fingerprint === levelFingerprint(grid))
    return { level: "identical", ...byFitting((name) => grid[name].map((_, index) => index)) };
  if (layout) checkPatched(grid, layout);
  else if (!sameLevel) {
    throw new InputError(
      "This save is from another level, or from this one before a patch. It is too old to tell which. " +
        "Load the level that it was made on, or pass { sameLevel: true } if this is that level, patched.",
    );
  }
  return { level: "patched", ...byFitting((name) => remap(layout?.[name] ?? [], grid[name])) };
}

function checkPatched(grid: Grid, layout: Layout): void {
  if (layout.bake !== grid.space?.signature)
    refuseLevel(
      layout.bake !== undefined && grid.space ? "that was another bake" : "one is flat, and the other 3D",
    );
  if (grid.space) return;
  if (layout.width !== grid.width || layout.height !== grid.height)
    refuseLevel(
      `that was ${layout.width} × ${layout.height} cells, and this is ${grid.width} × ${grid.height}`,
    );
  const cells = sampleCount(grid);
  const solid = countBits(layout.solid);
  // A wall that has become a thin wall on a side of its cell is the same wall.
  const thin = sampleCells(grid, (cell) => Boolean(grid.edges?.[cell]));
  const changed = countBits(
    sampleSolid(grid).map((byte, i) => (byte | (thin[i] & layout.solid[i])) ^ layout.solid[i]),
  );
  const allowed = Math.max(
    Math.min(SMALL_PATCH.cells, SMALL_PATCH.share * cells),
    LARGE_PATCH_SHARE * Math.min(solid, cells - solid),
  );
  if (changed > allowed) {
    refuseLevel(
      `the walls differ in ${changed} of the ${cells} cells compared, and a patch may change ${Math.floor(allowed)}`,
    );
  }
}

function refuseLevel(difference: string): never {
  throw new InputError(`This save is from another level: ${difference}. Load the level that it was made on.`);
}

/** The cells of a 3D level are in no rows, so they are sampled as one. */
function sampledExtentOf({ width, height, flags, space }: Grid): Extent {
  return space ? { width: flags.length, height: 1 } : { width, height };
}

/** The border is left out, since most levels have a wall there. A side that is all border is kept whole. */
function innerLength(side: number): number {
  return side > 2 ? side - 2 : side;
}

function sampleCount({ width, height }: Extent): number {
  return Math.min(MOST_SAMPLES, innerLength(width) * innerLength(height));
}

function sampleSolid(grid: Grid): Uint8Array {
  return sampleCells(grid, (cell) => {
    const original = grid.originals.get(cell);
    return original ? original.terrain !== "floor" : (grid.flags[cell] & SOLID) !== 0;
  });
}

/**
 * The inner cells are split into equal runs, and one is taken from each. Its place in the run varies, or a level with
 * evenly spaced walls could be sampled only between them. Saves depend on this choice of cells, so it must not change.
 */
function sampleCells(grid: Grid, isSet: (cell: number) => boolean): Uint8Array {
  const { width, height } = sampledExtentOf(grid);
  const [across, down, count] = [innerLength(width), innerLength(height), sampleCount({ width, height })];
  const corner = ((height - down) / 2) * width + (width - across) / 2;
  const startOf = (run: number): number => Math.floor((run * across * down) / count);
  const bits = new Uint8Array(Math.ceil(count / 8));
  for (let run = 0; run < count; run++) {
    const start = startOf(run);
    const inner = start + ((scramble(run) >>> 0) % (startOf(run + 1) - start));
    const cell = corner + Math.floor(inner / across) * width + (inner % across);
    if (isSet(cell)) bits[run >> 3] |= 1 << (run & 7);
  }
  return bits;
}

function isBitset(bits: unknown, count: number): boolean {
  return bits instanceof Uint8Array && bits.length === Math.ceil(count / 8);
}

function countBits(bytes: Uint8Array): number {
  let count = 0;
  for (let byte of bytes) for (; byte > 0; byte &= byte - 1) count++;
  return count;
}

function remap(savedIds: readonly string[], fittings: readonly { readonly id: string }[]): number[] {
  const indices = new Map(fittings.map(({ id }, index) => [id, index]));
  return savedIds.map((id) => indices.get(id) ?? -1);
}

function byFitting<Value>(valueOf: (name: (typeof FITTINGS)[number]) => Value): ByFitting<Value> {
  return Object.fromEntries(FITTINGS.map((name) => [name, valueOf(name)])) as ByFitting<Value>;
}

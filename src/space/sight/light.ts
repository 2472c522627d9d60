// How bright each cell is. The lamps' light is cached by square tiles. A change only marks the cells round one lamp as
// stale, and a tile is lit again, from the lamps that reach it, when one of its cells is next asked for.
import { distance, type Point } from "../../core/point.js";
import { cellAt, centreOf, firstCellAt, isInside } from "../grid/cells.js";
import type { Light } from "../grid/fittings.js";
import type { Grid } from "../grid/grid.js";
import { fieldOfView } from "./field-of-view.js";

export interface Glow {
  /** The doorways that are not as they were when it was last used. */
  readonly swung: Set<number>;
  /** By cell, the sum of the lamps' light, or `STALE`. */
  readonly light: Float32Array;
  /** One for each lamp that is on. */
  readonly pools: Map<Light, Pool>;
  /** By tile, the pools whose boxes overlap it. */
  readonly tiles: Map<number, Pool[]>;
  /** A list that each field of view is worked out in. */
  readonly seen: number[];
}

/** In whole cells. The right and bottom edges are outside it. */
type Box = Readonly<Record<"left" | "top" | "right" | "bottom", number>>;

/** Where one lamp may shine. */
interface Pool extends Box {
  readonly lamp: Light;
  /** Its index among the grid's lights. Torches come after those. */
  readonly rank: number;
  /** The lamp's light on each cell of the box, in order. It is allocated when first needed, and kept when the lamp moves. */
  shares: Float64Array | null;
  /** By row of the box, what turns a cell into an index of `shares`. Null until the lamp has been traced. */
  offsets: number[] | null;
}

const STALE = -1;
/** The side of a tile, in cells. */
const TILE = 8;

/** How bright it is at a point, from 0 to 1: the cell's own light plus that of the lamps that reach it. */
export function lightAt(grid: Grid, point: Point): number {
  return isInside(grid, point) ? lightIn(grid, cellAt(grid, point)) : 0;
}

export function lightIn(grid: Grid, cell: number): number {
  const shade = grid.shade[cell];
  if (shade === 0 || (grid.lights.length === 0 && grid.torches.size === 0)) return 1 - shade;
  const glow = grid.cache.glow ?? createGlow(grid);
  if (glow.swung.size > 0) {
    for (const doorway of glow.swung) invalidateShadows(grid, doorway);
    glow.swung.clear();
  }
  const light = glow.light[cell];
  return Math.min(1, 1 - shade + (light === STALE ? relightTile(grid, glow, cell)[cell] : light));
}

/** A lamp's light is full over the inner half of its radius, and then fades to nothing. */
export function falloff(away: number, radius: number): number {
  return Math.max(0, Math.min(1, 2 * (1 - away / radius)));
}

/** Call it when a lamp has been switched or moved, or what it shines on has changed. */
export function invalidateLamp(grid: Grid, lamp: Light): void {
  const { glow } = grid.cache;
  if (!glow) return;
  const old = glow.pools.get(lamp);
  if (old) for (const pools of staleTiles(grid, glow, old)) pools.splice(pools.indexOf(old), 1);
  if (!lamp.on) return void glow.pools.delete(lamp);
  const { position, radius } = lamp;
  const index = grid.lightIndex.get(lamp.id);
  const pool: Pool = {
    left: Math.max(0, Math.floor(position.x - radius)),
    top: Math.max(0, Math.floor(position.y - radius)),
    right: Math.min(grid.width, Math.floor(position.x + radius) + 1),
    bottom: Math.min(grid.height, Math.floor(position.y + radius) + 1),
    lamp,
    rank: index !== undefined && grid.lights[index] === lamp ? index : grid.lights.length,
    shares: old?.shares ?? null,
    offsets: null,
  };
  glow.pools.set(lamp, pool);
  for (const pools of staleTiles(grid, glow, pool)) pools.push(pool);
}

/** Call it when a cell may have begun or ceased to cast a shadow. */
export function invalidateShadows(grid: Grid, cell: number): void {
  const point = centreOf(grid, cell);
  const pools = grid.cache.glow?.tiles.get(tileAt(grid, point.x, point.y)) ?? [];
  for (const { lamp } of pools.filter((pool) => isInBox(pool, point))) invalidateLamp(grid, lamp);
}

function createGlow(grid: Grid): Glow {
  const glow: Glow = {
    swung: new Set(),
    light: new Float32Array(grid.flags.length),
    pools: new Map(),
    tiles: new Map(),
    seen: [],
  };
  grid.cache.glow = glow;
  for (const lamp of [...grid.lights, ...grid.torches.values()]) invalidateLamp(grid, lamp);
  return glow;
}

/** Marks the cells of a box as stale, and returns the list of pools of each tile that it overlaps. */
function staleTiles(grid: Grid, { light, tiles }: Glow, { left, top, right, bottom }: Box): Pool[][] {
  for (let y = top; y < bottom; y++)
    light.fill(STALE, firstCellAt(grid, left, y), firstCellAt(grid, right, y));
  const lists: Pool[][] = [];
  for (let y = top - (top % TILE); y < bottom; y += TILE) {
    for (let x = left - (left % TILE); x < right; x += TILE) {
      const tile = tileAt(grid, x, y);
      if (!tiles.has(tile)) tiles.set(tile, []);
      lists.push(tiles.get(tile)!);
    }
  }
  return lists;
}

/** Lamps are added in a fixed order, so that each sum rounds the same whatever happened before. */
function relightTile(grid: Grid, glow: Glow, cell: number): Float32Array {
  const { width, height } = grid;
  const { light } = glow;
  const point = centreOf(grid, cell);
  const [left, top] = [point.x, point.y].map((at) => Math.floor(at / TILE) * TILE);
  const [right, bottom] = [Math.min(width, left + TILE), Math.min(height, top + TILE)];
  for (let y = top; y < bottom; y++) light.fill(0, firstCellAt(grid, left, y), firstCellAt(grid, right, y));
  const pools = glow.tiles.get(tileAt(grid, left, top))!;
  for (const pool of pools.sort((a, b) => a.rank - b.rank || (a.lamp.id < b.lamp.id ? -1 : 1))) {
    if (!pool.offsets) tracePool(grid, glow, pool);
    const { shares, offsets } = pool;
    for (let y = Math.max(top, pool.top); y < Math.min(bottom, pool.bottom); y++) {
      const offset = offsets![y - pool.top];
      const end = firstCellAt(grid, Math.min(right, pool.right), y);
      for (let lit = firstCellAt(grid, Math.max(left, pool.left), y); lit < end; lit++)
        light[lit] += shares![lit + offset];
    }
  }
  return light;
}

function tracePool(grid: Grid, { seen }: Glow, pool: Pool): void {
  const { left, top, right, bottom, lamp } = pool;
  const offsets: number[] = (pool.offsets = []);
  let count = 0;
  for (let y = top; y < bottom; y++) {
    offsets.push(count - firstCellAt(grid, left, y));
    count += firstCellAt(grid, right, y) - firstCellAt(grid, left, y);
  }
  const shares = pool.shares && pool.shares.length >= count ? pool.shares.fill(0) : new Float64Array(count);
  pool.shares = shares;
  for (const cell of fieldOfView(grid, lamp.position, lamp.radius, seen)) {
    const centre = centreOf(grid, cell);
    if (isInBox(pool, centre))
      shares[cell + offsets[Math.floor(centre.y) - top]] = falloff(
        distance(lamp.position, centre),
        lamp.radius,
      );
  }
}

/** A tile is known by its first square. */
function tileAt({ width }: Grid, x: number, y: number): number {
  return (Math.floor(y / TILE) * width + Math.floor(x / TILE)) * TILE;
}

function isInBox({ left, top, right, bottom }: Box, { x, y }: Point): boolean {
  return x >= left && x < right && y >= top && y < bottom;
}

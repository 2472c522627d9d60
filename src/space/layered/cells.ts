// The floor at its coarse resolution: which cell a point is in.
import { clamp, hypot } from "../../core/maths.js";
import type { Point } from "../../core/point.js";
import type { Bake } from "./bake.js";
import { aimRay, createRay, hitsAny, type Ray, startRay } from "./ray-cast.js";
import { heightOn, voxelAt, voxelBelow } from "./voxels.js";

/** A bake with its scratch memory, which never changes a result. */
export interface Layers extends Bake {
  readonly ray: Ray;
  readonly nearWalls: number[];
}

/** In finding the nearest cell, a metre up to it counts as `above` metres, a metre down as `below`, and a wall as `wall`. */
const DETOUR = { above: 3, below: 0.5, wall: 2 };
/** Lines that only test what lies between two places keep so far above the floor, to clear steps and kerbs. */
const KNEE = 0.6;
/** A point this near to a surface is on it. */
const TOUCHING = 0.02;
/** A point that is further than this below the smoothed floor is either sunk into a stair, or under a ceiling. */
const SUNK = 0.06;
/** One that is at most this far above a surface stands on it. */
const STANDING = 0.3;

export function layersOf(bake: Bake): Layers {
  return { ray: createRay(), nearWalls: [], ...bake };
}

/** The voxel that a point stands on, or else the one that it would fall to. It is -1 if there is none. */
export function voxelUnder(layers: Layers, point: Point): number {
  const { ray, opaque, seeThrough, voxels } = layers;
  const { x, y, z = 0 } = point;
  const own = voxelAt(layers, x, y, z);
  if (own >= 0 && (voxels.points[3 * own + 2] - z < SUNK || heightOn(voxels, own, x, y) - z < SUNK))
    return own;
  const below = voxelBelow(layers, { x, y, z: own < 0 ? z : voxels.points[3 * own + 2] - layers.headroom });
  if (below < 0) return own;
  // The ray starts inside the headroom of that voxel. It ends under a ceiling that the point is fixed to, but passes
  // through a table that the point is on.
  startRay(ray, x, y, voxels.points[3 * below + 2] + KNEE);
  aimRay(ray, x, y, own < 0 ? z + TOUCHING : z - TOUCHING / 4);
  return hitsAny(opaque, ray) || hitsAny(seeThrough, ray) ? own : below;
}

export function cellUnder(layers: Layers, point: Point): number {
  const voxel = voxelUnder(layers, point);
  return voxel < 0 ? -1 : layers.voxels.cells[voxel];
}

export function centreOf({ cells: { centres } }: Pick<Bake, "cells">, cell: number): Point {
  return { x: centres[3 * cell], y: centres[3 * cell + 1], z: centres[3 * cell + 2] };
}

/** A column that is off the map gives the end of its row. */
export function firstCellAt({ width, cells }: Pick<Bake, "width" | "cells">, x: number, y: number): number {
  return cells.squares[y * width + clamp(Math.floor(x), 0, width)];
}

export function nearestCell(
  layers: Layers,
  point: Point,
  accept: (cell: number) => boolean = () => true,
): number {
  const { width, height, ray, opaque, cells } = layers;
  const { x, y, z = 0 } = point;
  const column = clamp(Math.floor(x), 0, width - 1);
  const row = clamp(Math.floor(y), 0, height - 1);
  let [nearest, least] = [-1, Infinity];
  const trySquares = (left: number, right: number, top: number): void => {
    for (let cell = firstCellAt(layers, left, top); cell < firstCellAt(layers, right + 1, top); cell++) {
      const rise = cells.centres[3 * cell + 2] - z;
      const across = hypot(cells.centres[3 * cell] - x, cells.centres[3 * cell + 1] - y);
      let away = hypot(across, rise * (rise > 0 ? DETOUR.above : DETOUR.below));
      if (away >= least || !accept(cell)) continue;
      startRay(ray, cells.centres[3 * cell], cells.centres[3 * cell + 1], z + rise + KNEE);
      aimRay(ray, x, y, Math.abs(rise) < KNEE ? z + KNEE : z);
      if (hitsAny(opaque, ray)) away += DETOUR.wall;
      if (away < least) [nearest, least] = [cell, away];
    }
  };
  for (let ring = 0; ring - 1 < least && ring < Math.max(width, height); ring++) {
    for (let top = Math.max(0, row - ring); top <= row + ring && top < height; top++) {
      if (Math.abs(top - row) === ring) trySquares(column - ring, column + ring, top);
      else for (const side of [column - ring, column + ring]) trySquares(side, side, top);
    }
  }
  return nearest;
}

/** The height of the floor that a point is on or above, or else of the nearest. Within a step of it, the point's own height is more exact. */
export function floorHeightAt(layers: Layers, point: Point): number {
  const voxel = voxelUnder(layers, point);
  if (voxel < 0 && isOnSurface(layers, point)) return point.z!;
  const floor =
    voxel < 0
      ? layers.cells.centres[3 * nearestCell(layers, point) + 2]
      : layers.voxels.points[3 * voxel + 2];
  return Math.abs(floor - point.z!) < KNEE ? point.z! : floor;
}

/** Whether it stands on something that is no floor, such as a crate. */
function isOnSurface({ ray, opaque, seeThrough }: Layers, { x, y, z = 0 }: Point): boolean {
  startRay(ray, x, y, z + TOUCHING);
  aimRay(ray, x, y, z - STANDING);
  return hitsAny(opaque, ray) || hitsAny(seeThrough, ray);
}

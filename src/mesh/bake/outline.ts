// The walls round the floor, and the room that they leave for a body.
//
// A voxel that a wall merely touches is not floor, so voxels alone would narrow a door by up to 0.7 m. Instead, each
// open side of a voxel is moved onto the nearest triangle, and those points are joined into the floor's outline.
import { clamp, hypot } from "../../core/maths.js";
import {
  type Bvh,
  FURTHEST_WALL,
  ROOM_MARGIN,
  SIDE_X,
  SIDE_Y,
  VOXEL,
  type Voxels,
} from "../../space/layered/bake.js";
import { aimRay, createRay, hitsNearest, startRay } from "../../space/layered/ray-cast.js";
import { clearanceOn, gapToWall, nearestOnWall, wallsRound } from "../../space/layered/voxels.js";
import type { BakeSettings } from "../options.js";
import { nearestSolid } from "./nearest-solid.js";
import { type RoughVoxels, VOXEL_HEIGHT } from "./rasterize.js";

export type OutlinedVoxels = Omit<Voxels, "cells">;

/** From the middle of a voxel's side, all of the next column is within this. */
const WALL_REACH = 1.2 * VOXEL;
/** Where no wall is found, the floor ends at a ledge, this far from the voxel's middle. */
const LEDGE = 0.6 * VOXEL;
/** Walls are looked for this far inside the heights of a step and of the headroom, to miss stairs and ceilings. */
const INSET = 0.1;
/** Two walls face each other if the cosine between the ways to them is below this. */
const FACING = -0.3;

/** It takes over the arrays of `rough`. */
export function outlineFloor(
  rough: RoughVoxels,
  meshes: readonly Bvh[],
  settings: BakeSettings,
): OutlinedVoxels {
  const { columns, points, sides } = rough;
  const walls = traceWalls(rough, meshes, settings);
  const nearestWalls = findNearestWalls(points, sides, walls);
  const voxels = {
    columns,
    points,
    sides,
    walls,
    nearestWalls,
    rooms: new Float32Array(nearestWalls.length),
  };
  measureHeights(points, meshes, settings);
  measureRooms(voxels);
  return voxels;
}

/** Numbers the open sides. Each one's wall runs from its own point to that of the next side round the floor. */
function traceWalls(
  { points, sides }: RoughVoxels,
  meshes: readonly Bvh[],
  settings: BakeSettings,
): Float32Array {
  const open: number[] = [];
  for (let i = 0; i < sides.length; i++) if (sides[i] < 0) sides[i] = ~(open.push(i) - 1);
  const walls = new Float32Array(4 * open.length);
  open.forEach((i, wall) => {
    const [voxel, side] = [i >> 2, i & 3];
    const [x, y, z] = [points[3 * voxel], points[3 * voxel + 1], points[3 * voxel + 2]];
    const middle = { x: x + (SIDE_X[side] * VOXEL) / 2, y: y + (SIDE_Y[side] * VOXEL) / 2 };
    const solid = nearestSolid(
      meshes,
      middle,
      z + settings.stepHeight + INSET,
      z + settings.headroom - INSET,
      WALL_REACH,
    );
    walls[4 * wall] = solid?.x ?? x + SIDE_X[side] * LEDGE;
    walls[4 * wall + 1] = solid?.y ?? y + SIDE_Y[side] * LEDGE;
  });
  open.forEach((i, wall) => {
    let [voxel, side] = [i >> 2, (i + 1) & 3];
    for (let turns = 0; sides[4 * voxel + side] >= 0 && turns < 8; turns++)
      [voxel, side] = [sides[4 * voxel + side], (side + 3) & 3];
    const next = sides[4 * voxel + side] < 0 ? ~sides[4 * voxel + side] : wall;
    walls.copyWithin(4 * wall + 2, 4 * next, 4 * next + 2);
  });
  return walls;
}

/** A feature transform. Each voxel offers its nearest wall to its neighbours, so a wall counts only on its own floor. */
function findNearestWalls(points: Float32Array, sides: Int32Array, walls: Float32Array): Int32Array {
  const count = sides.length / 4;
  const nearest = new Int32Array(count).fill(-1);
  const gaps = new Float64Array(count).fill(FURTHEST_WALL);
  const queue: number[] = [];
  const offer = (voxel: number, wall: number): void => {
    if (nearest[voxel] === wall) return;
    const gap = gapToWall(walls, wall, points[3 * voxel], points[3 * voxel + 1]);
    if (gap >= gaps[voxel]) return;
    gaps[voxel] = gap;
    nearest[voxel] = wall;
    queue.push(voxel);
  };
  sides.forEach((next, i) => next < 0 && offer(i >> 2, ~next));
  for (const voxel of queue)
    for (let side = 0; side < 4; side++)
      if (sides[4 * voxel + side] >= 0) offer(sides[4 * voxel + side], nearest[voxel]);
  return nearest;
}

/** Lowers each voxel onto the triangle under its middle, if one is within a step. */
function measureHeights(points: Float32Array, meshes: readonly Bvh[], { stepHeight }: BakeSettings): void {
  const ray = createRay();
  for (let i = 0; i < points.length; i += 3) {
    const top = points[i + 2];
    startRay(ray, points[i], points[i + 1], top + VOXEL_HEIGHT);
    aimRay(ray, points[i], points[i + 1], top - stepHeight - VOXEL_HEIGHT);
    let isHit = false;
    for (const mesh of meshes) if (hitsNearest(mesh, ray)) isHit = true;
    // To a millimetre, so that a floor at 0 is not at 1e-9.
    points[i + 2] =
      Math.round(1000 * (isHit ? ray.z + ray.dz * ray.share : top - VOXEL_HEIGHT / 2)) / 1000 + 0;
  }
}

/** In a voxel that the middle of a passage runs through, the point is moved onto that line. */
function measureRooms(voxels: OutlinedVoxels): void {
  const { points, walls, nearestWalls, rooms } = voxels;
  const near: number[] = [];
  const most = 0.49 * VOXEL;
  for (let voxel = 0; voxel < rooms.length; voxel++) {
    rooms[voxel] = FURTHEST_WALL - ROOM_MARGIN;
    if (nearestWalls[voxel] < 0) continue;
    const [x, y] = [points[3 * voxel], points[3 * voxel + 1]];
    const wall = nearestOnWall(walls, nearestWalls[voxel], x, y);
    const gap = hypot(x - wall.x, y - wall.y) || VOXEL;
    const [awayX, awayY] = [(x - wall.x) / gap, (y - wall.y) / gap];
    let [clearance, opposite] = [FURTHEST_WALL, Infinity];
    for (let i = wallsRound(voxels, voxel, near) - 1; i >= 0; i--) {
      const other = nearestOnWall(walls, near[i], x, y);
      const away = hypot(x - other.x, y - other.y);
      clearance = Math.min(clearance, away);
      if ((x - other.x) * awayX + (y - other.y) * awayY < FACING * away) opposite = Math.min(opposite, away);
    }
    if (opposite < Infinity) {
      const toX = x + clamp((awayX * (opposite - gap)) / 2, -most, most);
      const toY = y + clamp((awayY * (opposite - gap)) / 2, -most, most);
      const there = clearanceOn(voxels, voxel, toX, toY, near);
      if (there > clearance) [clearance, points[3 * voxel], points[3 * voxel + 1]] = [there, toX, toY];
    }
    rooms[voxel] = clearance - ROOM_MARGIN;
  }
}

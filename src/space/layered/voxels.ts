// The floor at its fine resolution: which voxel a point is on, how high the floor is there, and which walls are near.
import { clamp, hypot, lerp } from "../../core/maths.js";
import type { Point } from "../../core/point.js";
import { type Bake, FURTHEST_WALL, VOXEL, type Voxels, VOXELS_A_METRE } from "./bake.js";

export type Floor = Pick<Bake, "width" | "height" | "headroom" | "voxels">;

/** The columns round another, nearest first, as far as a wall can be from the last voxel before it. */
const AROUND = [1, 2, 4, 5].flatMap((squared) =>
  [-2, -1, 0, 1, 2].flatMap((dy) =>
    [-2, -1, 0, 1, 2].flatMap((dx) => (dx * dx + dy * dy === squared ? [{ dx, dy }] : [])),
  ),
);

/** The voxel whose floor a point stands on, give or take half of the headroom, or -1. */
export function voxelAt(floor: Floor, x: number, y: number, z: number): number {
  const column = Math.floor(x * VOXELS_A_METRE);
  const row = Math.floor(y * VOXELS_A_METRE);
  const own = voxelIn(floor, column, row, z);
  return own >= 0 ? own : voxelBeside(floor, x, y, z);
}

/** A column that a wall touches has no voxel. A point in it takes a voxel on its own side of the wall. */
function voxelBeside(floor: Floor, x: number, y: number, z: number): number {
  const { points, walls } = floor.voxels;
  const near: number[] = [];
  for (const { dx, dy } of AROUND) {
    const voxel = voxelIn(floor, Math.floor(x * VOXELS_A_METRE) + dx, Math.floor(y * VOXELS_A_METRE) + dy, z);
    if (voxel < 0) continue;
    const [toX, toY] = [points[3 * voxel], points[3 * voxel + 1]];
    const count = wallsRound(floor.voxels, voxel, near);
    if (!near.some((wall, i) => i < count && crosses(walls, wall, x, y, toX, toY))) return voxel;
  }
  return -1;
}

function voxelIn({ width, height, headroom, voxels }: Floor, column: number, row: number, z: number): number {
  const across = width * VOXELS_A_METRE;
  if (!(column >= 0 && row >= 0 && column < across && row < height * VOXELS_A_METRE)) return -1;
  const { columns, points, cells } = voxels;
  const at = row * across + column;
  for (let voxel = columns[at]; voxel < columns[at + 1]; voxel++)
    if (Math.abs(points[3 * voxel + 2] - z) < headroom / 2 && cells[voxel] >= 0) return voxel;
  return -1;
}

/** The highest voxel whose floor is straight below a point, or -1. Beside a wall, it may be in the next column. */
export function voxelBelow(floor: Floor, { x, y, z = 0 }: Point): number {
  const { width, height, voxels } = floor;
  const { columns, points } = voxels;
  let [highest, top] = [-1, -Infinity];
  for (const { dx, dy } of [{ dx: 0, dy: 0 }, ...AROUND]) {
    const column = Math.floor(x * VOXELS_A_METRE) + dx;
    const row = Math.floor(y * VOXELS_A_METRE) + dy;
    if (!(column >= 0 && row >= 0 && column < width * VOXELS_A_METRE && row < height * VOXELS_A_METRE))
      continue;
    const at = row * width * VOXELS_A_METRE + column;
    for (let voxel = columns[at]; voxel < columns[at + 1]; voxel++) {
      const level = points[3 * voxel + 2];
      const under = level <= z && level >= top + floor.headroom ? voxelAt(floor, x, y, level) : -1;
      if (under >= 0) [highest, top] = [under, level];
    }
  }
  return highest;
}

export function pointOfVoxel({ points }: Pick<Voxels, "points">, voxel: number): Point {
  return { x: points[3 * voxel], y: points[3 * voxel + 1], z: points[3 * voxel + 2] };
}

/** The middle of a voxel on one axis: 0 for x, 1 for y. */
export function middleOf({ points }: Pick<Voxels, "points">, voxel: number, axis: number): number {
  return (Math.floor(points[3 * voxel + axis] * VOXELS_A_METRE) + 0.5) * VOXEL;
}

/** The floor's height at a place on or beside a voxel. It is interpolated, so that stairs are walked as a ramp. */
export function heightOn(
  voxels: Pick<Voxels, "points" | "sides">,
  voxel: number,
  x: number,
  y: number,
): number {
  const { points, sides } = voxels;
  const dx = (x - middleOf(voxels, voxel, 0)) * VOXELS_A_METRE;
  const dy = (y - middleOf(voxels, voxel, 1)) * VOXELS_A_METRE;
  const sideX = dx < 0 ? 0 : 2;
  const sideY = dy < 0 ? 3 : 1;
  const beside = orElse(sides[4 * voxel + sideX], voxel);
  const beyond = orElse(sides[4 * voxel + sideY], voxel);
  const corner = orElse(sides[4 * beside + sideY], beside);
  const shareX = Math.min(1, Math.abs(dx));
  return lerp(
    lerp(points[3 * voxel + 2], points[3 * beside + 2], shareX),
    lerp(points[3 * beyond + 2], points[3 * corner + 2], shareX),
    Math.min(1, Math.abs(dy)),
  );
}

function orElse(neighbour: number, voxel: number): number {
  return neighbour < 0 ? voxel : neighbour;
}

/** Writes to `into` the walls that may be the nearest to some point of a voxel, each once, and returns how many there are. */
export function wallsRound(
  voxels: Pick<Voxels, "sides" | "nearestWalls">,
  voxel: number,
  into: number[],
): number {
  const { sides } = voxels;
  let count = addWallsOf(voxels, voxel, into, 0);
  for (let side = 0; side < 4; side++) {
    const next = sides[4 * voxel + side];
    if (next < 0) continue;
    count = addWallsOf(voxels, next, into, count);
    const corner = sides[4 * next + ((side + 1) & 3)];
    if (corner >= 0) count = addWallsOf(voxels, corner, into, count);
  }
  return count;
}

function addWallsOf(
  { sides, nearestWalls }: Pick<Voxels, "sides" | "nearestWalls">,
  voxel: number,
  into: number[],
  count: number,
): number {
  for (let side = -1; side < 4; side++) {
    const wall = side < 0 ? nearestWalls[voxel] : ~sides[4 * voxel + side];
    if (wall < 0) continue;
    let known = 0;
    while (known < count && into[known] !== wall) known++;
    if (known === count) into[count++] = wall;
  }
  return count;
}

/** How far along a wall its nearest point to a place is, from 0 to 1. */
function shareAlong(walls: Float32Array, wall: number, x: number, y: number): number {
  const dx = walls[4 * wall + 2] - walls[4 * wall];
  const dy = walls[4 * wall + 3] - walls[4 * wall + 1];
  return clamp(
    ((x - walls[4 * wall]) * dx + (y - walls[4 * wall + 1]) * dy) / (dx * dx + dy * dy || 1),
    0,
    1,
  );
}

export function nearestOnWall(walls: Float32Array, wall: number, x: number, y: number): Point {
  const share = shareAlong(walls, wall, x, y);
  return {
    x: lerp(walls[4 * wall], walls[4 * wall + 2], share),
    y: lerp(walls[4 * wall + 1], walls[4 * wall + 3], share),
  };
}

/** A wall of -1 is `FURTHEST_WALL` away. */
export function gapToWall(walls: Float32Array, wall: number, x: number, y: number): number {
  if (wall < 0) return FURTHEST_WALL;
  const nearest = nearestOnWall(walls, wall, x, y);
  return hypot(nearest.x - x, nearest.y - y);
}

/** The distance from a place on or beside a voxel to the nearest wall. `near` is scratch memory. */
export function clearanceOn(
  voxels: Pick<Voxels, "sides" | "nearestWalls" | "walls">,
  voxel: number,
  x: number,
  y: number,
  near: number[],
): number {
  let least = FURTHEST_WALL;
  for (let i = wallsRound(voxels, voxel, near) - 1; i >= 0; i--)
    least = Math.min(least, gapToWall(voxels.walls, near[i], x, y));
  return least;
}

function crosses(walls: Float32Array, wall: number, x: number, y: number, toX: number, toY: number): boolean {
  const [startX, startY] = [walls[4 * wall] - x, walls[4 * wall + 1] - y];
  const [endX, endY] = [walls[4 * wall + 2] - x, walls[4 * wall + 3] - y];
  const [dx, dy] = [toX - x, toY - y];
  const sideOfPoint = startX * endY - startY * endX;
  const sideOfVoxel = (startX - dx) * (endY - dy) - (startY - dy) * (endX - dx);
  return sideOfPoint * sideOfVoxel < 0 && (dx * startY - dy * startX) * (dx * endY - dy * endX) <= 0;
}

// What a body meets on a layered floor. A wall is given as its point that is nearest to the body, and a cell that stops
// the body as its voxels.
import { clamp, hypot } from "../../core/maths.js";
import type { Point } from "../../core/point.js";
import { SHUT, SOLID, type Terrain } from "../grid/cells.js";
import { ROUNDING } from "../paths/body-radius.js";
import { type Box, gapFromPoint, type Stops } from "../paths/obstacles.js";
import { CELL_REACH, VOXEL, VOXEL_REACH, VOXELS_A_METRE } from "./bake.js";
import { firstCellAt, type Layers, voxelUnder } from "./cells.js";
import { clearanceOn, heightOn, nearestOnWall, voxelAt, wallsRound } from "./voxels.js";

const NONE: readonly Box[] = [];
/** No point that belongs to a voxel is further than this from the one at which its room was measured. */
const SLACK = 2 * VOXEL_REACH + VOXEL;
/** Along a wall, a sweep tests the body this often, in metres. */
const SHORTEST_STRIDE = 0.1;
/** A walk has come to a point if it is within this share of the headroom of its height. */
const SAME_FLOOR = 0.85;

/** Follows the floor from a point. Where the floor ends, it keeps its last height. */
export function walkOver(layers: Layers, from: Point, dx: number, dy: number): Point {
  const { voxels } = layers;
  const [x, y] = [from.x + dx, from.y + dy];
  const strides = Math.ceil(hypot(dx, dy) / VOXEL);
  let voxel = voxelUnder(layers, from);
  let z = voxel < 0 ? (from.z ?? 0) : voxels.points[3 * voxel + 2];
  for (let stride = 1; stride <= strides; stride++) {
    voxel = voxelAt(layers, from.x + (dx * stride) / strides, from.y + (dy * stride) / strides, z);
    if (voxel >= 0) z = voxels.points[3 * voxel + 2];
  }
  return { x, y, z: voxel < 0 ? z : heightOn(voxels, voxel, x, y) };
}

export function obstaclesNear(
  layers: Layers,
  grid: Terrain,
  point: Point,
  reach: number,
  stops?: Stops,
): readonly Box[] {
  const { voxels, nearWalls } = layers;
  const { x, y } = point;
  const voxel = voxelUnder(layers, point);
  if (voxel < 0) return [{ left: x, top: y, right: x, bottom: y }];
  const stopping = stoppingVoxels(layers, grid, x, y, voxels.points[3 * voxel + 2], reach, stops);
  if (voxels.rooms[voxel] - SLACK > reach) return stopping;
  const boxes = [...stopping];
  for (let i = wallsRound(voxels, voxel, nearWalls) - 1; i >= 0; i--) {
    const wall = nearestOnWall(voxels.walls, nearWalls[i], x, y);
    if (hypot(wall.x - x, wall.y - y) <= reach)
      boxes.push({ left: wall.x, top: wall.y, right: wall.x, bottom: wall.y });
  }
  return boxes;
}

/** Sphere tracing: each stride is as long as the clearance allows, but never more than a voxel, so as to follow the floor. */
export function isSweepClear(
  layers: Layers,
  grid: Terrain,
  from: Point,
  to: Point,
  radius: number,
  stops?: Stops,
): boolean {
  const { voxels, nearWalls, headroom } = layers;
  const length = hypot(to.x - from.x, to.y - from.y);
  const dx = (to.x - from.x) / (length || 1);
  const dy = (to.y - from.y) / (length || 1);
  const mayBeStopped = isAnyStopping(layers, grid, from, to, radius, stops);
  let voxel = voxelUnder(layers, from);
  for (let gone = 0; voxel >= 0;) {
    const x = from.x + dx * gone;
    const y = from.y + dy * gone;
    const z = voxels.points[3 * voxel + 2];
    let clearance = voxels.rooms[voxel] - SLACK;
    if (clearance < radius) clearance = clearanceOn(voxels, voxel, x, y, nearWalls);
    if (mayBeStopped)
      for (const box of stoppingVoxels(layers, grid, x, y, z, radius, stops))
        clearance = Math.min(clearance, gapFromPoint(box, x, y));
    if (clearance < radius - ROUNDING) return false;
    if (gone === length) return Math.abs(z - (to.z ?? z)) < SAME_FLOOR * headroom;
    gone = Math.min(length, gone + Math.min(VOXEL, clearance - radius + Math.min(SHORTEST_STRIDE, radius)));
    voxel = voxelAt(layers, from.x + dx * gone, from.y + dy * gone, z);
  }
  return false;
}

export function roomAround(layers: Layers, grid: Terrain, cell: number, most: number): number {
  const { centres, clearances } = layers.cells;
  const room = clamp(clearances[cell], 0, most);
  const centre = { x: centres[3 * cell], y: centres[3 * cell + 1] };
  return room === 0 || isAnyStopping(layers, grid, centre, centre, room + 1, () => true) ? 0 : room;
}

export function passesNear(
  layers: Layers,
  grid: Terrain,
  from: Point,
  to: Point,
  margin: number,
  stops: Stops,
): boolean {
  return (
    isAnyStopping(layers, grid, from, to, margin, stops) &&
    samplesAlong(layers, from, to).some(({ x, y, z }) =>
      stoppingVoxels(layers, grid, x, y, z!, margin, stops).some((box) => gapFromPoint(box, x, y) < margin),
    )
  );
}

export function integrateAlong(
  layers: Layers,
  from: Point,
  to: Point,
  rateIn: (cell: number) => number,
): number {
  const samples = samplesAlong(layers, from, to);
  const stride = hypot(to.x - from.x, to.y - from.y) / (samples.length - 1);
  return samples.slice(1).reduce((sum, { x, y, z }) => {
    const voxel = voxelAt(layers, x, y, z!);
    return voxel < 0 ? sum : sum + stride * rateIn(layers.voxels.cells[voxel]);
  }, 0);
}

/** Points on the floor, at most a voxel apart, from one end of a straight walk to the other. */
function samplesAlong(layers: Layers, from: Point, to: Point): Point[] {
  const strides = Math.ceil(hypot(to.x - from.x, to.y - from.y) / VOXEL);
  const samples = [walkOver(layers, from, 0, 0)];
  for (let stride = 0; stride < strides; stride++)
    samples.push(walkOver(layers, samples[stride], (to.x - from.x) / strides, (to.y - from.y) / strides));
  return samples;
}

function isStopping({ flags }: Terrain, cell: number, stops: Stops | undefined): boolean {
  return flags[cell] !== 0 && (stops ? stops(cell) : (flags[cell] & (SOLID | SHUT)) !== 0);
}

/** False only if no cell that stops a body, on any storey, is within `reach` of the box between two points. */
function isAnyStopping(
  layers: Layers,
  grid: Terrain,
  a: Point,
  b: Point,
  reach: number,
  stops?: Stops,
): boolean {
  const margin = reach + CELL_REACH;
  const left = Math.min(a.x, b.x) - margin;
  const right = Math.max(a.x, b.x) + margin + 1;
  const bottom = Math.min(layers.height - 1, Math.max(a.y, b.y) + margin);
  for (let y = Math.max(0, Math.floor(Math.min(a.y, b.y) - margin)); y <= bottom; y++) {
    const end = firstCellAt(layers, right, y);
    for (let cell = firstCellAt(layers, left, y); cell < end; cell++)
      if (isStopping(grid, cell, stops)) return true;
  }
  return false;
}

/** A voxel beside a wall also fills the gap between itself and that wall. */
function stoppingVoxels(
  layers: Layers,
  grid: Terrain,
  x: number,
  y: number,
  z: number,
  reach: number,
  stops: Stops | undefined,
): readonly Box[] {
  const { width, height, headroom } = layers;
  const { columns, points, cells, sides } = layers.voxels;
  const span = reach + VOXEL;
  const across = width * VOXELS_A_METRE;
  const right = Math.min(across - 1, (x + span) * VOXELS_A_METRE);
  const bottom = Math.min(height * VOXELS_A_METRE - 1, (y + span) * VOXELS_A_METRE);
  let boxes: Box[] | undefined;
  for (let row = Math.max(0, Math.floor((y - span) * VOXELS_A_METRE)); row <= bottom; row++) {
    for (let column = Math.max(0, Math.floor((x - span) * VOXELS_A_METRE)); column <= right; column++) {
      for (let voxel = columns[row * across + column]; voxel < columns[row * across + column + 1]; voxel++) {
        const cell = cells[voxel];
        if (cell < 0 || !isStopping(grid, cell, stops)) continue;
        if (Math.abs(points[3 * voxel + 2] - z) >= SAME_FLOOR * headroom) continue;
        const [west, south, east, north] = [0, 1, 2, 3].map((side) => Number(sides[4 * voxel + side] < 0));
        (boxes ??= []).push({
          left: (column - west) * VOXEL,
          top: (row - north) * VOXEL,
          right: (column + 1 + east) * VOXEL,
          bottom: (row + 1 + south) * VOXEL,
          cell,
        });
      }
    }
  }
  return boxes ?? NONE;
}

// Finds the ways from one island to another that a slighter, nimbler body could take. It is a breadth-first search on a
// lattice finer than the voxels, which starts at an island's edge and feels its way over the triangles.
import type { Point } from "../../core/point.js";
import { type Bake, SIDE_X, SIDE_Y, VOXEL } from "../../space/layered/bake.js";
import { voxelBelow } from "../../space/layered/voxels.js";
import { nearestSolid } from "../bake/nearest-solid.js";
import type { BakeSettings } from "../options.js";
import { above, type Probe } from "./probe.js";

export interface Footfall extends Point {
  readonly z: number;
  /** Of the floor there, in radians. It is undefined over a hole. */
  readonly slope: number | undefined;
}

export interface Crossing {
  /** The label of the island that it ends on. */
  readonly to: number;
  readonly path: readonly Footfall[];
}

export interface Ground {
  readonly bake: Bake;
  /** By cell, the label of its island. */
  readonly labels: Int32Array;
  readonly settings: BakeSettings;
  readonly probe: Probe;
  /** How many more places may be tried, over all the searches. */
  budget: number;
}

interface Node extends Footfall {
  readonly before: Node | undefined;
  readonly side: number;
  readonly strides: number;
  /** How many places in a row, up to this one, have no floor. */
  readonly overHole: number;
}

/** In metres, between two places of the lattice. */
export const STRIDE = VOXEL / 2;
/** A way is a near miss if its steps and slopes are at most this much over the limits, in metres and radians. */
const EXCESS = { step: 0.3, slope: 0.27 };
/** In metres: half the width of the narrowest near miss, the widest hole in it, and its greatest length. */
const NEAR = { radius: 0.1, hole: 0.5, length: 6 };

/** The height above the floor at which the search feels for walls. A lower opening is no near miss. */
export function waistOf({ stepHeight }: BakeSettings): number {
  return stepHeight + EXCESS.step + 0.2;
}

/** The shortest way to each island that can be reached from the given voxels, which are those of one island. */
export function findCrossings(ground: Ground, label: number, voxels: readonly number[]): Crossing[] {
  const { points, rooms } = ground.bake.voxels;
  const { radius, stepHeight } = ground.settings;
  const onLattice = (value: number): number => (Math.floor(value / STRIDE) + 0.5) * STRIDE;
  const queue = voxels
    .filter((voxel) => rooms[voxel] >= radius && rooms[voxel] < radius + 2 * VOXEL)
    .flatMap((voxel): Node[] => {
      const [x, y, z] = points.subarray(3 * voxel, 3 * voxel + 3);
      const place = floorNear(ground, { x: onLattice(x), y: onLattice(y), z });
      return place.slope === undefined
        ? []
        : [{ ...place, before: undefined, side: 0, strides: 0, overHole: 0 }];
    });
  const seen = new Set<number>();
  const crossings = new Map<number, Crossing>();
  // Holes are tried last, so that a way along a plank is not taken for a way through the air beside it.
  const overHoles: Node[] = [];
  for (let head = 0; head < queue.length || overHoles.length > 0; head++) {
    if (head === queue.length) for (const waiting of overHoles.splice(0)) queue.push(waiting);
    const node = queue[head];
    for (let side = 0; side < 4 && node.strides * STRIDE < NEAR.length; side++) {
      if (node.overHole > 0 && side !== node.side) continue;
      const key = keyOf(node.x + SIDE_X[side] * STRIDE, node.y + SIDE_Y[side] * STRIDE, node.z);
      if (seen.has(key)) continue;
      if (ground.budget-- <= 0) return [...crossings.values()];
      const next = stepFrom(ground, node, side);
      if (!next) continue;
      if (next.overHole > 0) {
        overHoles.push(next);
        continue;
      }
      seen.add(key).add(keyOf(next.x, next.y, next.z));
      const to = labelAt(ground, next);
      // A start is one of the four places in its voxel, and the search goes on from the other three too.
      if (to === 0 || (to === label && next.strides <= 2)) queue.push(next);
      if (to === 0 || to === label || crossings.has(to)) continue;
      const path = pathTo(next);
      const [top, bottom] = [
        Math.max(path[0].z, next.z) + stepHeight,
        Math.min(path[0].z, next.z) - stepHeight,
      ];
      // A way over a low wall or through a ditch was never meant to be walked.
      if (path.every(({ z }) => z <= top && z >= bottom)) crossings.set(to, { to, path });
    }
  }
  return [...crossings.values()];
}

/** The floor that is within a high step of a point. Where there is none, the point keeps its height. */
export function floorNear({ probe, settings }: Ground, point: Point): Footfall {
  const [waist, step] = [waistOf(settings), settings.stepHeight + EXCESS.step];
  const hit = probe(above(point, waist), 0, 0, -waist - step);
  return { x: point.x, y: point.y, z: point.z! + (hit ? waist - hit.length : 0), slope: hit?.slope };
}

/** The nearest wall at the height of the waist. */
export function wallNear({ bake, settings }: Ground, point: Footfall, reach: number): Point | null {
  const waist = point.z + waistOf(settings);
  return nearestSolid([bake.opaque, bake.seeThrough], point, waist - 0.05, waist, reach);
}

function stepFrom(ground: Ground, node: Node, side: number): Node | undefined {
  const { probe, settings } = ground;
  const [dx, dy, waist] = [SIDE_X[side] * STRIDE, SIDE_Y[side] * STRIDE, waistOf(settings)];
  if (probe(above(node, waist), dx, dy, 0)) return undefined;
  const place = floorNear(ground, { x: node.x + dx, y: node.y + dy, z: node.z });
  const overHole = place.slope === undefined ? node.overHole + 1 : 0;
  const isBlocked =
    overHole * STRIDE > NEAR.hole ||
    place.z - node.z > settings.stepHeight + EXCESS.step ||
    (place.slope ?? 0) > settings.steepestSlope + EXCESS.slope ||
    probe(above(place, 0.01), 0, 0, waist) ||
    wallNear(ground, place, NEAR.radius);
  const { x, y, z, slope } = place;
  return isBlocked ? undefined : { x, y, z, slope, before: node, side, strides: node.strides + 1, overHole };
}

/** It is 0 where the bake has no floor that a body fits on. */
function labelAt({ bake, labels, settings }: Ground, { x, y, z }: Footfall): number {
  const voxel = voxelBelow(bake, { x, y, z: z + VOXEL });
  const { points, rooms, cells } = bake.voxels;
  const isOn = voxel >= 0 && cells[voxel] >= 0 && Math.abs(points[3 * voxel + 2] - z) < VOXEL;
  return isOn && rooms[voxel] >= settings.radius ? labels[cells[voxel]] : 0;
}

/** Places in one column are the same if they are in the same half metre of height. */
function keyOf(x: number, y: number, z: number): number {
  return (Math.round(2 * z) * 16_384 + Math.floor(y / STRIDE)) * 16_384 + Math.floor(x / STRIDE);
}

function pathTo(last: Node): Footfall[] {
  const path: Footfall[] = [];
  for (let node: Node | undefined = last; node; node = node.before) path.push(node);
  return path.reverse();
}

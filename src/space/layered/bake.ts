// A baked 3D level, as typed arrays that are saved and loaded whole. Coordinates are the level's: x and y on the plan,
// and z up, in metres.
//
// The floor is kept at two resolutions. Bodies walk on voxels, a quarter of a metre wide. Everything else works on
// cells, each of which is one connected patch of the voxels in a square metre of the plan. Sight uses the triangles.
import type { Zone } from "../zones/zoning.js";

export interface Bake {
  /** Of the plan, in whole metres. */
  readonly width: number;
  readonly height: number;
  /** The least space that there is above any floor. */
  readonly headroom: number;
  readonly opaque: Bvh;
  readonly seeThrough: Bvh;
  readonly doors: readonly DoorLeaf[];
  readonly voxels: Voxels;
  readonly cells: Cells;
  readonly steps: Steps;
  readonly soundSteps: SoundSteps;
  readonly views: Views;
  readonly rooms: { readonly zones: readonly Zone[]; readonly labels: Int32Array };
}

/** A bounding volume hierarchy. Its nodes are in depth-first order, so it is walked without a stack. */
export interface Bvh {
  readonly positions: Float32Array;
  readonly indices: Uint32Array;
  /** By node: the least x, y and z, and then the greatest. */
  readonly boxes: Float32Array;
  /** By node, the next one that is not inside it. */
  readonly skips: Int32Array;
  /** A node's own triangles start here, and end where the next node's start. Only a leaf has any. */
  readonly firsts: Int32Array;
}

/** An upright box that may be turned on the plan. Its length lies along (`cos`, `sin`). */
export interface Prism {
  readonly x: number;
  readonly y: number;
  readonly cos: number;
  readonly sin: number;
  readonly halfLength: number;
  readonly halfWidth: number;
  readonly bottom: number;
  readonly top: number;
}

export interface DoorLeaf {
  /** Where it is when it is closed. */
  readonly prism: Prism;
  readonly isSeeThrough: boolean;
  /** Empty if no body fits where it is. It is then always closed. */
  readonly cells: readonly number[];
}

/** The walkable spans of a heightfield, with the walls round them. */
export interface Voxels {
  /** By column, row by row, its first voxel. Those of a column are in rising order. */
  readonly columns: Int32Array;
  /** By voxel: x, y and z. The z is the floor's at the voxel's middle, and x and y are where in it a body has most room. */
  readonly points: Float32Array;
  /** The radius of the widest body that fits at that point. */
  readonly rooms: Float32Array;
  /** By voxel and side: the neighbour there, or the bitwise NOT of the wall there. */
  readonly sides: Int32Array;
  /** By voxel, the nearest wall, or -1 if none is within `FURTHEST_WALL`. */
  readonly nearestWalls: Int32Array;
  /** By voxel, its cell, or -1 in a crevice that no body can enter. */
  readonly cells: Int32Array;
  /** The outline of the floor, along walls, furniture and ledges. By wall: the x and y of each of its ends. */
  readonly walls: Float32Array;
}

export interface Cells {
  /** By square of the plan, row by row, the first cell whose centre is in it or in a later square. */
  readonly squares: Int32Array;
  readonly centres: Float32Array;
  readonly areas: Float32Array;
  /** The voxel that has most room, and how near to a wall any part of the cell comes. */
  readonly roomiest: Int32Array;
  readonly clearances: Float32Array;
  readonly isRoof: Uint8Array;
  readonly outlooks: Float32Array;
}

/** An adjacency list. The edges from a cell start at its entry of `starts`, and end at the next cell's. */
export interface Graph {
  readonly starts: Int32Array;
  readonly ends: Int32Array;
  readonly lengths: Float32Array;
}

export interface Steps extends Graph {
  /** The radius of the widest body that can take the step. */
  readonly rooms: Float32Array;
  /** The length of the border between the two cells, over the distance between them. */
  readonly conductances: Float32Array;
}

/** Sound also passes through the air, and through walls and floors. */
export interface SoundSteps extends Graph {
  /** What it passes through: `AIR`, `PANE` or `WALL`. */
  readonly barriers: Uint8Array;
}

export const [AIR, PANE, WALL] = [0, 1, 2];

/** For each viewpoint, the cells that it sees within `BAKED_RANGE` with every door open. Other cells have none. */
export interface Views {
  /** By cell, where its runs start. */
  readonly starts: Int32Array;
  /** Pairs of a first cell and the one after the last. */
  readonly runs: Int32Array;
}

export const VOXELS_A_METRE = 4;
export const VOXEL = 1 / VOXELS_A_METRE;
/** No part of a voxel is further than this from its middle. */
export const VOXEL_REACH = VOXEL * Math.SQRT1_2;
/** The four sides of a voxel, a quarter turn apart, in navcat's order. */
export const SIDE_X = [-1, 0, 1, 0];
export const SIDE_Y = [0, 1, 0, -1];
/** It is more than the widest body's radius and its longest step. */
export const FURTHEST_WALL = 5;
/** A voxel's room is this much less than its clearance, because a gap may be tighter between two voxels than at either. */
export const ROOM_MARGIN = 0.04;
/** No part of a cell is further than this from its centre on either axis. */
export const CELL_REACH = 2;
export const BAKED_RANGE = 12;

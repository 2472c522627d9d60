// Groups voxels into cells. A cell grows from the voxels of one square that a body fits on and can walk between, so two
// sides of a thin wall are never one cell. The voxels along the walls then join the nearest. A door has cells of its own.
import { hypot } from "../../core/maths.js";
import type { Point } from "../../core/point.js";
import {
  type Cells,
  type Prism,
  ROOM_MARGIN,
  VOXEL,
  VOXEL_REACH,
  type Voxels,
  VOXELS_A_METRE,
} from "../../space/layered/bake.js";
import { clearanceOn, heightOn, middleOf, pointOfVoxel } from "../../space/layered/voxels.js";
import { forEachGroup } from "./islands.js";
import type { OutlinedVoxels } from "./outline.js";
import type { Plan } from "./plan.js";
import { isOverPrism, withinPrism } from "./prisms.js";

export interface Patches {
  readonly voxels: Voxels;
  readonly cells: Omit<Cells, "isRoof" | "outlooks">;
  /** By door, its cells. */
  readonly doorCells: readonly (readonly number[])[];
}

/** A piece of fewer voxels joins a neighbour. */
const SLIVER = 4;
/** A voxel that a body does not fit on joins a cell within this many steps, or else none. */
const FRINGE = 4;
/** A wide door is split into cells of at most this width, in metres. */
const WIDEST_DOOR_CELL = 1.5;
/** A floor is a door's if it is within this of the door's lower edge. */
const SILL = 0.8;

/** `isCore` says which voxels a body fits on. */
export function groupVoxels(
  outlined: OutlinedVoxels,
  isCore: Uint8Array,
  plan: Plan,
  doors: readonly Prism[],
): Patches {
  const doorOf = doorsByVoxel(outlined, plan, doors);
  const pieces = findPieces(outlined, isCore, doorOf, doors);
  const members: number[][] = [];
  pieces.forEach((piece, voxel) => piece >= 0 && (members[piece] ??= []).push(voxel));
  const patches = members
    .filter(Boolean)
    .map((voxels) => {
      const door = doorOf[voxels[0]];
      const centre = centreOfPatch(outlined, voxels, isCore, doors[door]);
      return { voxels, door, centre, square: Math.floor(centre.y) * plan.width + Math.floor(centre.x) };
    })
    .sort((a, b) => a.square - b.square || a.centre.z! - b.centre.z!);

  const count = patches.length;
  const { rooms } = outlined;
  const voxels = { ...outlined, cells: new Int32Array(pieces.length).fill(-1) };
  const cells = {
    squares: new Int32Array(plan.width * plan.height + 1),
    centres: new Float32Array(3 * count),
    areas: new Float32Array(count),
    roomiest: new Int32Array(count),
    clearances: new Float32Array(count),
  };
  const doorCells = doors.map((): number[] => []);
  patches.forEach(({ voxels: own, door, centre, square }, cell) => {
    for (const voxel of own) voxels.cells[voxel] = cell;
    cells.squares[square + 1]++;
    cells.centres.set([centre.x, centre.y, centre.z!], 3 * cell);
    cells.areas[cell] = own.length * VOXEL * VOXEL;
    cells.roomiest[cell] = own.reduce((best, voxel) =>
      isCore[voxel] && (!isCore[best] || rooms[voxel] > rooms[best]) ? voxel : best,
    );
    cells.clearances[cell] = Math.min(...own.map((voxel) => rooms[voxel])) - 2 * VOXEL_REACH;
    doorCells[door]?.push(cell);
  });
  for (let square = 1; square < cells.squares.length; square++)
    cells.squares[square] += cells.squares[square - 1];
  return { voxels, cells, doorCells };
}

/** By voxel, the index of the door that touches its column at its height, or -1. */
function doorsByVoxel(voxels: OutlinedVoxels, { width, height }: Plan, doors: readonly Prism[]): Int32Array {
  const { columns, points } = voxels;
  const doorOf = new Int32Array(points.length / 3).fill(-1);
  const span = (middle: number, reach: number, size: number): [number, number] => [
    Math.max(0, Math.floor((middle - reach) * VOXELS_A_METRE)),
    Math.min(size * VOXELS_A_METRE, Math.ceil((middle + reach) * VOXELS_A_METRE)),
  ];
  doors.forEach((door, index) => {
    const reach = door.halfLength + door.halfWidth + VOXEL;
    const margin = ((Math.abs(door.cos) + Math.abs(door.sin)) * VOXEL) / 2;
    const [[left, right], [top, bottom]] = [span(door.x, reach, width), span(door.y, reach, height)];
    for (let row = top; row < bottom && left < right; row++) {
      const start = row * width * VOXELS_A_METRE;
      for (let voxel = columns[start + left]; voxel < columns[start + right]; voxel++) {
        const z = points[3 * voxel + 2];
        const isLevel =
          z > door.bottom - SILL && z < Math.max(door.bottom + SILL, (door.bottom + door.top) / 2);
        if (isLevel && isOverPrism(door, middleOf(voxels, voxel, 0), middleOf(voxels, voxel, 1), margin))
          doorOf[voxel] = index;
      }
    }
  });
  return doorOf;
}

/** By voxel, a number for its piece, or -1. */
function findPieces(
  voxels: OutlinedVoxels,
  isCore: Uint8Array,
  doorOf: Int32Array,
  doors: readonly Prism[],
): Int32Array {
  const { points, sides } = voxels;
  const partOfDoor = (voxel: number): number => {
    const door = doors[doorOf[voxel]];
    const parts = Math.ceil((2 * door.halfLength) / WIDEST_DOOR_CELL);
    const { along } = withinPrism(door, points[3 * voxel], points[3 * voxel + 1]);
    return Math.floor(((along + door.halfLength + VOXEL) * parts) / (2 * (door.halfLength + VOXEL)));
  };
  const areAlike = (a: number, b: number): boolean =>
    doorOf[a] === doorOf[b] &&
    (doorOf[a] >= 0
      ? partOfDoor(a) === partOfDoor(b)
      : (points[3 * a] | 0) === (points[3 * b] | 0) && (points[3 * a + 1] | 0) === (points[3 * b + 1] | 0));
  const pieces = new Int32Array(isCore.length).fill(-1);
  const slivers: Int32Array[] = [];
  let count = 0;
  forEachGroup(
    sides,
    (voxel) => isCore[voxel] === 1,
    areAlike,
    (piece) => {
      if (piece.length < SLIVER) slivers.push(piece.slice());
      else for (const voxel of piece) pieces[voxel] = count;
      count++;
    },
  );
  const pieceBeside = (voxel: number): number => {
    for (let side = 0; side < 4; side++) {
      const next = sides[4 * voxel + side];
      if (next >= 0 && pieces[next] >= 0 && doorOf[next] === doorOf[voxel]) return pieces[next];
    }
    return -1;
  };
  // Each round chooses for all before it changes any, so that no piece grows further than the round allows.
  const hosts = slivers.map((sliver) => sliver.map(pieceBeside).find((piece) => piece >= 0) ?? count++);
  slivers.forEach((sliver, i) => sliver.forEach((voxel) => (pieces[voxel] = hosts[i])));
  let fringe: number[] = [];
  pieces.forEach((piece, voxel) => piece < 0 && fringe.push(voxel));
  for (let round = 0; round < FRINGE; round++) {
    fringe.map(pieceBeside).forEach((piece, i) => (pieces[fringe[i]] = piece));
    fringe = fringe.filter((voxel) => pieces[voxel] < 0);
  }
  return pieces;
}

/** Its centroid if a body fits there, and otherwise the nearest place where one does. A door's is in the door's own plane. */
function centreOfPatch(
  voxels: OutlinedVoxels,
  own: readonly number[],
  isCore: Uint8Array,
  door?: Prism,
): Point {
  const core = own.filter((voxel) => isCore[voxel]);
  const meanOf = (axis: number): number =>
    door
      ? core.reduce((sum, voxel) => sum + voxels.points[3 * voxel + axis], 0) / core.length
      : own.reduce((sum, voxel) => sum + middleOf(voxels, voxel, axis), 0) / own.length;
  const across = door ? withinPrism(door, meanOf(0), meanOf(1)).across : 0;
  const x = Math.fround(meanOf(0) + across * (door?.sin ?? 0));
  const y = Math.fround(meanOf(1) - across * (door?.cos ?? 0));
  const isUnder = (voxel: number): boolean =>
    Math.floor(x * VOXELS_A_METRE) === Math.floor(voxels.points[3 * voxel] * VOXELS_A_METRE) &&
    Math.floor(y * VOXELS_A_METRE) === Math.floor(voxels.points[3 * voxel + 1] * VOXELS_A_METRE);
  const under = own.find(isUnder);
  const least = Math.min(...core.map((voxel) => voxels.rooms[voxel]));
  if (
    under !== undefined &&
    (door || (isCore[under] && clearanceOn(voxels, under, x, y, []) - ROOM_MARGIN >= least))
  )
    return { x, y, z: heightOn(voxels, under, x, y) };
  const away = (voxel: number): number =>
    hypot(voxels.points[3 * voxel] - x, voxels.points[3 * voxel + 1] - y);
  return pointOfVoxel(
    voxels,
    core.reduce((best, voxel) => (away(voxel) < away(best) ? voxel : best)),
  );
}

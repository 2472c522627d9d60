// The two graphs over the cells: where a body can step, and where a sound can pass.
import { hypot } from "../../core/maths.js";
import type { Point } from "../../core/point.js";
import { AIR, type Graph, PANE, WALL, type SoundSteps, type Steps, VOXEL } from "../../space/layered/bake.js";
import { centreOf, firstCellAt, type Layers } from "../../space/layered/cells.js";
import { neighbourOf } from "../../space/layered/paths.js";
import { aimRay, hitsAny, hitsPrism, startRay } from "../../space/layered/ray-cast.js";
import { earHeight } from "../../space/layered/sound.js";
import type { Patches } from "./patches.js";

/** A square cell passes a quantity to its neighbours at this rate in all. No cell may be faster, or diffusion would be unstable. */
const MOST_CONDUCTANCE = 4;
/** In metres: the thickest wall that sound passes, from centre to centre, and how far up or down it goes in one step. */
const SOUND_REACH = { across: 2.3, up: 8 };
/** Two cells that differ by more than this in height are not on two sides of one wall. */
const ONE_STOREY = 1.5;

export function findSteps({ voxels, cells }: Patches, isCore: Uint8Array): Steps {
  const { centres, areas } = cells;
  const reach = roomFromRoomiest({ voxels, cells }, isCore);
  const edges = Array.from(areas, (): { end: number; room: number; border: number }[] => []);
  voxels.cells.forEach((cell, voxel) => {
    for (let way = 0; cell >= 0 && way < 8; way++) {
      const next = neighbourOf(voxels, voxel, way);
      const end = next < 0 ? -1 : voxels.cells[next];
      if (end < 0 || end === cell || (way >= 4 && !isCornerOpen(voxels.sides, isCore, voxel, way))) continue;
      let edge = edges[cell].find((each) => each.end === end);
      if (!edge) edges[cell].push((edge = { end, room: 0, border: 0 }));
      edge.room = Math.max(edge.room, Math.min(reach[voxel], reach[next]));
      if (way < 4) edge.border += VOXEL;
    }
  });
  const open = edges.map((list, cell) =>
    list.flatMap(({ end, room, border }) => {
      const length = lengthBetween(centres, cell, end);
      return room > 0 ? { cell, end, room, length, conductance: border / length } : [];
    }),
  );
  const shares = open.map((list, cell) =>
    Math.min(
      1,
      (MOST_CONDUCTANCE * areas[cell]) / list.reduce((sum, { conductance }) => sum + conductance, 0),
    ),
  );
  const all = open.flat();
  return {
    ...graphOf(open),
    rooms: Float32Array.from(all, ({ room }) => room),
    conductances: Float32Array.from(
      all,
      ({ cell, end, conductance }) => conductance * Math.min(shares[cell], shares[end]),
    ),
  };
}

/** A diagonal step must not join what the straight ones keep apart. */
function isCornerOpen(sides: Int32Array, isCore: Uint8Array, voxel: number, way: number): boolean {
  return isCore[sides[4 * voxel + (way & 3)]] + isCore[sides[4 * voxel + ((way + 1) & 3)]] === 2;
}

/** By voxel, the widest body that can get there from the roomiest voxel of its cell. So a chain of steps can be walked. */
function roomFromRoomiest({ voxels, cells }: Omit<Patches, "doorCells">, isCore: Uint8Array): Float32Array {
  const { rooms, sides } = voxels;
  const reach = new Float32Array(rooms.length);
  const queue = Array.from(cells.roomiest);
  for (const voxel of queue) reach[voxel] = rooms[voxel];
  for (const voxel of queue) {
    for (let side = 0; side < 4; side++) {
      const next = sides[4 * voxel + side];
      if (next < 0 || !isCore[next] || voxels.cells[next] !== voxels.cells[voxel]) continue;
      const room = Math.min(reach[voxel], rooms[next]);
      if (room <= reach[next]) continue;
      reach[next] = room;
      queue.push(next);
    }
  }
  return reach;
}

/** Sound goes wherever a body can. From the edge of a floor it also goes through the air or a wall, and from anywhere through a floor. */
export function findSoundSteps(layers: Layers): SoundSteps {
  const { height, steps, cells } = layers;
  const { centres, areas, clearances } = cells;
  const edges = Array.from(areas, (_, cell) =>
    Array.from(steps.ends.subarray(steps.starts[cell], steps.starts[cell + 1]), (end) => ({
      end,
      barrier: AIR,
    })),
  );
  const isAtEdge = (cell: number): boolean => clearances[cell] < VOXEL;
  const earIn = (cell: number): Point => ({
    ...centreOf(layers, cell),
    z: centres[3 * cell + 2] + earHeight(layers),
  });
  for (let cell = 0; cell < areas.length; cell++) {
    const [x, y, z] = centres.subarray(3 * cell, 3 * cell + 3);
    for (let row = Math.floor(y); row <= y + SOUND_REACH.across && row < height; row++) {
      const last = firstCellAt(layers, x + SOUND_REACH.across + 1, row);
      for (
        let end = Math.max(cell + 1, firstCellAt(layers, x - SOUND_REACH.across, row));
        end < last;
        end++
      ) {
        const across = hypot(centres[3 * end] - x, centres[3 * end + 1] - y);
        const rise = Math.abs(centres[3 * end + 2] - z);
        if (across > SOUND_REACH.across || rise > SOUND_REACH.up) continue;
        const upper = centres[3 * end + 2] > z ? end : cell;
        const isBeside = rise < ONE_STOREY && isAtEdge(cell) && isAtEdge(end);
        const isAbove = rise >= ONE_STOREY && across < 1;
        const isOverEdge = rise >= ONE_STOREY && isAtEdge(upper);
        if (!(isBeside || isAbove || isOverEdge) || edges[cell].some((edge) => edge.end === end)) continue;
        // It goes level from the upper ear, and then straight down, so that it clears a parapet.
        const [high, low] = [earIn(upper), earIn(cell + end - upper)];
        const bend = { x: low.x, y: low.y, z: high.z };
        const barrier = Math.max(barrierBetween(layers, high, bend), barrierBetween(layers, bend, low));
        if (barrier === WALL && !isBeside && !isAbove) continue;
        edges[cell].push({ end, barrier });
        edges[end].push({ end: cell, barrier });
      }
    }
  }
  return {
    ...graphOf(
      edges.map((list, cell) => list.map(({ end }) => ({ end, length: lengthBetween(centres, cell, end) }))),
    ),
    barriers: Uint8Array.from(edges.flat(), ({ barrier }) => barrier),
  };
}

/** A door counts as a wall here, because sound passes it by way of its own cell. */
function barrierBetween({ ray, opaque, seeThrough, doors }: Layers, from: Point, to: Point): number {
  startRay(ray, from.x, from.y, from.z!);
  aimRay(ray, to.x, to.y, to.z!);
  if (hitsAny(opaque, ray) || doors.some(({ prism }) => hitsPrism(prism, ray))) return WALL;
  return hitsAny(seeThrough, ray) ? PANE : AIR;
}

function lengthBetween(centres: Float32Array, a: number, b: number): number {
  const across = hypot(centres[3 * a] - centres[3 * b], centres[3 * a + 1] - centres[3 * b + 1]);
  return Math.max(VOXEL / 2, hypot(across, centres[3 * a + 2] - centres[3 * b + 2]));
}

function graphOf(edges: readonly (readonly { end: number; length: number }[])[]): Graph {
  const starts = new Int32Array(edges.length + 1);
  edges.forEach((list, cell) => (starts[cell + 1] = starts[cell] + list.length));
  const all = edges.flat();
  return {
    starts,
    ends: Int32Array.from(all, ({ end }) => end),
    lengths: Float32Array.from(all, ({ length }) => length),
  };
}

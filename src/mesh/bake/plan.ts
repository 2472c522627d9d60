// The box that a level is baked in, and the limits on it.
import { InputError } from "../../core/input-error.js";
import { VOXEL } from "../../space/layered/bake.js";
import type { IndexedTriangles, Vector3Like } from "../scene.js";

export interface Plan {
  /** Where the level's (0, 0) is in the scene. */
  readonly origin: Pick<Vector3Like, "x" | "z">;
  readonly width: number;
  readonly height: number;
  readonly bottom: number;
  readonly top: number;
}

/** In metres: the longest side, the area from above, the height, and the distance from the scene's origin. */
const LARGEST = { side: 1000, area: 160_000, height: 400, offset: 50_000 };
/** The most columns that all the triangles together may cover. It bounds the time that a bake takes. */
const MOST_COVERED = 150_000_000;
/** Empty squares round the level, so that its floor never touches the edge of the map. */
const BORDER = 1;

/** The level is too large, or has too little floor. A wrong scale or up axis is the usual cause. */
export class SizeError extends InputError {}

export function planOf(meshes: readonly IndexedTriangles[]): Plan {
  const [low, high] = [
    [Infinity, Infinity, Infinity],
    [-Infinity, -Infinity, -Infinity],
  ];
  let covered = 0;
  for (const { positions, indices } of meshes) {
    for (let i = 0; i < indices.length; i += 3) {
      const [a, b, c] = [3 * indices[i], 3 * indices[i + 1], 3 * indices[i + 2]];
      for (let axis = 0; axis < 3; axis++) {
        low[axis] = Math.min(low[axis], positions[a + axis], positions[b + axis], positions[c + axis]);
        high[axis] = Math.max(high[axis], positions[a + axis], positions[b + axis], positions[c + axis]);
      }
      const [abX, abZ] = [positions[b] - positions[a], positions[b + 2] - positions[a + 2]];
      const [acX, acZ] = [positions[c] - positions[a], positions[c + 2] - positions[a + 2]];
      const rim = Math.abs(abX) + Math.abs(abZ) + Math.abs(acX) + Math.abs(acZ);
      covered += Math.abs(abX * acZ - abZ * acX) / (2 * VOXEL * VOXEL) + rim / VOXEL;
    }
  }
  if (low[0] === Infinity)
    throw new InputError("It has no triangles to walk on. Export the level's meshes too.");
  checkExtent(low, high);
  if (covered > MOST_COVERED)
    throw new InputError(
      "Its triangles overlap too much to be baked in good time. Bake a simpler collision mesh.",
    );
  const origin = { x: Math.floor(low[0]) - BORDER, z: Math.floor(low[2]) - BORDER };
  const [width, height] = [Math.ceil(high[0]) + BORDER - origin.x, Math.ceil(high[2]) + BORDER - origin.z];
  return { origin, width, height, bottom: Math.floor(low[1]), top: high[1] };
}

function checkExtent(low: readonly number[], high: readonly number[]): void {
  const [x, y, z] = low.map((least, axis) => high[axis] - least);
  if (!(Math.max(x, z) <= LARGEST.side && x * z <= LARGEST.area && y <= LARGEST.height)) {
    throw new SizeError(
      `It is ${Math.round(x)} × ${Math.round(z)} m, and ${Math.round(y)} m high. The limits are ${LARGEST.side} m a side, ` +
        `${LARGEST.area} m² and ${LARGEST.height} m high.`,
    );
  }
  if (Math.max(...[...low, ...high].map(Math.abs)) > LARGEST.offset)
    throw new InputError(`It lies over ${LARGEST.offset} m from the scene's origin. Move it nearer.`);
}

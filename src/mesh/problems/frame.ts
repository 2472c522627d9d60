// How a file's own axes and unit relate to the level's.
import type { Vector3Like } from "../scene.js";

export interface Frame {
  /** The metres in one unit of the file. */
  readonly scale: number;
  readonly up: "y" | "z";
}

/** From a Y-up point in metres to the coordinates that the file has for it. */
export function toFile({ scale, up }: Frame, { x, y, z }: Vector3Like): Vector3Like {
  return up === "y"
    ? { x: x / scale, y: y / scale, z: z / scale }
    : { x: x / scale, y: -z / scale, z: y / scale };
}

/** The Y-up positions, in metres, that reading the same file in another frame would give. */
export function reframe(positions: Float32Array, from: Frame, to: Frame): Float32Array {
  const factor = to.scale / from.scale;
  const turn = to.up === "z" ? factor : -factor;
  return positions.map((value, i) => {
    if (i % 3 === 0 || to.up === from.up) return value * factor;
    return i % 3 === 1 ? positions[i + 1] * turn : -positions[i - 1] * turn;
  });
}

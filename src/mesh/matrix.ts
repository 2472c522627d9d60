// Affine transforms as 16 numbers in column order. They only add and multiply, so every engine gives the same result.
import type { Vector3Like } from "./scene.js";

export type Matrix = ArrayLike<number>;

export const IDENTITY: Matrix = [1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1];

/** The transform that applies `b` and then `a`. */
export function multiply(a: Matrix, b: Matrix): Matrix {
  const product: number[] = [];
  for (let column = 0; column < 16; column += 4) {
    for (let row = 0; row < 4; row++) {
      let sum = 0;
      for (let k = 0; k < 4; k++) sum += a[4 * k + row] * b[column + k];
      product.push(sum);
    }
  }
  return product;
}

/** Scales, then rotates by a quaternion, then translates. */
export function compose(
  [tx, ty, tz]: readonly number[] = [0, 0, 0],
  [x, y, z, w]: readonly number[] = [0, 0, 0, 1],
  [sx, sy, sz]: readonly number[] = [1, 1, 1],
): Matrix {
  // A quantised quaternion is not quite of unit length.
  const s = 2 / (x * x + y * y + z * z + w * w || 1);
  // prettier-ignore
  return [
    (1 - s * (y * y + z * z)) * sx, s * (x * y + z * w) * sx, s * (x * z - y * w) * sx, 0,
    s * (x * y - z * w) * sy, (1 - s * (x * x + z * z)) * sy, s * (y * z + x * w) * sy, 0,
    s * (x * z + y * w) * sz, s * (y * z - x * w) * sz, (1 - s * (x * x + y * y)) * sz, 0,
    tx, ty, tz, 1,
  ];
}

export function scaling(factor: number): Matrix {
  return compose(undefined, undefined, [factor, factor, factor]);
}

export function isMirrored(m: Matrix): boolean {
  const determinant =
    m[0] * (m[5] * m[10] - m[6] * m[9]) -
    m[4] * (m[1] * m[10] - m[2] * m[9]) +
    m[8] * (m[1] * m[6] - m[2] * m[5]);
  return determinant < 0;
}

export function originOf(m: Matrix): Vector3Like {
  return { x: m[12], y: m[13], z: m[14] };
}

export function transformPositions(m: Matrix, positions: ArrayLike<number>): Float32Array {
  const moved = new Float32Array(positions.length);
  for (let i = 0; i < positions.length; i += 3) {
    for (let axis = 0; axis < 3; axis++) {
      moved[i + axis] =
        m[axis] * positions[i] +
        m[4 + axis] * positions[i + 1] +
        m[8 + axis] * positions[i + 2] +
        m[12 + axis];
    }
  }
  return moved;
}

// From the ways that vertices are joined in a file to plain lists of triangles and line segments.
import earcut from "earcut";

/** The vertices from `start` up to `end`, for a mesh that has no indices. */
export function sequence(start: number, end: number): Uint32Array {
  return new Uint32Array(Math.max(0, end - start)).map((_, i) => start + i);
}

export function trianglesOfStrip(strip: ArrayLike<number>): number[] {
  const indices: number[] = [];
  for (let i = 0; i + 2 < strip.length; i++)
    indices.push(strip[i], strip[i + 1 + (i % 2)], strip[i + 2 - (i % 2)]);
  return indices;
}

export function trianglesOfFan(fan: ArrayLike<number>): number[] {
  const indices: number[] = [];
  for (let i = 1; i + 1 < fan.length; i++) indices.push(fan[0], fan[i], fan[i + 1]);
  return indices;
}

export function segmentsOfStrip(strip: ArrayLike<number>): number[] {
  const indices: number[] = [];
  for (let i = 0; i + 1 < strip.length; i++) indices.push(strip[i], strip[i + 1]);
  return indices;
}

/** The polygon may be concave. Its triangles face the way that it does. */
export function trianglesOfPolygon(
  positions: ArrayLike<number>,
  corners: readonly number[],
): readonly number[] {
  if (corners.length === 3) return corners;
  const flat = flatten(positions, corners);
  const turn = (a: number, b: number, c: number): number =>
    (flat[2 * b] - flat[2 * a]) * (flat[2 * c + 1] - flat[2 * a + 1]) -
    (flat[2 * b + 1] - flat[2 * a + 1]) * (flat[2 * c] - flat[2 * a]);
  // A fan is what other readers make of a convex face, which matters when the face is not quite flat.
  if (corners.every((_, i) => i < 2 || turn(0, i - 1, i) >= 0)) return trianglesOfFan(corners);
  const ears = earcut(flat);
  const indices: number[] = [];
  for (let i = 0; i < ears.length; i += 3) {
    const [a, b, c] = ears.slice(i, i + 3);
    indices.push(...(turn(a, b, c) >= 0 ? [a, b, c] : [a, c, b]).map((corner) => corners[corner]));
  }
  return indices;
}

/** Two coordinates for each corner, seen along the axis nearest to Newell's normal, so that they run anticlockwise. */
function flatten(positions: ArrayLike<number>, corners: readonly number[]): number[] {
  const at = (corner: number, axis: number): number => positions[3 * corner + (axis % 3)];
  const normal = [0, 1, 2].map((axis) =>
    corners.reduce((sum, from, i) => {
      const to = corners[(i + 1) % corners.length];
      return sum + (at(from, axis + 1) - at(to, axis + 1)) * (at(from, axis + 2) + at(to, axis + 2));
    }, 0),
  );
  const sizes = normal.map(Math.abs);
  const axis = sizes.indexOf(Math.max(...sizes));
  const flat: number[] = [];
  for (const corner of corners)
    flat.push(at(corner, axis + 1) * Math.sign(normal[axis]), at(corner, axis + 2));
  return flat;
}

/** Returns the vertices that are used, and renumbers `indices` in place. */
export function compact(all: ArrayLike<number>, indices: Uint32Array): number[] {
  const numbers = new Map<number, number>();
  const positions: number[] = [];
  indices.forEach((index, i) => {
    if (!numbers.has(index)) {
      numbers.set(index, numbers.size);
      positions.push(all[3 * index], all[3 * index + 1], all[3 * index + 2]);
    }
    indices[i] = numbers.get(index)!;
  });
  return positions;
}

// Measures a level's triangles with rays, at places where the bake may have kept no floor.
import { atan2, hypot } from "../../core/maths.js";
import type { Point } from "../../core/point.js";
import type { Bake } from "../../space/layered/bake.js";
import { aimRay, createRay, hitsNearest, startRay } from "../../space/layered/ray-cast.js";
import type { IndexedTriangles } from "../scene.js";

interface Hit {
  /** In metres from the ray's start. */
  readonly length: number;
  /** That of the triangle, in radians from level. */
  readonly slope: number;
}

/** What a ray first meets on its way from a point along (dx, dy, dz), whether that can be seen through or not. */
export type Probe = (from: Point, dx: number, dy: number, dz: number) => Hit | undefined;

export function createProbe({ opaque, seeThrough }: Bake): Probe {
  const ray = createRay();
  return ({ x, y, z }, dx, dy, dz) => {
    startRay(ray, x, y, z!);
    aimRay(ray, x + dx, y + dy, z! + dz);
    const mesh = [opaque, seeThrough].filter((each) => hitsNearest(each, ray)).at(-1);
    return mesh && { length: ray.share * hypot(hypot(dx, dy), dz), slope: slopeOf(mesh, ray.triangle) };
  };
}

export function above({ x, y, z }: Point, height: number): Point {
  return { x, y, z: z! + height };
}

function slopeOf(mesh: IndexedTriangles, triangle: number): number {
  const [x, y, z] = normalOf(mesh, triangle);
  return atan2(hypot(x, y), Math.abs(z));
}

/** Its length is twice the triangle's area. */
export function normalOf({ positions: p, indices }: IndexedTriangles, triangle: number): number[] {
  const [a, b, c] = [3 * indices[3 * triangle], 3 * indices[3 * triangle + 1], 3 * indices[3 * triangle + 2]];
  const cross = (u: number, v: number): number =>
    (p[b + u] - p[a + u]) * (p[c + v] - p[a + v]) - (p[b + v] - p[a + v]) * (p[c + u] - p[a + u]);
  return [cross(1, 2), cross(2, 0), cross(0, 1)];
}

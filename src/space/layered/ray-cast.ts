// Where a segment meets triangles or an upright box. Both sides of a triangle stop it.
import type { Bvh, Prism } from "./bake.js";

/** A segment from (x, y, z), along (dx, dy, dz). It is reused, because engines allocate for floats that are passed in calls. */
export interface Ray {
  x: number;
  y: number;
  z: number;
  dx: number;
  dy: number;
  dz: number;
  /** The share of it that is clear, as far as is known. */
  share: number;
  /** The triangle that last stopped a ray. It often stops the next one too, and so is tried first. */
  triangle: number;
}

/** Triangles overlap by this share of their size, so that no ray slips between two. */
const OVERLAP = 1e-7;
/** Whatever is within this share of a segment's ends does not stop it. */
const END = 1e-5;
const NEARLY_ZERO = 1e-30;

export function createRay(): Ray {
  return { x: 0.5, y: 0.5, z: 0.5, dx: 0.5, dy: 0.5, dz: 0.5, share: 0.5, triangle: 0 };
}

export function startRay(ray: Ray, x: number, y: number, z: number): void {
  ray.x = x;
  ray.y = y;
  ray.z = z;
}

/** Keeps its start, and gives it a new end. */
export function aimRay(ray: Ray, x: number, y: number, z: number): void {
  ray.dx = x - ray.x;
  ray.dy = y - ray.y;
  ray.dz = z - ray.z;
  ray.share = 1 - END;
}

export function hitsAny(bvh: Bvh, ray: Ray): boolean {
  return (
    (3 * ray.triangle < bvh.indices.length && hitsTriangle(bvh, ray.triangle, ray)) || trace(bvh, ray, true)
  );
}

/** Leaves the nearest hit in `ray.share`. */
export function hitsNearest(bvh: Bvh, ray: Ray): boolean {
  return trace(bvh, ray, false);
}

function trace(bvh: Bvh, ray: Ray, stopsAtFirst: boolean): boolean {
  const { boxes, skips, firsts } = bvh;
  const { x, y, z } = ray;
  const overX = 1 / (ray.dx || NEARLY_ZERO);
  const overY = 1 / (ray.dy || NEARLY_ZERO);
  const overZ = 1 / (ray.dz || NEARLY_ZERO);
  // Where in a box's six numbers the ray enters it on each axis.
  const nearX = overX < 0 ? 3 : 0;
  const nearY = overY < 0 ? 4 : 1;
  const nearZ = overZ < 0 ? 5 : 2;
  let isHit = false;
  for (let node = 0; node < skips.length;) {
    const box = 6 * node;
    const enterX = (boxes[box + nearX] - x) * overX;
    const enterY = (boxes[box + nearY] - y) * overY;
    const enterZ = (boxes[box + nearZ] - z) * overZ;
    const leaveX = (boxes[box + 3 - nearX] - x) * overX;
    const leaveY = (boxes[box + 5 - nearY] - y) * overY;
    const leaveZ = (boxes[box + 7 - nearZ] - z) * overZ;
    const { share } = ray;
    // One branch for all twelve comparisons, since a processor can predict none of them.
    const misses =
      +(enterX > leaveY) | +(enterX > leaveZ) | +(enterY > leaveX) | +(enterY > leaveZ) |
      +(enterZ > leaveX) | +(enterZ > leaveY) | +(enterX > share) | +(enterY > share) | +(enterZ > share) |
      +(leaveX < 0) | +(leaveY < 0) | +(leaveZ < 0); // prettier-ignore
    if (misses) {
      node = skips[node];
      continue;
    }
    for (let triangle = firsts[node++]; triangle < firsts[node]; triangle++) {
      if (!hitsTriangle(bvh, triangle, ray)) continue;
      ray.triangle = triangle;
      if (stopsAtFirst) return true;
      isHit = true;
    }
  }
  return isHit;
}

/** The test of Möller and Trumbore. A hit shortens `ray.share`. */
function hitsTriangle({ positions, indices }: Bvh, triangle: number, ray: Ray): boolean {
  const a = 3 * indices[3 * triangle];
  const b = 3 * indices[3 * triangle + 1];
  const c = 3 * indices[3 * triangle + 2];
  const abX = positions[b] - positions[a];
  const abY = positions[b + 1] - positions[a + 1];
  const abZ = positions[b + 2] - positions[a + 2];
  const acX = positions[c] - positions[a];
  const acY = positions[c + 1] - positions[a + 1];
  const acZ = positions[c + 2] - positions[a + 2];
  const { dx, dy, dz } = ray;
  const pX = dy * acZ - dz * acY;
  const pY = dz * acX - dx * acZ;
  const pZ = dx * acY - dy * acX;
  const scale = 1 / (abX * pX + abY * pY + abZ * pZ);
  const toX = ray.x - positions[a];
  const toY = ray.y - positions[a + 1];
  const toZ = ray.z - positions[a + 2];
  const u = (toX * pX + toY * pY + toZ * pZ) * scale;
  if (!(u >= -OVERLAP && u <= 1 + OVERLAP)) return false;
  const qX = toY * abZ - toZ * abY;
  const qY = toZ * abX - toX * abZ;
  const qZ = toX * abY - toY * abX;
  const v = (dx * qX + dy * qY + dz * qZ) * scale;
  const share = (acX * qX + acY * qY + acZ * qZ) * scale;
  if (!(v >= -OVERLAP && u + v <= 1 + OVERLAP && share > END && share < ray.share)) return false;
  ray.share = share;
  return true;
}

/** A hit shortens `ray.share`. A segment that starts or ends inside the box is not stopped, so a door can be seen. */
export function hitsPrism({ x, y, cos, sin, halfLength, halfWidth, bottom, top }: Prism, ray: Ray): boolean {
  const across = (ray.y - y) * cos - (ray.x - x) * sin;
  const overAcross = 1 / (ray.dy * cos - ray.dx * sin || NEARLY_ZERO);
  const spanAcross = halfWidth * Math.abs(overAcross);
  const middle = -across * overAcross;
  if (middle - spanAcross >= 1 || middle + spanAcross <= 0) return false;
  const along = (ray.x - x) * cos + (ray.y - y) * sin;
  const overAlong = 1 / (ray.dx * cos + ray.dy * sin || NEARLY_ZERO);
  const spanAlong = halfLength * Math.abs(overAlong);
  const overZ = 1 / (ray.dz || NEARLY_ZERO);
  const atBottom = (bottom - ray.z) * overZ;
  const atTop = (top - ray.z) * overZ;
  const enter = Math.max(middle - spanAcross, -along * overAlong - spanAlong, Math.min(atBottom, atTop));
  const leave = Math.min(middle + spanAcross, -along * overAlong + spanAlong, Math.max(atBottom, atTop));
  if (enter > leave || enter <= 0 || leave >= 1 || enter >= ray.share) return false;
  ray.share = enter;
  return true;
}

// The nearest point, as seen from above, of the triangles that lie between two heights.
import { clamp, hypot, lerp } from "../../core/maths.js";
import type { Point } from "../../core/point.js";
import type { Bvh } from "../../space/layered/bake.js";

/** It is null if there is none within `reach`. */
export function nearestSolid(
  meshes: readonly Bvh[],
  { x, y }: Point,
  bottom: number,
  top: number,
  reach: number,
): Point | null {
  let nearest: Point | null = null;
  for (const { boxes, skips, firsts, positions, indices } of meshes) {
    for (let node = 0; node < skips.length;) {
      const box = 6 * node;
      const isNear =
        boxes[box] < x + reach && boxes[box + 3] > x - reach &&
        boxes[box + 1] < y + reach && boxes[box + 4] > y - reach &&
        boxes[box + 2] < top && boxes[box + 5] > bottom; // prettier-ignore
      if (!isNear) {
        node = skips[node];
        continue;
      }
      for (let triangle = firsts[node++]; triangle < firsts[node]; triangle++) {
        const corners = clipTriangle(positions, indices, triangle, bottom, top);
        for (let i = 0; i < corners.length; i += 2) {
          const next = (i + 2) % corners.length;
          const [dx, dy] = [corners[next] - corners[i], corners[next + 1] - corners[i + 1]];
          const share = clamp(
            ((x - corners[i]) * dx + (y - corners[i + 1]) * dy) / (dx * dx + dy * dy || 1),
            0,
            1,
          );
          const away = hypot(corners[i] + dx * share - x, corners[i + 1] + dy * share - y);
          if (away >= reach) continue;
          reach = away;
          nearest = { x: corners[i] + dx * share, y: corners[i + 1] + dy * share };
        }
      }
    }
  }
  return nearest;
}

/** The x and y of each corner of the part of a triangle that is between two heights. */
function clipTriangle(
  positions: Float32Array,
  indices: Uint32Array,
  triangle: number,
  bottom: number,
  top: number,
): number[] {
  const corners: number[] = [];
  for (let corner = 0; corner < 3; corner++) {
    const a = 3 * indices[3 * triangle + corner];
    const b = 3 * indices[3 * triangle + ((corner + 1) % 3)];
    const [from, to] = [positions[a + 2], positions[b + 2]];
    if (Math.max(from, to) < bottom || Math.min(from, to) > top) continue;
    for (let end = 0; end < 2; end++) {
      const share = from === to ? end : (clamp(end ? to : from, bottom, top) - from) / (to - from);
      corners.push(lerp(positions[a], positions[b], share), lerp(positions[a + 1], positions[b + 1], share));
    }
  }
  return corners;
}

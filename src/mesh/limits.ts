// A 3D file has the same limits on its size and nesting as any other level: see levels/limits.ts.
import { refuseAt } from "../levels/files/place.js";

const MOST_TRIANGLES = 2_000_000;
const MOST_VERTICES = 3 * MOST_TRIANGLES;
const MOST_NODES = 500_000;

const REMEDY = "Export a simpler version, such as its collision meshes, or split it into smaller levels.";

/** Each instance of a mesh counts. */
export function checkTriangleCount(place: string, count: number): void {
  checkCount(place, count, MOST_TRIANGLES, "triangles");
}

export function checkVertexCount(place: string, count: number): void {
  checkCount(place, count, MOST_VERTICES, "vertices");
}

export function checkNodeCount(place: string, count: number): void {
  checkCount(place, count, MOST_NODES, "nodes and instances");
}

function checkCount(place: string, count: number, most: number, things: string): void {
  if (count <= most) return;
  refuseAt(place, `It has more than ${most.toLocaleString("en")} ${things}, which is the limit. ${REMEDY}`);
}

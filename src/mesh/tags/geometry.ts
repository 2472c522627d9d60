// Checks triangles, moves them into the level's space and joins them.
import { InputError, quote, refuse } from "../../core/input-error.js";
import { isMirrored, type Matrix, transformPositions } from "../matrix.js";
import { compact, sequence } from "../read/topology.js";
import type { IndexedTriangles, Lines, Triangles, Vector3Like } from "../scene.js";

/** How far outside its meshes a node's origin may be and still say where the thing is, in metres. */
const ORIGIN_REACH = 0.25;

/** `corners` is 3 for triangles and 2 for lines. */
export function checkShape({ positions, indices }: Triangles, corners: number): void {
  if (!isList(positions)) refuse("positions", "an array or a typed array of numbers", positions);
  if (indices !== undefined && !isList(indices))
    refuse("indices", "an array or a typed array of numbers", indices);
  const step = indices ? 3 : 3 * corners;
  if (positions.length % step !== 0)
    refuse("The length of positions", `a multiple of ${step}`, positions.length);
  if (indices && indices.length % corners !== 0)
    refuse("The length of indices", `a multiple of ${corners}`, indices.length);
  for (let i = 0; i < positions.length; i++) {
    if (!Number.isFinite(positions[i]))
      refuseMesh(`Vertex ${Math.floor(i / 3)} has ${quote(positions[i])} for a coordinate`);
  }
  const vertices = positions.length / 3;
  for (let i = 0; indices && i < indices.length; i++) {
    if (Number.isInteger(indices[i]) && indices[i] >= 0 && indices[i] < vertices) continue;
    refuseMesh(`Index ${i} is ${quote(indices[i])}, but there are ${vertices} vertices`);
  }
}

export function countTriangles({ positions, indices }: Triangles): number {
  return Math.floor(indices ? indices.length / 3 : positions.length / 9);
}

/** Keeps only the vertices that are used, since meshes may share a list of them and a stray one would stretch the level. */
export function placeTriangles(mesh: Triangles, matrix: Matrix): IndexedTriangles {
  const indices = mesh.indices ? Uint32Array.from(mesh.indices) : sequence(0, mesh.positions.length / 3);
  const isSparse = mesh.positions.length > 3 * indices.length;
  const used =
    isSparse || hasUnused(indices, mesh.positions.length / 3)
      ? compact(mesh.positions, indices)
      : mesh.positions;
  const positions = transformPositions(matrix, used);
  if (!positions.every(Number.isFinite)) refuseMesh("A vertex is too far from the origin to be a number");
  if (isMirrored(matrix)) {
    for (let i = 0; i < indices.length; i += 3)
      [indices[i + 1], indices[i + 2]] = [indices[i + 2], indices[i + 1]];
  }
  return { positions, indices };
}

function hasUnused(indices: Uint32Array, vertices: number): boolean {
  const isUsed = new Uint8Array(vertices);
  for (const index of indices) isUsed[index] = 1;
  return isUsed.includes(0);
}

export function joinTriangles(meshes: readonly IndexedTriangles[]): IndexedTriangles {
  const positions = new Float32Array(meshes.reduce((sum, mesh) => sum + mesh.positions.length, 0));
  const indices = new Uint32Array(meshes.reduce((sum, mesh) => sum + mesh.indices.length, 0));
  let [vertices, corners] = [0, 0];
  for (const mesh of meshes) {
    positions.set(mesh.positions, 3 * vertices);
    for (const index of mesh.indices) indices[corners++] = vertices + index;
    vertices += mesh.positions.length / 3;
  }
  return { positions, indices };
}

/** An OBJ file has no origins, and applying a transform in Blender moves the origin to that of the scene. */
export function anchorOf(origin: Vector3Like, vertices: Float32Array): Vector3Like {
  const min = [Infinity, Infinity, Infinity];
  const max = [-Infinity, -Infinity, -Infinity];
  vertices.forEach((value, i) => {
    min[i % 3] = Math.min(min[i % 3], value);
    max[i % 3] = Math.max(max[i % 3], value);
  });
  const isNear = [origin.x, origin.y, origin.z].every(
    (value, axis) => value >= min[axis] - ORIGIN_REACH && value <= max[axis] + ORIGIN_REACH,
  );
  return isNear ? origin : { x: (min[0] + max[0]) / 2, y: min[1], z: (min[2] + max[2]) / 2 };
}

/** The corners of a line in order, from one end. Its segments may be in any order, and may repeat their vertices. */
export function cornersOfLine({ positions, indices }: Lines, matrix: Matrix): Vector3Like[] {
  const placed = transformPositions(matrix, positions);
  const corners = new Map<string, { point: Vector3Like; neighbours: string[] }>();
  const keys = Array.from(indices, (index) => {
    const [x, y, z] = placed.subarray(3 * index, 3 * index + 3);
    const key = `${x},${y},${z}`;
    if (!corners.has(key)) corners.set(key, { point: { x, y, z }, neighbours: [] });
    return key;
  });
  keys.forEach((key, i) => corners.get(key)!.neighbours.push(keys[i ^ 1]));
  const walked = new Set<string>();
  let key: string | undefined = keys.find((key) => corners.get(key)!.neighbours.length === 1) ?? keys[0];
  while (key !== undefined) {
    walked.add(key);
    key = corners.get(key)!.neighbours.find((next) => !walked.has(next));
  }
  return [...walked].map((key) => corners.get(key)!.point);
}

/** The eight corners of a box. */
export function boxCorners(min: readonly number[], max: readonly number[]): number[] {
  return Array.from({ length: 24 }, (_, i) => ((Math.floor(i / 3) >> (i % 3)) & 1 ? max : min)[i % 3]);
}

function isList(value: unknown): boolean {
  return Array.isArray(value) || (ArrayBuffer.isView(value) && "length" in value);
}

function refuseMesh(cause: string): never {
  throw new InputError(`${cause}. Repair or remove the mesh.`);
}

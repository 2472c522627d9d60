// Reads a three.js scene by the shape of its objects, so that Earshot does not depend on three.js.
import { refuse } from "../../core/input-error.js";
import type { Properties } from "../../levels/level.js";
import { checkNesting } from "../../levels/limits.js";
import { checkNodeCount, checkTriangleCount } from "../limits.js";
import { type Matrix, multiply } from "../matrix.js";
import type { Lines, MeshNode, MeshScene } from "../scene.js";
import { segmentsOfStrip, sequence } from "./topology.js";

const PLACE = "The scene";

/** Any three.js `Object3D` is one. */
export interface Object3DLike {
  readonly name: string;
  readonly userData: Properties;
  readonly children: readonly Object3DLike[];
  readonly matrixWorld: { readonly elements: ArrayLike<number> };
  /** `sceneOf` calls this, so the matrices need not be up to date. */
  updateWorldMatrix(updateParents: boolean, updateChildren: boolean): void;
}

type Flag = "Mesh" | "SkinnedMesh" | "InstancedMesh" | "BatchedMesh" | "Bone" | "Group" | "LOD" | "Camera";
type OtherFlag = "Line" | "LineSegments" | "Light" | "PointLight" | "SpotLight";

interface ThreeObject extends Object3DLike, Partial<Record<`is${Flag | OtherFlag}`, boolean>> {
  readonly type?: string;
  readonly children: readonly ThreeObject[];
  readonly geometry?: Geometry;
  readonly distance?: number;
  readonly levels?: readonly { readonly object: ThreeObject }[];
}

interface InstancedMesh extends ThreeObject {
  readonly count: number;
  readonly instanceMatrix: { readonly array: Float32Array };
}

interface BatchedMesh extends ThreeObject {
  readonly instanceCount: number;
  readonly maxInstanceCount: number;
  getGeometryIdAt(instance: number): number;
  getGeometryRangeAt(geometry: number): Range;
  getMatrixAt(instance: number, target: { fromArray(array: Float32Array, offset: number): Matrix }): Matrix;
}

interface Geometry {
  readonly attributes: { readonly position?: Attribute };
  readonly index: Attribute | null;
  readonly drawRange: Range;
  readonly isInstancedBufferGeometry?: boolean;
}

interface Range {
  readonly start: number;
  readonly count: number;
}

/** Its getters undo interleaving and normalisation. */
interface Attribute extends Record<"getX" | "getY" | "getZ", (index: number) => number> {
  readonly count: number;
}

/**
 * An object and all that is under it, in world space. An invisible mesh counts, because collision meshes are often
 * invisible: set `userData.ignore` to leave one out. Skinned meshes, sprites, points and helpers are left out.
 */
export function sceneOf(root: Object3DLike): MeshScene {
  if (typeof root?.updateWorldMatrix !== "function") {
    refuse(PLACE, "a three.js Object3D, such as the `scene` of what GLTFLoader gives", root);
  }
  root.updateWorldMatrix(true, true);
  const shapes = new Map<Geometry, Lines>();

  function meshOf({ geometry }: ThreeObject): Lines {
    if (!shapes.has(geometry!)) shapes.set(geometry!, readRange(geometry!, geometry!.drawRange, 3));
    return shapes.get(geometry!)!;
  }

  function nodesOf(object: ThreeObject, depth: number): MeshNode[] {
    checkNesting(PLACE, depth);
    const matrix = Array.from(object.matrixWorld.elements);
    const node: MeshNode = { ...labelOf(object), matrix, meshes: [], children: [] };
    if (object.isBone || object.type?.endsWith("Helper")) return [{ ...node, isOther: true }];
    const primitives = object.children.filter((child) => isPrimitiveOf(object, child));
    // The other levels of detail are the same thing again.
    const skipped = new Set([
      ...primitives,
      ...(object.isLOD ? object.levels!.slice(1) : []).map((level) => level.object),
    ]);
    const children = object.children.flatMap((child) =>
      skipped.has(child) ? [] : nodesOf(child, depth + 1),
    );
    if (object.isInstancedMesh || object.isBatchedMesh) {
      const instances = object.isBatchedMesh
        ? instancesOfBatch(object as BatchedMesh)
        : instancesOf(object as InstancedMesh, meshOf(object));
      const copies = instances.map(([local, mesh]) => ({
        ...node,
        matrix: multiply(matrix, local),
        meshes: [mesh],
      }));
      return [...copies, ...children];
    }
    const meshes = [object, ...primitives].filter(isSolid).map(meshOf);
    const lines = object.isLine ? [linesOf(object)] : [];
    const light =
      object.isPointLight || object.isSpotLight ? { range: object.distance || undefined } : undefined;
    const holdsSomething = Boolean(object.geometry ?? object.isCamera ?? object.isLight);
    const isOther = holdsSomething && !light && meshes.length + lines.length === 0;
    const properties = { ...primitives.at(0)?.userData, ...node.properties };
    return [{ ...node, properties, meshes, lines, light, isOther, children }];
  }

  return { nodes: nodesOf(root, 0), properties: labelOf(root).properties };
}

/** GLTFLoader strips dots and spaces from a name, numbers a repeated one, and keeps the original in `userData.name`. */
function labelOf({ name, userData }: ThreeObject): Pick<MeshNode, "name" | "properties"> {
  const { name: original, ...properties } = userData;
  const isOriginal =
    typeof original === "string" && name.startsWith(original.replace(/\s/g, "_").replace(/[[\].:/]/g, ""));
  return isOriginal ? { name: original, properties } : { name, properties: { ...userData } };
}

/** GLTFLoader makes a node with several materials into a group, with a mesh for each that is not a node of the file. */
function isPrimitiveOf(parent: ThreeObject, child: ThreeObject): boolean {
  if (!parent.isGroup || parent.userData.name === undefined || child.userData.name !== undefined)
    return false;
  const isPlain =
    isSolid(child) && !child.isInstancedMesh && !child.isBatchedMesh && child.children.length === 0;
  // Each has the extras of the file's mesh.
  const shared = parent.children[0].userData;
  const hasOwnProperties = Object.entries(child.userData).some(([key, value]) => value !== shared[key]);
  const { elements } = parent.matrixWorld;
  return (
    isPlain &&
    !hasOwnProperties &&
    Array.from(child.matrixWorld.elements).every((value, i) => value === elements[i])
  );
}

/** A shader places the copies of an instanced geometry, such as grass or a thick line, so their positions are unknown. */
function isSolid({ isMesh, isSkinnedMesh, geometry }: ThreeObject): boolean {
  return isMesh === true && !isSkinnedMesh && !geometry!.isInstancedBufferGeometry;
}

function instancesOf({ count, instanceMatrix }: InstancedMesh, mesh: Lines): [Matrix, Lines][] {
  checkNodeCount(PLACE, count);
  checkTriangleCount(PLACE, (count * mesh.indices.length) / 3);
  return Array.from({ length: count }, (_, i) => [instanceMatrix.array.subarray(16 * i, 16 * i + 16), mesh]);
}

function instancesOfBatch(batch: BatchedMesh): [Matrix, Lines][] {
  const meshes = new Map<number, Lines>();
  const instances: [Matrix, Lines][] = [];
  for (let i = 0; i < batch.maxInstanceCount && instances.length < batch.instanceCount; i++) {
    let id: number;
    try {
      id = batch.getGeometryIdAt(i);
    } catch {
      // Throwing is the only way in which three.js tells that an instance was deleted.
      continue;
    }
    if (!meshes.has(id)) meshes.set(id, readRange(batch.geometry!, batch.getGeometryRangeAt(id), 3));
    instances.push([
      batch.getMatrixAt(i, { fromArray: (array, at) => array.subarray(at, at + 16) }),
      meshes.get(id)!,
    ]);
  }
  return instances;
}

function linesOf({ geometry, isLineSegments }: ThreeObject): Lines {
  const { positions, indices } = readRange(geometry!, geometry!.drawRange, isLineSegments ? 2 : 1);
  return { positions, indices: isLineSegments ? indices : segmentsOfStrip(indices) };
}

/** The whole primitives of `corners` vertices that are in a range, with only the span of vertices that they use. */
function readRange(
  { attributes: { position }, index }: Geometry,
  { start, count }: Range,
  corners: number,
): Lines {
  if (!position) return { positions: [], indices: [] };
  const length = Math.max(0, Math.min(count, (index ?? position).count - start));
  checkTriangleCount(PLACE, Math.floor(length / 3));
  const used = sequence(start, start + length - (length % corners)).map((i) => (index ? index.getX(i) : i));
  const first = used.reduce((least, i) => Math.min(least, i), position.count);
  const end = Math.min(
    position.count,
    used.reduce((most, i) => Math.max(most, i + 1), first),
  );
  const positions = new Float64Array(3 * (end - first));
  for (let i = first; i < end; i++)
    positions.set([position.getX(i), position.getY(i), position.getZ(i)], 3 * (i - first));
  return { positions, indices: used.map((i) => i - first) };
}

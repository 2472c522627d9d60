// glTF and GLB. The nodes are read from the JSON, because glTF-Transform takes a node's matrix apart with arithmetic
// that differs between engines, and because the limits must be checked before anything is decoded.
import { checkNesting } from "../../../levels/limits.js";
import type { Properties } from "../../../levels/level.js";
import { isRecord } from "../../../levels/files/schema.js";
import { checkNodeCount, checkTriangleCount } from "../../limits.js";
import { compose, IDENTITY, type Matrix, multiply } from "../../matrix.js";
import type { Lines, MeshNode, MeshScene } from "../../scene.js";
import type { MeshFile } from "../mesh-file.js";
import { segmentsOfStrip, sequence, trianglesOfFan, trianglesOfStrip } from "../topology.js";
import { type Container, openContainer } from "./container.js";
import { decodeAccessors, type ValuesOf } from "./decode.js";
import { type GltfNode, type GltfPrimitive, INSTANCING, itemOf, LIGHTS, refuseDamaged } from "./schema.js";

const MODE = { points: 0, lines: 1, lineLoop: 2, lineStrip: 3, triangles: 4, strip: 5, fan: 6 } as const;
const INSTANCE_TYPES = { TRANSLATION: "VEC3", ROTATION: "VEC4", SCALE: "VEC3" } as const;

/** A node of the scene, before its meshes are decoded. */
interface Outline {
  readonly node: MeshNode;
  readonly primitives: readonly GltfPrimitive[];
  /** The accessors of the instances' translations, rotations and scales. */
  readonly instances:
    { readonly count: number; readonly accessors: readonly (number | undefined)[] } | undefined;
  readonly children: readonly Outline[];
}

export async function readGltf(source: MeshFile): Promise<MeshScene> {
  const container = openContainer(source);
  const { file, json } = container;
  const scene = json.scenes.length > 0 ? itemOf(file, "scene", json.scenes, json.scene ?? 0) : undefined;
  const { roots, all } = outlineNodes(container, scene?.nodes ?? parentless(json.nodes));
  checkCounts(container, all);
  const primitives = [...new Set(all.flatMap(({ primitives }) => primitives))];
  const others = all
    .flatMap(({ instances }) => instances?.accessors ?? [])
    .filter((index) => index !== undefined);
  const valuesOf = await decodeAccessors(container, primitives, others, source.draco);
  const shapes = new Map(primitives.map((primitive) => [primitive, shapeOf(file, primitive, valuesOf)]));

  function nodesOf({ node, primitives, instances, children: outlines }: Outline): MeshNode[] {
    const meshes = primitives
      .filter(({ mode }) => mode >= MODE.triangles)
      .map((primitive) => shapes.get(primitive)!);
    const lines = primitives
      .filter(({ mode }) => mode < MODE.triangles)
      .map((primitive) => shapes.get(primitive)!);
    const children = outlines.flatMap(nodesOf);
    if (!instances) return [{ ...node, meshes, lines, children }];
    const copies = Array.from({ length: instances.count }, (_, i) => {
      const [translation, rotation, scale] = instances.accessors.map((accessor, part) => {
        const size = part === 1 ? 4 : 3;
        return accessor === undefined
          ? undefined
          : Array.from({ length: size }, (_, j) => valuesOf(accessor)[size * i + j]);
      });
      return { ...node, meshes, matrix: multiply(node.matrix, compose(translation, rotation, scale)) };
    });
    return [...copies, ...children];
  }
  return { nodes: roots.flatMap(nodesOf), properties: mergeExtras(json, scene) };
}

function parentless(nodes: readonly GltfNode[]): number[] {
  const children = new Set(nodes.flatMap((node) => node.children));
  return [...nodes.keys()].filter((index) => !children.has(index));
}

function outlineNodes(
  container: Container,
  indices: readonly number[],
): { roots: Outline[]; all: Outline[] } {
  const { file, json } = container;
  const bones = new Set(json.skins.flatMap(({ joints }) => joints));
  const seen = new Set<number>();
  const all: Outline[] = [];

  function outline(index: number, parent: Matrix, depth: number): Outline {
    const def = itemOf(file, "node", json.nodes, index);
    if (seen.has(index)) refuseDamaged(file, `node ${index} is its own ancestor, or has two parents`);
    seen.add(index);
    checkNesting(file, depth);
    const matrix = multiply(parent, def.matrix ?? compose(def.translation, def.rotation, def.scale));
    const mesh = def.mesh === undefined ? undefined : itemOf(file, "mesh", json.meshes, def.mesh);
    const lightIndex = def.extensions?.[LIGHTS]?.light;
    const source =
      lightIndex === undefined
        ? undefined
        : itemOf(file, "light", json.extensions?.[LIGHTS]?.lights ?? [], lightIndex);
    const light = source && source.type !== "directional" ? { range: source.range || undefined } : undefined;
    // A skinned mesh is a character, and so is whatever its bones carry.
    const isBone = bones.has(index);
    const drawn = isBone || def.skin !== undefined ? [] : (mesh?.primitives ?? []);
    const primitives = drawn.filter(
      ({ mode, attributes }) => mode !== MODE.points && attributes.POSITION !== undefined,
    );
    const isOther =
      !light && primitives.length === 0 && (isBone || (mesh ?? source ?? def.camera) !== undefined);
    const name = def.name || (mesh?.name ?? "");
    const result = {
      node: {
        name,
        properties: mergeExtras(mesh, source, def),
        matrix,
        meshes: [],
        light,
        isOther,
        children: [],
      },
      primitives,
      instances: primitives.length > 0 ? instancesOf(container, def) : undefined,
      children: isBone ? [] : def.children.map((child) => outline(child, matrix, depth + 1)),
    };
    all.push(result);
    return result;
  }
  return { roots: indices.map((index) => outline(index, IDENTITY, 0)), all };
}

function instancesOf(container: Container, node: GltfNode): Outline["instances"] {
  const attributes = node.extensions?.[INSTANCING]?.attributes;
  if (!attributes) return undefined;
  const parts = Object.entries(INSTANCE_TYPES);
  const counts = parts.flatMap(([name, type]) =>
    name in attributes ? countOf(container, attributes[name], type) : [],
  );
  if (counts.length === 0) return undefined;
  return { count: Math.min(...counts), accessors: parts.map(([name]) => attributes[name]) };
}

function countOf({ file, json }: Container, index: number, type: string): number {
  const accessor = itemOf(file, "accessor", json.accessors, index);
  if (accessor.type !== type)
    refuseDamaged(file, `accessor ${index} is a ${accessor.type} where a ${type} is needed`);
  return accessor.count;
}

/** A line's segments count as triangles do, since they too take time and memory to read. */
function checkCounts(container: Container, outlines: readonly Outline[]): void {
  let [triangles, nodes] = [0, 0];
  for (const { primitives, instances } of outlines) {
    const copies = instances?.count ?? 1;
    for (const { attributes, indices, mode } of primitives) {
      const vertices = countOf(container, attributes.POSITION!, "VEC3");
      const corners = indices === undefined ? vertices : countOf(container, indices, "SCALAR");
      triangles +=
        Math.max(1, copies) * (mode > MODE.triangles ? Math.max(0, corners - 2) : Math.floor(corners / 3));
    }
    checkTriangleCount(container.file, triangles);
    checkNodeCount(container.file, (nodes += copies));
  }
}

function shapeOf(file: string, { attributes, indices, mode }: GltfPrimitive, valuesOf: ValuesOf): Lines {
  const positions = valuesOf(attributes.POSITION!);
  const corners = indices === undefined ? sequence(0, positions.length / 3) : valuesOf(indices);
  if (mode === MODE.triangles && corners.length % 3 !== 0) {
    refuseDamaged(file, `a mesh of triangles has ${corners.length} corners, which is not a multiple of 3`);
  }
  if (mode === MODE.strip) return { positions, indices: trianglesOfStrip(corners) };
  if (mode === MODE.fan) return { positions, indices: trianglesOfFan(corners) };
  const isLineStrip = mode === MODE.lineStrip || mode === MODE.lineLoop;
  return { positions, indices: isLineStrip ? segmentsOfStrip(corners) : corners };
}

/** A later owner's extras win. */
function mergeExtras(...owners: readonly ({ readonly extras?: unknown } | undefined)[]): Properties {
  return Object.fromEntries(
    owners.flatMap((owner) => (isRecord(owner?.extras) ? Object.entries(owner.extras) : [])),
  );
}

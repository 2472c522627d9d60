// Builds small scenes, and gives triangles in a form that can be compared with what three.js reads.
import { Document, Logger, NodeIO } from "@gltf-transform/core";
import { ALL_EXTENSIONS } from "@gltf-transform/extensions";
import { MeshoptDecoder } from "meshoptimizer/decoder";
import { Matrix4, Vector3 } from "three";
import { GLTFLoader } from "three/addons/loaders/GLTFLoader.js";
import { expect } from "vitest";
import { readMeshFile } from "../../src/mesh/read/mesh-file.ts";
import { readScene } from "../../src/mesh/read/read-scene.ts";
import { tagScene } from "../../src/mesh/tags/tag-scene.ts";

/** A square of 1 m that faces up. */
export const SQUARE = { positions: [0, 0, 0, 0, 0, 1, 1, 0, 1, 1, 0, 0], indices: [0, 1, 2, 0, 2, 3] };

export async function readTagged(source, options = {}) {
  return tagScene(await readScene(await readMeshFile(source, options)), { file: options.file });
}

export function encode(content) {
  return new TextEncoder().encode(typeof content === "string" ? content : JSON.stringify(content));
}

export function createIo() {
  return new NodeIO().setLogger(new Logger(Logger.Verbosity.ERROR)).registerExtensions(ALL_EXTENSIONS);
}

/** A document whose scene has one node, "Floor". */
export function createGltf({ positions, indices } = SQUARE) {
  const gltf = new Document();
  const buffer = gltf.createBuffer();
  const accessor = (type, array) => gltf.createAccessor().setType(type).setArray(array).setBuffer(buffer);
  const primitive = gltf
    .createPrimitive()
    .setAttribute("POSITION", accessor("VEC3", new Float32Array(positions)));
  if (indices) primitive.setIndices(accessor("SCALAR", new Uint16Array(indices)));
  const mesh = gltf.createMesh().addPrimitive(primitive);
  const floor = gltf.createNode("Floor").setMesh(mesh);
  return { gltf, accessor, primitive, mesh, floor, scene: gltf.createScene().addChild(floor) };
}

export async function loadInThree(bytes) {
  const loader = new GLTFLoader().setMeshoptDecoder(MeshoptDecoder);
  // Node cannot decode images.
  loader.register(() => ({ name: "no-textures", loadTexture: () => Promise.resolve(null) }));
  return (await loader.parseAsync(new Uint8Array(bytes).buffer, "")).scene;
}

/** Nine numbers for each triangle. */
export function cornersOf({ positions, indices }) {
  return Array.from(indices).flatMap((index) => Array.from(positions.slice(3 * index, 3 * index + 3)));
}

export function cornersInThree(root) {
  const corners = [];
  root.updateMatrixWorld(true);
  root.traverse((mesh) => {
    if (!mesh.isMesh) return;
    const { index, attributes } = mesh.geometry;
    for (let copy = 0; copy < (mesh.isInstancedMesh ? mesh.count : 1); copy++) {
      const matrix = new Matrix4();
      if (mesh.isInstancedMesh) mesh.getMatrixAt(copy, matrix);
      matrix.premultiply(mesh.matrixWorld);
      const order = matrix.determinant() < 0 ? [0, 2, 1] : [0, 1, 2];
      for (let i = 0; i < (index ?? attributes.position).count; i += 3) {
        for (const j of order) {
          corners.push(
            ...mesh.getVertexPosition(index ? index.getX(i + j) : i + j, new Vector3()).applyMatrix4(matrix),
          );
        }
      }
    }
  });
  return corners;
}

export function expectNear(actual, expected, tolerance = 1e-4) {
  expect(actual).toHaveLength(expected.length);
  expect(expected.reduce((most, value, i) => Math.max(most, Math.abs(value - actual[i])), 0)).toBeLessThan(
    tolerance,
  );
}

/** For each triangle, a vector that points the way it faces and is as long as its area. */
export function areasOf(corners) {
  return Array.from({ length: corners.length / 9 }, (_, i) => {
    const [a, b, c] = [0, 3, 6].map((j) => new Vector3().fromArray(corners, 9 * i + j));
    return b.sub(a).cross(c.sub(a)).divideScalar(2);
  });
}

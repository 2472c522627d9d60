// earshot/mesh: 3D levels, from triangles or from a file.
export { isBakedLevel, loadBakedLevel, parseBakedLevel, saveBakedLevel } from "./bake-file.js";
export { bakeLevel } from "./bake-level.js";
export { type DoorBox, doorBoxesOf } from "./door-boxes.js";
export { type MeshLevel, trianglesOf } from "./level.js";
export { loadMeshLevel, type MeshLevelOptions } from "./load-mesh-level.js";
export { BAKE_OPTIONS, type BakeOptions } from "./options.js";
export type { MeshSource } from "./read/mesh-file.js";
export { type Object3DLike, sceneOf } from "./read/scene-of.js";
export type { IndexedTriangles, MeshNode, MeshScene, Triangles, Vector3Like } from "./scene.js";
export { type Storey, storeyAt } from "./storeys.js";

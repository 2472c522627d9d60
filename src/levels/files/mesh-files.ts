// Tells a 3D level from a flat one, without any of the code that reads 3D.
import { refuseAt } from "./place.js";
import { splitName } from "./relative-path.js";

/** Those that cannot be read are here too, since the 3D reader says what to export instead. */
const EXTENSIONS = ["glb", "gltf", "obj", "fbx", "blend", "dae", "stl", "ply", "usd", "usda", "usdc", "usdz"];
/** The starts of a GLB file and of a saved bake. */
const BINARY = /^(glTF[^\n\r -~]|EARSHOTB)/;
const OBJ_VERTEX = /^[ \t]*v([ \t]+[-+]?[\d.][-+\d.,e]*){3}/im;
const GLTF_ASSET = /"asset"\s*:\s*\{/;
const FLAT_JSON = /"(tilewidth|jsonVersion|layerInstances)"\s*:/;
const FLAT_START = /^\s*(type\s+octile|(<\?xml[^>]*>\s*)?<map\s)/;

/** Content that is unmistakable decides. The extension is for what is left, such as a damaged file. */
export function isMeshFile(file: string, content: string | object): boolean {
  const text = content instanceof Uint8Array ? new TextDecoder().decode(content) : content;
  if (typeof text !== "string") return "asset" in text && "meshes" in text;
  if (BINARY.test(text)) return true;
  const isJson = /^\s*\{/.test(text);
  if (isJson ? FLAT_JSON.test(text) : FLAT_START.test(text)) return false;
  return (isJson ? GLTF_ASSET : OBJ_VERTEX).test(text) || EXTENSIONS.includes(splitName(file).extension);
}

export function refuseMeshFile(file: string, content: string | object): void {
  if (isMeshFile(file, content))
    refuseAt(file, `It is a 3D level. Read it with loadMeshLevel, from "earshot/mesh".`);
}

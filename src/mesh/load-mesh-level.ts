import { checkObject } from "../core/checks.js";
import { InputError, within } from "../core/input-error.js";
import { isBakedLevel, parseBakedLevel } from "./bake-file.js";
import type { MeshLevel } from "./level.js";
import type { BakeOptions } from "./options.js";
import { type MeshFileOptions, type MeshSource, readMeshFile } from "./read/mesh-file.js";

/**
 * The options of `loadMeshLevel`. With bytes, `files` gives the `.bin` files of a `.gltf` by name. For a
 * Draco-compressed file in a browser, `draco` is a function that makes Draco's decoder module. In Node, install
 * `draco3dgltf` instead.
 */
export interface MeshLevelOptions extends BakeOptions, Omit<MeshFileOptions, "file"> {}

/**
 * Reads glTF, GLB or OBJ and bakes it, or opens a saved bake. The source is a path in Node, a URL, or the file's bytes.
 * The readers and the baker are loaded only when a file needs them.
 */
export async function loadMeshLevel(source: MeshSource, options: MeshLevelOptions = {}): Promise<MeshLevel> {
  checkObject("The options", options);
  const { files, draco, file: name, ...settings } = options;
  const meshFile = await readMeshFile(source, { file: name, files, draco });
  const { file, bytes } = meshFile;
  if (isBakedLevel(bytes)) {
    const [given] = Object.entries(settings).find(([, value]) => value !== undefined) ?? [];
    if (given)
      throw new InputError(`${file}: It is baked already. Leave out "${given}", or bake its source again.`);
    return within(file, () => parseBakedLevel(bytes));
  }
  const [{ readScene }, { bakeLevel }] = await Promise.all([
    import("./read/read-scene.js"),
    import("./bake-level.js"),
  ]);
  return bakeLevel(await readScene(meshFile), { ...settings, file });
}

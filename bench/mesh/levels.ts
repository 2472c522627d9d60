// Five public 3D levels, each at the scale at which a person fits. README.md credits them.
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { InputError } from "earshot";
import { loadMeshLevel, type MeshLevel } from "earshot/mesh";

const SCALES = {
  "dungeon.obj": 1,
  "Castle.glb": 3,
  "tower-big.glb": 2,
  "nav_test.obj": 1,
  "testMap.glb": 1,
};
export type MeshName = keyof typeof SCALES;
export const MESH_NAMES = Object.keys(SCALES) as MeshName[];

export function loadPublicMesh(file: MeshName): Promise<MeshLevel> {
  const path = join(process.env.EARSHOT_DATA ?? "", "meshes", file);
  if (!existsSync(path))
    throw new InputError(
      `This benchmark reads meshes/${file} from the folder that EARSHOT_DATA names, and found none.`,
    );
  return loadMeshLevel(readFileSync(path), { file, scale: SCALES[file] });
}

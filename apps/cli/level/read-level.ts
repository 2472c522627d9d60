// Reads a level file of any format, flat or 3D, as the flags say.
import { InputError } from "earshot";
import { type Level, loadLevel } from "earshot/levels";
import type { MeshLevel } from "earshot/mesh";
import { locate } from "../../../src/levels/files/locate.js";
import { isMeshFile } from "../../../src/levels/files/mesh-files.js";
import { refuseAt } from "../../../src/levels/files/place.js";
import { readBytes } from "../../../src/levels/files/read-text.js";
import {
  FLAT_FLAGS,
  givenFlag,
  levelOptionsOf,
  MESH_FLAGS,
  meshOptionsOf,
  type ReadingFlags,
  withFlagNames,
} from "./reading-flags.js";

export async function holdsMesh(path: string): Promise<boolean> {
  return isMeshFile(path, await readBytes(path, locate(path)));
}

export async function readLevel(path: string, flags: ReadingFlags): Promise<Level> {
  const options = levelOptionsOf(flags);
  if (await holdsMesh(path)) return readMeshLevel(path, flags);
  const flag = givenFlag(flags, MESH_FLAGS);
  if (flag) refuseAt(path, `It is not a 3D level, and ${flag} is only for those. Leave out ${flag}.`);
  return loadLevel(path, options);
}

/** This is where the command line loads the 3D code. */
export async function readMeshLevel(path: string, flags: ReadingFlags): Promise<MeshLevel> {
  const flag = givenFlag(flags, FLAT_FLAGS);
  if (flag) refuseAt(path, `It is a 3D level, and ${flag} is only for flat ones. Leave out ${flag}.`);
  const { loadMeshLevel } = await import("earshot/mesh");
  return loadMeshLevel(path, meshOptionsOf(flags)).catch((error: unknown) => {
    throw error instanceof InputError ? new InputError(withFlagNames(error.message)) : error;
  });
}

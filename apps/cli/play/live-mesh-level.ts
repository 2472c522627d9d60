import { InputError } from "earshot";
import { toJson } from "../../../src/core/plain-data.js";
import { locate, locateBeside } from "../../../src/levels/files/locate.js";
import { readMeshLevel } from "../level/read-level.js";
import type { ReadingFlags } from "../level/reading-flags.js";
import type { LiveFile } from "./live-file.js";
import { versionOf } from "./saves.js";

/** A 3D level as its saved bake, so that the page needs no reader, no baker and no Draco decoder. It is baked once for each save. */
export function liveMeshLevel(path: string, flags: ReadingFlags): LiveFile {
  const level = locate(path);
  let latest: { version: string; text: Promise<string> } | undefined;
  const sources = async (): Promise<URL[]> =>
    level.protocol === "file:" ? [level, ...(await buffersOf(level))] : [];
  const bake = async (): Promise<string> =>
    JSON.stringify(toJson({ bake: (await readMeshLevel(path, flags)).saveBake!() }));
  return {
    type: "application/json",
    sources,
    async read() {
      const version = await versionOf(await sources());
      if (latest?.version !== version) latest = { version, text: bake() };
      return latest.text;
    },
  };
}

/** The files that the reader of a .gltf asks for, up to and including the first that is bad or missing. */
async function buffersOf(level: URL): Promise<URL[]> {
  if (!/\.gltf$/i.test(level.pathname)) return [];
  const [{ readMeshFile }, { readScene }] = await Promise.all([
    import("../../../src/mesh/read/mesh-file.js"),
    import("../../../src/mesh/read/read-scene.js"),
  ]);
  const needed: URL[] = [];
  try {
    const file = await readMeshFile(level);
    const open = (path: string): Promise<Uint8Array> => {
      needed.push(locateBeside(level, path));
      return file.open(path);
    };
    await readScene({ ...file, open });
  } catch (error) {
    // The page is told of a bad file when it asks for the level.
    if (!(error instanceof InputError)) throw error;
  }
  return needed;
}

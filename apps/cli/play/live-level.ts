import { InputError } from "earshot";
import { type LevelOptions, readLevelFiles } from "earshot/levels";
import { gatherFiles } from "../../../src/levels/gather-files.js";
import { fileNameOf, locate, locateBeside } from "../../../src/levels/locate.js";
import { readText } from "../../../src/levels/read-text.js";
import type { LiveFile } from "./live-file.js";

/** A level with the files that it needs, as one JSON text that `parseLevel` can take apart. */
export function liveLevel(path: string, options: LevelOptions): LiveFile {
  return {
    type: "application/json",
    read: async () => JSON.stringify({ ...(await readLevelFiles(path, options)), ...options }),
    sources: () => sourcesOf(locate(path), options),
  };
}

async function sourcesOf(level: URL, { name }: LevelOptions): Promise<URL[]> {
  if (level.protocol !== "file:") return [];
  const sources: URL[] = [];
  const read = (url: URL): Promise<string> => {
    sources.push(url);
    return readText(url.href, url);
  };
  try {
    const main = { file: fileNameOf(level), source: await read(level), name };
    await gatherFiles(main, ({ path }) => read(locateBeside(level, path)));
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
  }
  return sources;
}

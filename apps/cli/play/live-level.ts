import { InputError } from "earshot";
import { type LevelOptions, readLevelFiles } from "earshot/levels";
import { gatherFiles } from "../../../src/levels/files/gather-files.js";
import { fileNameOf, locate, locateBeside } from "../../../src/levels/files/locate.js";
import { readText } from "../../../src/levels/files/read-text.js";
import { projectsOnDisk } from "../../../src/levels/tiled/find-project.js";
import type { LiveFile } from "./live-file.js";

/** A level with the files that it needs, as one JSON text that `parseLevel` can take apart. */
export function liveLevel(path: string, options: LevelOptions): LiveFile {
  const level = locate(path);
  /** The addresses of every Tiled project that has been found. One that goes is watched for its return. */
  const projects = new Set<string>();
  async function findProjects(): Promise<string[]> {
    const found = await projectsOnDisk(level);
    for (const project of found) projects.add(locateBeside(level, project).href);
    return found;
  }

  /** The level and the files that it needs, up to and including the first that is bad or missing. */
  async function sources(): Promise<URL[]> {
    if (level.protocol !== "file:") return [];
    const needed: string[] = [];
    const read = (url: URL): Promise<string> => {
      needed.push(url.href);
      return readText(url.href, url);
    };
    try {
      const main = { ...options, file: fileNameOf(level), source: await read(level) };
      await gatherFiles(main, (need) => read(locateBeside(level, need.path)), findProjects);
    } catch (error) {
      // The page is told of a bad file when it asks for the level.
      if (!(error instanceof InputError)) throw error;
    }
    return Array.from(new Set([...needed, ...projects]), (href) => new URL(href));
  }

  return {
    type: "application/json",
    read: async () => JSON.stringify({ ...(await readLevelFiles(path, options)), ...options }),
    sources,
  };
}

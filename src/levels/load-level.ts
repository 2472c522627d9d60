import { checkText } from "../core/checks.js";
import { gatherFiles } from "./files/gather-files.js";
import type { Level, LevelFiles, LevelOptions } from "./level.js";
import { fileNameOf, locate, locateBeside } from "./files/locate.js";
import { checkLevelOptions } from "./options.js";
import { parseLevel } from "./parse-level.js";
import { readText } from "./files/read-text.js";
import { projectsOnDisk } from "./tiled/find-project.js";

/** Reads a level, with the files that it needs, from a path in Node or a URL in a browser. */
export async function loadLevel(path: string | URL, options: LevelOptions = {}): Promise<Level> {
  const { source, file, files } = await readLevelFiles(path, options);
  return parseLevel(source, { ...options, file, files });
}

/** A level and just the files that it needs, named from its own folder, for `parseLevel` to read elsewhere. */
export async function readLevelFiles(path: string | URL, options: LevelOptions = {}): Promise<LevelFiles> {
  checkLevelOptions(options);
  if (!(path instanceof URL)) checkText("A level's path", path);
  const url = locate(path);
  return gatherFiles(
    { ...options, file: fileNameOf(url), source: await readText(String(path), url) },
    (need) => readText(`${need.place}, file "${need.path}"`, locateBeside(url, need.path)),
    () => projectsOnDisk(url),
  );
}

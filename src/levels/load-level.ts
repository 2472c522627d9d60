import { checkText } from "../core/checks.js";
import { gatherFiles } from "./files/gather-files.js";
import type { Level, LevelFiles, LevelOptions } from "./level.js";
import { fileNameOf, locate, locateBeside } from "./files/locate.js";
import { checkLevelOptions } from "./options.js";
import { parseLevel } from "./parse-level.js";
import { readText } from "./files/read-text.js";
import { projectsOnDisk } from "./tiled/find-project.js";

/**
 * Reads a Tiled, LDtk, Moving AI or text level, with the files that it needs. It takes a path or a URL in Node, and a
 * URL in a browser. A file that cannot be read throws an `InputError` that names the file and the place.
 *
 * In an Electron page, a relative path starts from the page. With `nodeIntegration`, an absolute path is a file on the
 * disk.
 */
export async function loadLevel(path: string | URL, options: LevelOptions = {}): Promise<Level> {
  const { source, file, files } = await readLevelFiles(path, options);
  return parseLevel(source, { ...options, file, files });
}

/**
 * Reads a level and only the files that it needs, as plain data. A server can do this, and leave `parseLevel` to the
 * browser.
 */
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

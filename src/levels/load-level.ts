import type { Level, LevelFiles, LevelOptions } from "./level.js";
import { parseLevel } from "./parse-level.js";
import { locate, readText } from "./read-text.js";

export async function loadLevel(path: string | URL, options: LevelOptions = {}): Promise<Level> {
  const { source, file, files } = await readLevelFiles(path);
  return parseLevel(source, { ...options, file, files });
}

export async function readLevelFiles(path: string | URL): Promise<LevelFiles> {
  const url = locate(path);
  const file = decodeURIComponent(url.pathname.split("/").at(-1) ?? "");
  return { source: await readText(String(path), url), file, files: {} };
}

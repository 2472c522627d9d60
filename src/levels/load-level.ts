import { checkText } from "../core/checks.js";
import { detectFormat } from "./detect-format.js";
import type { Level, LevelFiles, LevelOptions } from "./level.js";
import { MOST_FILES } from "./limits.js";
import { fileNameOf, locate, locateBeside } from "./locate.js";
import { checkLevelOptions } from "./options.js";
import { parseLevel, sourceOf } from "./parse-level.js";
import { refuseAt } from "./place.js";
import { readText } from "./read-text.js";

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
  const source = await readText(String(path), url);
  const main = sourceOf(fileNameOf(url), source);
  const files = new Map<string, string>();
  const needs = detectFormat(main).needs?.(main, options.name) ?? [];
  for (const need of needs) {
    if (files.has(need.path)) continue;
    if (files.size === MOST_FILES)
      refuseAt(main.file, `It needs more than ${MOST_FILES} files, which is the limit.`);
    const text = await readText(`${need.place}, file "${need.path}"`, locateBeside(url, need.path));
    files.set(need.path, text);
    needs.push(...need.needs(sourceOf(need.path, text)));
  }
  return { source, file: main.file, files: Object.fromEntries(files) };
}

import { detectFormat } from "./detect-format.js";
import type { Reference } from "./format.js";
import type { LevelFiles, LevelOptions } from "../level.js";
import { MOST_FILES } from "../limits.js";
import { sourceOf } from "../parse-level.js";
import { refuseAt } from "./place.js";
import { projectNeed } from "../tiled/needs.js";

/**
 * A level with the files that it needs, and those that they need. `read` is asked once for each.
 * `findProjects` gives the paths of the Tiled projects that a map may belong to.
 */
export async function gatherFiles(
  { file, source, name, project }: Omit<LevelFiles, "files"> & Pick<LevelOptions, "name" | "project">,
  read: (reference: Reference) => Promise<string>,
  findProjects: () => Promise<string[]> | string[] = () => [],
): Promise<LevelFiles> {
  const main = sourceOf(file, source);
  const files = new Map<string, string>();
  const format = detectFormat(main);
  const needs = format.needs?.(main, name) ?? [];
  if (format.hasProject) {
    const projects = project === undefined ? await findProjects() : [project];
    needs.push(...projects.map((path) => projectNeed(file, path)));
  }
  for (const need of needs) {
    if (files.has(need.path)) continue;
    if (files.size === MOST_FILES)
      refuseAt(file, `It needs more than ${MOST_FILES} files, which is the limit.`);
    const text = await read(need);
    files.set(need.path, text);
    needs.push(...need.needs(sourceOf(need.path, text)));
  }
  return { source, file, files: Object.fromEntries(files) };
}

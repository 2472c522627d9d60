import { detectFormat } from "./detect-format.js";
import type { Reference } from "./format.js";
import type { LevelFiles } from "./level.js";
import { MOST_FILES } from "./limits.js";
import { sourceOf } from "./parse-level.js";
import { refuseAt } from "./place.js";

/** A level with the files that it needs, and those that they need. `read` is asked once for each. */
export async function gatherFiles(
  { file, source, name }: { readonly file: string; readonly source: string; readonly name?: string },
  read: (reference: Reference) => Promise<string>,
): Promise<LevelFiles> {
  const main = sourceOf(file, source);
  const files = new Map<string, string>();
  const needs = detectFormat(main).needs?.(main, name) ?? [];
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

import type { LevelFiles } from "earshot/levels";
import { detectFormat } from "../src/levels/detect-format.js";
import type { Reference } from "../src/levels/format.js";
import { MOST_FILES } from "../src/levels/limits.js";
import { sourceOf } from "../src/levels/parse-level.js";
import { refuseAt } from "../src/levels/place.js";

/** As `readLevelFiles`, but `read` is asked for each file that the level needs. */
export async function gatherLevel(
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

import { InputError } from "earshot";
import { type LevelOptions, readLevelFiles } from "earshot/levels";
import { gatherFiles } from "../../../src/levels/gather-files.js";
import { fileNameOf, locate, locateBeside } from "../../../src/levels/locate.js";
import { readText } from "../../../src/levels/read-text.js";
import type { LiveFile } from "./live-file.js";

/** A level with the files that it needs, as one JSON text that `parseLevel` can take apart. */
export function liveLevel(path: string, options: LevelOptions): LiveFile {
  const level = locate(path);
  /** The files that the reader finds for itself, such as a Tiled project. One that goes is watched for its return. */
  const found = new Set<string>();
  return {
    type: "application/json",
    read: async () => JSON.stringify({ ...(await readLevelFiles(path, options)), ...options }),
    async sources() {
      if (level.protocol !== "file:") return [];
      const named = await namedBy(level, options);
      const read = await readLevelFiles(path, options).catch(ignoreRefusal);
      for (const file of Object.keys(read?.files ?? {})) {
        const { href } = locateBeside(level, file);
        if (!named.has(href)) found.add(href);
      }
      return Array.from(new Set([...named, ...found]), (href) => new URL(href));
    },
  };
}

/** The addresses of the level and of the files that it names, up to and including the first that is bad or missing. */
async function namedBy(level: URL, { name }: LevelOptions): Promise<Set<string>> {
  const named = new Set<string>();
  const read = (url: URL): Promise<string> => {
    named.add(url.href);
    return readText(url.href, url);
  };
  await read(level)
    .then((source) =>
      gatherFiles({ file: fileNameOf(level), source, name }, ({ path }) => read(locateBeside(level, path))),
    )
    .catch(ignoreRefusal);
  return named;
}

/** The page is told of a bad file when it asks for the level. */
function ignoreRefusal(error: unknown): undefined {
  if (!(error instanceof InputError)) throw error;
}

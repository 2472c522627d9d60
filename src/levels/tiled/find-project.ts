// A map does not name its project, so the nearest one in its own folder or above it is taken.
import { nodeFiles, nodeUrl } from "../files/node-builtins.js";
import { resolvePath } from "../files/relative-path.js";

const BESIDE_OR_ABOVE = /^(\.\.\/)*[^/.][^/]*\.tiled-project$/i;

/** Of these paths from the map's folder, the projects in the nearest folder that has any. */
export function nearestProjects(paths: readonly string[]): string[] {
  const projects = paths.map((path) => resolvePath("", path)).filter((path) => BESIDE_OR_ABOVE.test(path));
  const heightOf = (path: string) => path.split("/").length;
  const least = Math.min(...projects.map(heightOf));
  return projects.filter((path) => heightOf(path) === least).sort();
}

/** The same for a map on disk. A server's folders cannot be listed, so a map that is fetched has none. */
export async function projectsOnDisk(map: URL): Promise<string[]> {
  const files = map.protocol === "file:" ? nodeFiles() : undefined;
  const depth = map.pathname.split("/").length - 1;
  for (let height = 0; files && height < depth; height++) {
    const up = "../".repeat(height);
    // A folder that may not be listed is no place for a project.
    const names = await files.readdir(nodeUrl(new URL(`./${up}`, map))).catch(() => []);
    const projects = nearestProjects(names.map((name) => up + name));
    if (projects.length > 0) return projects;
  }
  return [];
}

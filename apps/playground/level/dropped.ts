// The files of one drop or one pick, and the level among them.
import { InputError } from "earshot";
import type { LevelFiles } from "earshot/levels";
import type { Reference } from "../../../src/levels/files/format.js";
import { gatherFiles } from "../../../src/levels/files/gather-files.js";
import { checkFileSize } from "../../../src/levels/limits.js";
import { isMeshFile } from "../../../src/levels/files/mesh-files.js";
import { refuseAt } from "../../../src/levels/files/place.js";
import { baseName, resolvePath, splitName } from "../../../src/levels/files/relative-path.js";
import { nearestProjects } from "../../../src/levels/tiled/find-project.js";
import { bytesOf } from "./mesh-level.js";

/** By path, with forward slashes. Files that came loose have only their names. */
export type Dropped = ReadonlyMap<string, File>;

const MOST_FILES = 20_000;
/** What a project's folder has that is never a level. */
const SKIPPED = /(^|\/)(\.[^/]*|node_modules)(\/|$)/;
const MAP_EXTENSIONS = ["tmx", "tmj", "ldtk"];
const MESH_EXTENSIONS = ["glb", "gltf", "obj", "bake"];
const TILED_PROJECT = /\.tiled-project$/i;
/** A recording says what it is within this many bytes. */
const HEAD = 100;

export function fromPicker(files: Iterable<File>): Dropped {
  const paths = Array.from(files, (file) => [file.webkitRelativePath || file.name, file] as const);
  return new Map(paths.filter(([path]) => !SKIPPED.test(path.slice(path.indexOf("/") + 1))));
}

export async function fromDrop({ items, files }: DataTransfer): Promise<Dropped> {
  // The browser empties the transfer at the first await.
  const entries = Array.from(items).flatMap((item) => item.webkitGetAsEntry() ?? []);
  if (!entries.some(({ isDirectory }) => isDirectory)) return fromPicker(Array.from(files));
  const dropped = new Map<string, File>();
  for (const entry of entries) {
    if (entries.length > MOST_FILES)
      throw new InputError(`That is more than ${MOST_FILES} files. Drop only the level's own folder.`);
    const unreadable = (): never => refuseAt(entry.name, "It cannot be read.");
    if (entry.isDirectory)
      entries.push(...(await childrenOf(entry as FileSystemDirectoryEntry).catch(unreadable)));
    else dropped.set(entry.fullPath.slice(1), await fileOf(entry as FileSystemFileEntry).catch(unreadable));
  }
  return dropped;
}

function fileOf(entry: FileSystemFileEntry): Promise<File> {
  return new Promise((resolve, reject) => entry.file(resolve, reject));
}

async function childrenOf(folder: FileSystemDirectoryEntry): Promise<FileSystemEntry[]> {
  const reader = folder.createReader();
  const children: FileSystemEntry[] = [];
  // They come a hundred at a time.
  while (children.length <= MOST_FILES) {
    const some = await new Promise<FileSystemEntry[]>((resolve, reject) =>
      reader.readEntries(resolve, reject),
    );
    if (some.length === 0) break;
    children.push(...some.filter(({ name }) => !SKIPPED.test(name)));
  }
  return children;
}

export async function isRecording(file: File): Promise<boolean> {
  return (
    /\.recording\.json$/i.test(file.name) ||
    (await file.slice(0, HEAD).text()).includes('"earshot-recording"')
  );
}

/** The paths of the 3D levels, unless an editor's map is there too. A lone file is told by its content. */
export async function meshesIn(dropped: Dropped): Promise<string[]> {
  const paths = [...dropped.keys()];
  const has = (extensions: readonly string[]) => (path: string) =>
    extensions.includes(splitName(path).extension);
  if (paths.length === 1) return isMeshFile(paths[0], await bytesOf(dropped.get(paths[0])!)) ? paths : [];
  return paths.some(has(MAP_EXTENSIONS)) ? [] : paths.filter(has(MESH_EXTENSIONS)).sort();
}

/** The paths that may be flat levels. A text file beside an editor's map is taken for a read-me or a licence. */
export async function levelsIn(dropped: Dropped): Promise<string[]> {
  const endingIn = (...extensions: string[]): string[] =>
    [...dropped.keys()].filter((path) => extensions.includes(splitName(path).extension));
  const maps = endingIn(...MAP_EXTENSIONS);
  for (const path of endingIn("json", "xml")) {
    const file = dropped.get(path)!;
    checkFileSize(path, file.size);
    if (/"(layers|jsonVersion)"\s*:|<map\s/.test(await file.text())) maps.push(path);
  }
  const others = [...dropped.keys()].filter((path) => !TILED_PROJECT.test(path));
  const lone = others.length === 1 && endingIn("tsx", "tsj", "tx", "tj", "png").length === 0 ? others : [];
  const found = [maps, endingIn("ldtkl"), endingIn("map", "txt"), lone].find(({ length }) => length > 0);
  if (found) return found.sort();
  const names = [...dropped.keys()].map(baseName);
  throw new InputError(
    `There is no level in ${names.length > 0 && names.length <= 3 ? names.join(", ") : "what was given"}. ` +
      "Give a .tmx, .tmj, .json, .ldtk, .map or .txt file, together with its tilesets and templates, or a .glb, .gltf or .obj file.",
  );
}

/** The level at `path` with the files that it needs. `name` is of one level in an LDtk project. */
export async function gatherDropped(dropped: Dropped, path: string, name?: string): Promise<LevelFiles> {
  const main = { file: baseName(path), source: await textOf(dropped.get(path)!), name };
  return gatherFiles(
    main,
    (reference) => textOf(findNeeded(dropped, path, reference)),
    () => nearestProjects(projectsAbove(dropped, path)),
  );
}

/** The Tiled projects that are beside or above a level, by their paths from it. */
function projectsAbove(dropped: Dropped, level: string): string[] {
  return [...dropped.keys()]
    .filter((path) => TILED_PROJECT.test(path))
    .flatMap((path) => {
      // A level whose walls are chosen again is at the top, and its project's path starts with "../".
      const mostSteps = Math.max(level.split("/").length, path.split("/").length);
      const candidates = Array.from(
        { length: mostSteps },
        (_, steps) => "../".repeat(steps) + baseName(path),
      );
      return candidates.filter((fromLevel) => resolvePath(level, fromLevel) === path);
    });
}

/** Where the level says that it is, or else by its name alone, since loose files have lost their folders. */
function findNeeded(dropped: Dropped, level: string, { path, place }: Reference): File {
  const fold = (text: string): string => text.normalize().toLowerCase();
  const wanted = resolvePath(level, path);
  const matching = (part: (path: string) => string): File[] =>
    [...dropped].filter(([own]) => fold(part(own)) === fold(part(wanted))).map(([, file]) => file);
  const [found, namesakes] = [dropped.get(wanted) ?? matching(String).at(0), matching(baseName)];
  if (found ?? namesakes.length === 1) return found ?? namesakes[0];
  refuseAt(
    place,
    `It needs the file "${path}". Give that together with the level, or a folder that holds both.`,
  );
}

export async function textOf(file: File): Promise<string> {
  const bytes = await bytesOf(file);
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    refuseAt(file.name, "It is not UTF-8 text. Give a level, saved as UTF-8.");
  }
}

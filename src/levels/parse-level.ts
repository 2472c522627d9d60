import { checkObject, checkText } from "../core/checks.js";
import { InputError, quote, refuse } from "../core/input-error.js";
import { buildLevel } from "./build-level.js";
import { detectFormat } from "./files/detect-format.js";
import type { Reference, Source } from "./files/format.js";
import { withExtraMarkers } from "./markers/extra-markers.js";
import { createKindOf } from "./markers/kinds.js";
import { unmatchedWords } from "./markers/unmatched-words.js";
import type { Level, ParseOptions } from "./level.js";
import { checkFileSize } from "./limits.js";
import { refuseMeshFile } from "./files/mesh-files.js";
import { checkLevelOptions } from "./options.js";
import { refuseAt } from "./files/place.js";
import { resolvePath, splitName } from "./files/relative-path.js";
import { nearestProjects } from "./tiled/find-project.js";

/** Reads a level from its text, or from Tiled or LDtk JSON that is parsed already. */
export function parseLevel(source: string | object, options: ParseOptions = {}): Level {
  checkSource(source);
  checkOptions(options);
  const { file = "level", files = {}, markers = {}, extraMarkers = [], name, project } = options;
  const layers = { walls: [options.walls ?? []].flat(), lowWalls: [options.lowWalls ?? []].flat() };
  const main = sourceOf(file, source);
  const format = detectFormat(main);
  for (const [option, names] of Object.entries(layers)) {
    if (names.length === 0 || format.hasLayers) continue;
    refuseAt(file, `This is ${format.name}, which has no layers. Leave out "${option}".`);
  }
  if (project !== undefined && !format.hasProject)
    refuseAt(file, `This is ${format.name}, which takes no Tiled project. Leave out "project".`);
  const names = new Set<string>();
  const kindOf = createKindOf(markers, names);
  const draft = format.read(main, {
    ...layers,
    name,
    kindOf,
    open: openerOf(files),
    projects: project === undefined ? nearestProjects(Object.keys(files)) : [resolvePath("", project)],
  });
  const placements = withExtraMarkers(file, draft, extraMarkers, kindOf);
  const problems = [...(draft.problems ?? []), ...unmatchedWords(markers, names)];
  return buildLevel(file, draft.name ?? nameOf(options), { ...draft, placements, problems });
}

export function sourceOf(file: string, content: string | object): Source {
  if (typeof content !== "string") return { file, content };
  checkFileSize(file, content.length);
  return { file, content: content.replace(/^\uFEFF/, "") };
}

function checkSource(source: string | object): void {
  if (typeof source !== "string") {
    if (source instanceof Uint8Array || source instanceof ArrayBuffer)
      refuseMeshFile("level", new Uint8Array(source));
    if (!isParsed(source)) refuse("A level's source", "its text or its parsed JSON", source);
  } else if (/^[^\n]*\w\.(tmx|tmj|json|map|txt|ldtkl?)$/i.test(source)) {
    throw new InputError(`parseLevel takes a level's text, but ${quote(source)} is a path. Use loadLevel.`);
  } else if (/^[^\n]*\w\.(glb|gltf|obj)$/i.test(source)) refuseMeshFile(source, "");
}

function checkOptions(options: ParseOptions): void {
  checkLevelOptions(options, ["file", "files"]);
  const { file, files = {} } = options;
  if (file !== undefined) checkText("file", file);
  checkObject("files", files);
  for (const [path, content] of Object.entries(files)) {
    if (typeof content === "string" || isParsed(content)) continue;
    refuse(`files[${quote(path)}]`, "the file's text or its parsed JSON", content);
  }
}

function isParsed(content: unknown): boolean {
  return Object.prototype.toString.call(content) === "[object Object]";
}

function nameOf({ file, name }: ParseOptions): string {
  if (file === undefined) return name ?? "level";
  const { stem } = splitName(file);
  if (name === undefined || name.normalize().toLowerCase() === stem.normalize().toLowerCase()) return stem;
  refuseAt(file, `It holds one level, ${quote(stem)}, and none called ${quote(name)}. Leave out "name".`);
}

function openerOf(files: Readonly<Record<string, string | object>>): (reference: Reference) => Source {
  // macOS spells accented file names with other code points than editors do.
  const texts = new Map(
    Object.entries(files).map(([path, text]) => [resolvePath("", path).normalize(), text]),
  );
  return ({ path, place }) => {
    const text = texts.get(path.normalize());
    if (text !== undefined) return sourceOf(path, text);
    refuseAt(
      place,
      `It needs the file "${path}". Pass its text in "files" under that name, or use loadLevel.`,
    );
  };
}

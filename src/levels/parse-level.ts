import { checkFields, checkObject, checkText, checkTexts } from "../core/checks.js";
import { InputError, quote, refuse } from "../core/input-error.js";
import { buildLevel } from "./build-level.js";
import { detectFormat } from "./detect-format.js";
import type { Reference, Source } from "./format.js";
import type { Level, ParseOptions } from "./level.js";
import { checkFileSize } from "./limits.js";
import { refuseAt } from "./place.js";
import { resolvePath, splitName } from "./relative-path.js";

/** Reads a level from its text, or from Tiled JSON that is parsed already. */
export function parseLevel(source: string | object, options: ParseOptions = {}): Level {
  checkSource(source);
  checkOptions(options);
  const { file = "level", files = {} } = options;
  const walls = [options.walls ?? []].flat();
  const main = sourceOf(file, source);
  const format = detectFormat(main);
  if (walls.length > 0 && !format.hasLayers) {
    refuseAt(file, `This is ${format.name}, which has no layers. Leave out "walls".`);
  }
  const name = nameOf(options);
  return buildLevel(file, name, format.read(main, { walls, open: openerOf(files) }));
}

export function sourceOf(file: string, content: string | object): Source {
  if (typeof content !== "string") return { file, content };
  checkFileSize(file, content.length);
  return { file, content: content.replace(/^\uFEFF/, "") };
}

function checkSource(source: string | object): void {
  if (typeof source !== "string") {
    const isParsed = Object.prototype.toString.call(source) === "[object Object]";
    if (!isParsed) refuse("A level's source", "its text or its parsed JSON", source);
  } else if (/^[^\n]*\w\.(tmx|tmj|json|map|txt|ldtk)$/i.test(source)) {
    throw new InputError(`parseLevel takes a level's text, but ${quote(source)} is a path. Use loadLevel.`);
  }
}

function checkOptions(options: ParseOptions): void {
  checkObject("The options", options);
  checkFields("option", options, ["walls", "name", "file", "files"]);
  const { walls, name, file, files } = options;
  if (typeof walls === "string") checkText("walls", walls);
  else if (walls !== undefined) checkTexts("walls", walls);
  if (name !== undefined) checkText("name", name);
  if (file !== undefined) checkText("file", file);
  if (files === undefined) return;
  checkObject("files", files);
  for (const [path, text] of Object.entries(files)) {
    if (typeof text !== "string") refuse(`files[${quote(path)}]`, "the file's text", text);
  }
}

function nameOf({ file, name }: ParseOptions): string {
  if (file === undefined) return name ?? "level";
  const { stem } = splitName(file);
  if (name === undefined || name.normalize().toLowerCase() === stem.normalize().toLowerCase()) return stem;
  refuseAt(file, `It holds one level, ${quote(stem)}, and none called ${quote(name)}. Leave out "name".`);
}

function openerOf(files: Readonly<Record<string, string>>): (reference: Reference) => Source {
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

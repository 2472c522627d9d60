// Finds one level: in a project, in one of its worlds, or in a file of its own.
import { quote, refuseUnknown, within } from "../../core/input-error.js";
import type { Choices, Need, Reference, Source } from "../files/format.js";
import { parseJson } from "../files/parse-json.js";
import { refuseAt } from "../files/place.js";
import { resolvePath } from "../files/relative-path.js";
import { isRecord, readAs } from "../files/schema.js";
import { isSameName, listNames } from "../markers/words.js";
import { type Definitions, ENTRY, type LdtkLevel, LEVEL, PROJECT } from "./schema.js";

export interface OpenLevel extends LdtkLevel {
  readonly place: string;
  /** Missing if the level's file is read without its project. */
  readonly definitions?: Definitions;
}

interface Entry {
  /** Its own name, then its path if the project has worlds, and its iid. */
  readonly names: readonly [string, string, string];
  readonly place: string;
  readonly fields: unknown;
  readonly external?: Reference;
}

export function openLevel(source: Source, { name, open }: Pick<Choices, "name" | "open">): OpenLevel {
  const { entry, definitions } = findLevel(source, name);
  const { external } = entry;
  const [place, fields] = external ? [external.path, levelFile(open(external))] : [entry.place, entry.fields];
  return { ...readAs(LEVEL, place, fields), place, definitions };
}

/** The chosen level's own file, if the project saves its levels separately. */
export function ldtkNeeds(source: Source, name: string | undefined): Need[] {
  const { external } = findLevel(source, name).entry;
  function needs(source: Source): Need[] {
    levelFile(source);
    return [];
  }
  return external ? [{ ...external, needs }] : [];
}

function findLevel(source: Source, name: string | undefined): { entry: Entry; definitions?: Definitions } {
  const { file } = source;
  const document = documentOf(source);
  if ("layerInstances" in document) return { entry: choose(file, [entryOf(file, "", document, 0)], name) };
  const { defs, levels, worlds } = readAs(PROJECT, file, document);
  const entries = [{ identifier: "", levels }, ...worlds].flatMap(({ identifier, levels }) =>
    levels.map((fields, index) => entryOf(file, identifier, fields, index)),
  );
  return { entry: choose(file, entries, name), definitions: defs };
}

function entryOf(file: string, world: string, fields: unknown, index: number): Entry {
  const { identifier, iid, externalRelPath, layerInstances } = readAs(
    ENTRY,
    `${file}, level ${index + 1}`,
    fields,
  );
  const path = world === "" ? identifier : `${world}/${identifier}`;
  const place = `${file}, level ${quote(path)}`;
  const isExternal = !layerInstances && externalRelPath !== "";
  const external = isExternal ? { path: resolvePath("", externalRelPath), place } : undefined;
  return { names: [identifier, path, iid], place, fields, external };
}

/** With no name, the first. Case counts only where it tells two levels apart. */
function choose(file: string, entries: readonly Entry[], name: string | undefined): Entry {
  if (entries.length === 0) refuseAt(file, "It has no levels.");
  if (name === undefined) return entries[0];
  const called = (fold: (name: string) => string) =>
    entries.filter(({ names }) => names.some((own) => isSameName(fold(own), fold(name))));
  const exact = called((name) => name);
  const found = exact.length > 0 ? exact : called((name) => name.toLowerCase());
  const pathsOf = (some: readonly Entry[]) => some.map(({ names: [, path] }) => path);
  if (found.length === 0) within(file, () => refuseUnknown("level", name, pathsOf(entries)));
  if (found.length === 1) return found[0];
  refuseAt(
    file,
    `${found.length} levels are called ${quote(name)}. Name one of: ${listNames(pathsOf(found))}.`,
  );
}

function levelFile(source: Source): object {
  const document = documentOf(source);
  return "layerInstances" in document ? document : refuseAt(source.file, "It is not an LDtk level.");
}

function documentOf({ file, content }: Source): object {
  const document = typeof content === "string" ? parseJson(file, content) : content;
  return isRecord(document) ? document : refuseAt(file, "It is not an LDtk project or level.");
}

import { hashJson } from "./hash.js";
import { InputError, quote, refuse, within } from "./input-error.js";
import { checkDepth, fromJson, type Json, toJson } from "./plain-data.js";
import { misfitOf, type Shape } from "./shape.js";

/** The name and current version of a save format, for `writeSave` and `readSave`. */
export interface SaveFormat {
  readonly name: string;
  readonly version: number;
  /**
   * Migrations, by older version. Each turns that version's data into the next version's, as in
   * `{ 1: (old) => ({ ...old, fleas: 0 }) }`. A save is refused if a migration is missing or throws.
   */
  readonly upgrades?: Readonly<Record<number, (old: never) => unknown>>;
}

const DAMAGED = "it was damaged or edited, so its checksum does not match.";

/**
 * Writes plain data as JSON text that has a format, a version and a checksum.
 *
 * Plain data is plain objects, arrays, typed arrays other than the BigInt ones, strings, booleans, `null`, `undefined`
 * and every number, including `NaN` and `-0`. A function, a `Map`, a class instance, a cycle or nesting over 200 deep
 * throws an `InputError` that names its place. An object that is referred to twice is restored as two objects.
 */
export function writeSave(format: SaveFormat, data: unknown): string {
  const { name, version } = format;
  const body = toJson(data);
  return JSON.stringify({ format: name, version, checksum: checksumOf(format, body), body });
}

/**
 * Reads the data that `writeSave` was given, and upgrades it if it is older. Anybody can give an edited save a new
 * checksum, so pass the `shape` that the data must have after its upgrades.
 *
 * A byte-order mark, CRLF, pretty-printing and reordered keys change nothing. It throws an `InputError` that names the
 * cause if the text is cut short, edited, stored as UTF-16, of another format or from a newer version. If the data does
 * not fit the shape, the message names the first bad field.
 */
export function readSave<Data>(format: SaveFormat, text: string, shape: Shape = "any"): Data {
  if (typeof text !== "string") refuse(`The ${format.name} save`, "the text that saving returned", text);
  const problem = (cause: string): InputError => refusalOf(format, cause);

  let save: Partial<Record<string, Json>> | null;
  try {
    // trim() also takes off the byte-order mark that some editors add.
    save = JSON.parse(text.trim());
  } catch {
    throw problem(whyNotJson(text));
  }
  if (save?.format !== format.name) {
    if (save?.checksum === undefined) throw problem("Earshot did not write it.");
    throw problem(typeof save.format === "string" ? `it holds ${quote(save.format)} instead.` : DAMAGED);
  }
  const { version, checksum, body } = save;
  if (typeof version !== "number") throw problem(DAMAGED);
  const upgrades = upgradesFrom(format, version);
  if (!upgrades) throw problem(whyNotRead(format, version));
  if (body === undefined) throw problem(DAMAGED);
  within(`Cannot open this ${format.name} save`, () => checkDepth(body));
  if (checksum !== checksumOf({ name: format.name, version }, body)) throw problem(DAMAGED);

  let data: unknown;
  try {
    data = fromJson(body);
  } catch {
    throw problem("it holds a value that cannot be read. It was damaged or edited.");
  }
  try {
    for (const upgrade of upgrades) data = upgrade(data as never);
  } catch (error) {
    const reason = error instanceof Error ? error.message : String(error);
    throw refusalOf(format, `it cannot be upgraded from version ${version}. ${reason}`, { cause: error });
  }
  checkSaved(format, data, shape);
  return data as Data;
}

/** Refuses a save by its first bad field. Call it after `readSave` for a shape that depends on more than the save. */
export function checkSaved({ name }: Pick<SaveFormat, "name">, data: unknown, shape: Shape): void {
  const path = misfitOf(data, shape, "body");
  if (path !== null)
    throw refusalOf({ name }, `${path.slice(0, 200)} is missing or not valid. It was damaged or edited.`);
}

function refusalOf(
  { name }: Pick<SaveFormat, "name">,
  why: string,
  options?: { cause: unknown },
): InputError {
  return new InputError(`Cannot open this ${name} save: ${why}`, options);
}

/** Those that lead from a saved version to the format's own, or null if there is no such chain. */
function upgradesFrom(format: SaveFormat, saved: number): ((old: never) => unknown)[] | null {
  const chain = [];
  for (let version = saved; version !== format.version; version++) {
    const upgrade = format.upgrades?.[version];
    if (!upgrade) return null;
    chain.push(upgrade);
  }
  return chain;
}

/** It covers the label too, so that relabelling a save does not pass it off as another kind or version. */
function checksumOf({ name, version }: SaveFormat, body: Json): string {
  return hashJson([name, version, body]);
}

function whyNotJson(text: string): string {
  if (text.trim() === "") return "it is empty. It may have been cut short.";
  if (text.includes('{\0"\0') || text.includes("\0\n\0"))
    return "it was stored as UTF-16. Store it as UTF-8.";
  return "it is not complete JSON. It may have been cut short.";
}

function whyNotRead({ name, version }: SaveFormat, saved: number): string {
  const [reader, newer] = name.startsWith("earshot-") ? ["Earshot", "Earshot"] : ["program", "the program"];
  const remedy = saved > version ? `Upgrade ${newer}` : `Use the ${reader} that wrote it`;
  return `it has version ${saved}, and this ${reader} reads ${version}. ${remedy}.`;
}

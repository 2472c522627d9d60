import { hashJson } from "./hash.js";
import { InputError, quote, refuse } from "./input-error.js";
import { fromJson, type Json, toJson } from "./plain-data.js";

export interface SaveFormat {
  readonly name: string;
  readonly version: number;
}

/** Plain data as JSON text that says what it is, and carries a checksum. */
export function writeSave(format: SaveFormat, data: unknown): string {
  const body = toJson(data);
  return JSON.stringify({ format: format.name, version: format.version, checksum: hashJson(body), body });
}

/** The data that `writeSave` was given. The checksum is what vouches for its shape. */
export function readSave<Data>(format: SaveFormat, text: string): Data {
  if (typeof text !== "string") refuse(`The ${format.name} save`, "the text that saving returned", text);
  const problem = (cause: string): InputError =>
    new InputError(`Cannot open this ${format.name} save: ${cause}`);

  let save: Partial<Record<string, Json>> | null;
  try {
    // trim() also takes off the byte-order mark that some editors add.
    save = JSON.parse(text.trim());
  } catch {
    throw problem("it is not complete JSON. It may have been cut short.");
  }
  if (save?.format !== format.name) {
    throw problem(save?.format ? `it holds ${quote(save.format)} instead.` : "Earshot did not write it.");
  }
  if (save.version !== format.version) {
    const remedy =
      Number(save.version) > format.version ? "Upgrade Earshot" : "Use the Earshot that wrote it";
    throw problem(
      `it has version ${quote(save.version)}, and this Earshot reads ${format.version}. ${remedy}.`,
    );
  }
  if (save.body === undefined || save.checksum !== hashJson(save.body)) {
    throw problem("it was damaged or edited, so its checksum does not match.");
  }
  return fromJson(save.body) as Data;
}

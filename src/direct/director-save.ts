import { readSave, type SaveFormat, writeSave } from "../core/save.js";
import { checkDirector } from "./director.js";
import type { Director } from "./state.js";

const FORMAT: SaveFormat = { name: "earshot-director", version: 1 };

export function saveDirector(director: Director): string {
  checkDirector(director);
  return writeSave(FORMAT, director);
}

/** A director that goes on exactly as the saved one would have. */
export function restoreDirector(text: string): Director {
  return readSave<Director>(FORMAT, text);
}

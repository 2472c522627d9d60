import { checkFields, checkObject, checkText, checkTexts } from "../core/checks.js";
import { quote } from "../core/input-error.js";
import type { LevelOptions } from "./level.js";

/** `others` are the fields that the caller checks for itself. */
export function checkLevelOptions(options: LevelOptions, others: readonly string[] = []): void {
  checkObject("The options", options);
  checkFields("option", options, ["walls", "lowWalls", "markers", "name", ...others]);
  const { markers = {}, name } = options;
  for (const option of ["walls", "lowWalls"] as const) {
    const layers = options[option];
    if (typeof layers === "string") checkText(option, layers);
    else if (layers !== undefined) checkTexts(option, layers);
  }
  checkObject("markers", markers);
  for (const [word, kind] of Object.entries(markers)) checkText(`markers[${quote(word)}]`, kind);
  if (name !== undefined) checkText("name", name);
}

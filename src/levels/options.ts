import { checkFields, checkObject, checkText } from "../core/checks.js";
import { quote, refuse } from "../core/input-error.js";
import type { LevelOptions } from "./level.js";

/** `others` are the fields that the caller checks for itself. */
export function checkLevelOptions(options: LevelOptions, others: readonly string[] = []): void {
  checkObject("The options", options);
  checkFields("option", options, [
    "walls",
    "lowWalls",
    "markers",
    "extraMarkers",
    "name",
    "project",
    ...others,
  ]);
  const { markers = {}, name, project } = options;
  for (const option of ["walls", "lowWalls"] as const) {
    const given = options[option];
    if (Array.isArray(given)) given.forEach((selector, i) => checkSelector(`${option}[${i}]`, selector));
    else if (given !== undefined) checkSelector(option, given);
  }
  checkObject("markers", markers);
  for (const [word, kind] of Object.entries(markers)) checkText(`markers[${quote(word)}]`, kind);
  if (name !== undefined) checkText("name", name);
  if (project !== undefined) checkText("project", project);
}

function checkSelector(name: string, selector: unknown): void {
  if (typeof selector === "function" || (typeof selector === "string" && selector !== "")) return;
  refuse(name, "a layer's name or a function", selector);
}

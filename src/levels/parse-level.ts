import { buildLevel } from "./build-level.js";
import type { Level, ParseOptions } from "./level.js";
import { readMovingAi } from "./moving-ai.js";
import { refuseAt } from "./place.js";
import { readTextMap } from "./text/read-text-map.js";

export function parseLevel(source: string | object, options: ParseOptions = {}): Level {
  const { file = "level" } = options;
  if (typeof source !== "string" || /^\s*[<{]/.test(source)) refuseAt(file, "Tiled maps are not supported.");
  const read = /^\s*type\s/.test(source) ? readMovingAi : readTextMap;
  return buildLevel(file, options.name ?? file.replace(/\.\w+$/, ""), read(file, source));
}

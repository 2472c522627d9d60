import type { Draft } from "../draft.js";
import type { Format, Source } from "./format.js";
import type { KindOf } from "../markers/kinds.js";
import { ldtkNeeds } from "../ldtk/project.js";
import { readLdtk } from "../ldtk/read-ldtk.js";
import { readMovingAi } from "../text/moving-ai.js";
import { refuseOtherFile } from "./other-files.js";
import { refuseAt } from "./place.js";
import { splitName } from "./relative-path.js";
import { readTextMap } from "../text/read-text-map.js";
import { tiledNeeds } from "../tiled/needs.js";
import { readTiled } from "../tiled/read-tiled.js";

const TILED: Format = {
  name: "a Tiled map",
  hasLayers: true,
  hasProject: true,
  read: readTiled,
  needs: tiledNeeds,
};
const LDTK: Format = { name: "an LDtk project", hasLayers: true, read: readLdtk, needs: ldtkNeeds };
const MOVING_AI = plainFormat("a Moving AI map", readMovingAi);
const TEXT_MAP = plainFormat("a text map", readTextMap);

/** Content that is unmistakable decides. The extension is for what is left, such as a file cut short. */
export function detectFormat({ file, content }: Source): Format {
  const { extension } = splitName(file);
  refuseOtherFile(file, extension, content);
  if (extension === "ldtk" || extension === "ldtkl" || isLdtk(content)) return LDTK;
  if (typeof content !== "string" || ["tmx", "tmj", "json"].includes(extension)) return TILED;
  if (/^\s*(<\?xml|<!--|<map\s|\{\s*")/.test(content)) return TILED;
  return /^\s*type\s/i.test(content) || extension === "map" ? MOVING_AI : TEXT_MAP;
}

function isLdtk(content: string | object): boolean {
  if (typeof content !== "string") return "jsonVersion" in content || "layerInstances" in content;
  return /^\s*\{/.test(content) && /"(jsonVersion|layerInstances)"\s*:/.test(content);
}

function plainFormat(name: string, read: (file: string, text: string, kindOf: KindOf) => Draft): Format {
  return {
    name,
    hasLayers: false,
    read: ({ file, content }, { kindOf }) =>
      typeof content === "string" ? read(file, content, kindOf) : refuseAt(file, "It is not text."),
  };
}

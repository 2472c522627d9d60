// What there is to choose from in a level's file, in the words that `name` and `walls` take.
import type { LevelFiles } from "earshot/levels";
import { detectFormat } from "../../../src/levels/files/detect-format.js";
import type { Source } from "../../../src/levels/files/format.js";
import { roleOf } from "../../../src/levels/markers/kinds.js";
import { readLayers } from "../../../src/levels/ldtk/layers.js";
import { openLevel } from "../../../src/levels/ldtk/project.js";
import { readLdtk } from "../../../src/levels/ldtk/read-ldtk.js";
import { ENTRY, PROJECT } from "../../../src/levels/ldtk/schema.js";
import { parseJson } from "../../../src/levels/files/parse-json.js";
import { sourceOf } from "../../../src/levels/parse-level.js";
import { isRecord, readAs } from "../../../src/levels/files/schema.js";
import { openMap } from "../../../src/levels/tiled/map.js";
import { pathOf } from "../../../src/levels/walls/layer.js";
import { isFloorName } from "../../../src/levels/walls/vocabulary.js";

/** Empty unless it is an LDtk project. */
export function levelNamesIn(file: string, text: string): string[] {
  const main = sourceOf(file, text);
  const document = isLdtk(main) && parseJson(file, main.content as string);
  if (!isRecord(document) || "layerInstances" in document) return [];
  const { levels, worlds } = readAs(PROJECT, file, document);
  return [{ identifier: "", levels }, ...worlds].flatMap(({ identifier: world, levels }) =>
    levels.map((fields) => (world && `${world}/`) + readAs(ENTRY, file, fields).identifier),
  );
}

/** An IntGrid is listed value by value, and entities by type. A floor is listed with its unpainted cells too. */
export function layersIn({ file, source, files }: LevelFiles, name: string | undefined): string[] {
  const main = sourceOf(file, source);
  if (!detectFormat(main).hasLayers) return [];
  if (!isLdtk(main)) {
    const { tileLayers, objectLayers } = openMap(main);
    const floors = tileLayers.map(pathOf).filter(isFloorName);
    return [
      ...new Set([...[...tileLayers, ...objectLayers].map(pathOf), ...floors.map((path) => `${path}:0`)]),
    ];
  }
  const open = ({ path }: { path: string }): Source => sourceOf(path, files[path]);
  const level = openLevel(main, { name, open });
  const parts = readLayers(level).flatMap(({ name, type, values, entities }) => {
    if (type === "Entities")
      return entities
        .filter(({ __identifier }) => !roleOf(__identifier))
        .map(({ __identifier }) => `${name}:${__identifier}`);
    const painted =
      values.length > 1 ? values.map(({ value, names }) => `${name}:${names[0] ?? value}`) : [name];
    return type === "IntGrid" || isFloorName(name) ? [...painted, `${name}:0`] : painted;
  });
  return [...new Set(parts)];
}

function isLdtk(source: Source): boolean {
  return detectFormat(source).read === readLdtk;
}

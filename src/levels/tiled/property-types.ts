// The classes and enums of a Tiled project. A map stores only the values that differ from its project's defaults.
import type { Source } from "../files/format.js";
import { parseJson } from "../files/parse-json.js";
import { refuseAt } from "../files/place.js";
import { isRecord, readAs } from "../files/schema.js";
import { listNames } from "../markers/words.js";
import { PROJECT, type PropertyType } from "./schema.js";

/** The types that these projects agree on. */
export function readPropertyTypes(map: string, projects: readonly Source[]): PropertyType[] {
  const typed = projects.map(typesIn).filter(({ types }) => types.length > 0);
  if (new Set(typed.map(({ types }) => JSON.stringify(types))).size > 1) {
    refuseAt(
      map,
      `The projects ${listNames(typed.map(({ file }) => file))} define different classes or enums. ` +
        'Name the one that the map belongs to with the "project" option (--project on the command line).',
    );
  }
  return typed.at(0)?.types ?? [];
}

export function typesIn({ file, content }: Source): { file: string; types: PropertyType[] } {
  const document = typeof content === "string" ? parseJson(file, content) : content;
  if (!isRecord(document) || !("folders" in document || "propertyTypes" in document))
    refuseAt(file, "It is not a Tiled project.");
  return { file, types: readAs(PROJECT, file, document).propertyTypes };
}

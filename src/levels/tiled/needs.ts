import type { Need, Source } from "../files/format.js";
import { resolvePath } from "../files/relative-path.js";
import { openDocument } from "./document.js";
import { openMap } from "./map.js";
import { typesIn } from "./property-types.js";
import { readTemplate, templateOf } from "./templates.js";
import { type TilesetUse, tilesetUsesOf } from "./tilesets.js";

/** A map's external tilesets and templates. Images are never needed. */
export function tiledNeeds(source: Source): Need[] {
  const map = openMap(source);
  const templates = map.objectLayers
    .flatMap(({ objects }) => objects)
    .flatMap(({ object, place }) => templateOf(object, place) ?? []);
  return [
    ...tilesetUsesOf(map).flatMap(tilesetNeeds),
    ...templates.map((template) => ({
      ...template,
      needs: (source: Source) => tilesetNeeds(readTemplate(source).tileset),
    })),
  ];
}

export function projectNeed(map: string, path: string): Need {
  function needs(source: Source): Need[] {
    typesIn(source);
    return [];
  }
  return { path: resolvePath("", path), place: `${map}, its project`, needs };
}

function tilesetNeeds(use: TilesetUse | undefined): Need[] {
  function needs(source: Source): Need[] {
    openDocument("tileset", source);
    return [];
  }
  return use?.external ? [{ ...use.external, needs }] : [];
}

import type { Reference, Source } from "../files/format.js";
import { refuseAt } from "../files/place.js";
import { resolvePath } from "../files/relative-path.js";
import { readAs } from "../files/schema.js";
import { openDocument } from "./document.js";
import { TEMPLATE, type TiledObject } from "./schema.js";
import { readTilesetUse, type TilesetUse } from "./tilesets.js";

export interface Template {
  readonly object: TiledObject;
  /** Its object's tile is numbered by this, not by the map's tilesets. */
  readonly tileset?: TilesetUse;
}

export function templateOf(object: TiledObject, place: string): Reference | undefined {
  return object.template ? { path: resolvePath("", object.template), place } : undefined;
}

export function readTemplate(source: Source): Template {
  const { file } = source;
  const { object, tileset } = readAs(TEMPLATE, file, openDocument("template", source));
  if (object.template) {
    refuseAt(
      `${file}, its object`,
      `A template cannot use a template, but this one uses "${object.template}".`,
    );
  }
  return {
    object,
    tileset: tileset === undefined ? undefined : readTilesetUse(file, `${file}, its tileset`, tileset),
  };
}

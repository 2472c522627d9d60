import { within } from "../../core/input-error.js";
import { checkNumber } from "../../core/checks.js";
import type { Point } from "../../core/point.js";
import type { Draft, Projection } from "../draft.js";
import type { Choices, Source } from "../format.js";
import { numberOf, propertyOf } from "../properties.js";
import { chooseWalls } from "./choose-walls.js";
import { readProperties } from "./custom-properties.js";
import { layWalls } from "./lay-walls.js";
import { type OpenMap, openMap } from "./map.js";
import { placeObject } from "./place-object.js";
import { resolveObjects } from "./resolve-objects.js";
import { unpackLayers } from "./tile-layers.js";
import { createTilesetReader, tilesetUsesOf } from "./tilesets.js";

export function readTiled(source: Source, { walls, open }: Choices): Draft {
  const map = openMap(source);
  const readTileset = createTilesetReader(open);
  const tilesets = tilesetUsesOf(map).map(readTileset);
  const layers = unpackLayers(map);
  const { terrain, origin } = layWalls(map, layers, chooseWalls(map, layers, tilesets, walls));
  const projection = orthogonalProjection(map, origin);
  const objects = resolveObjects(map, tilesets, open, readTileset);
  const placements = objects.map((object, index) => placeObject(object, index, projection));
  const ambient = ambientOf(map);
  return { terrain, placements, projection, light: ambient === undefined ? undefined : () => ambient };
}

function orthogonalProjection({ tilewidth, tileheight }: OpenMap, origin: Point): Projection {
  return {
    toCells: ({ x, y }) => ({ x: x / tilewidth - origin.x, y: y / tileheight - origin.y }),
    toPixels: ({ x, y }) => ({ x: (x + origin.x) * tilewidth, y: (y + origin.y) * tileheight }),
  };
}

function ambientOf({ file, properties }: OpenMap): number | undefined {
  const map = { properties: readProperties(file, properties) };
  const value = propertyOf(map, "ambient");
  // Games also use the word for a sound or a colour, which is none of Earshot's business.
  if (typeof value !== "number" && !(typeof value === "string" && /^[\d\s.,%-]+$/.test(value)))
    return undefined;
  return within(file, () => {
    const ambient = numberOf(map, "ambient") ?? NaN;
    checkNumber('The map\'s property "ambient"', ambient, 0, 1);
    return ambient;
  });
}

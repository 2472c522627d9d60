import { ambientLight } from "../ambient.js";
import type { Draft } from "../draft.js";
import type { Choices, Source } from "../format.js";
import { layWalls } from "../walls/lay-walls.js";
import type { Obstacles, Stencil } from "../walls/obstacles.js";
import { chooseWalls, isAnyTile, type Selection } from "./choose-walls.js";
import { readProperties } from "./custom-properties.js";
import { openMap, pathOf } from "./map.js";
import { shapeOf } from "./outline.js";
import { placeObject } from "./place-object.js";
import { resolveObjects } from "./resolve-objects.js";
import { type TileLayer, unpackLayers } from "./tile-layers.js";
import { createTilesetReader, tilesetUsesOf } from "./tilesets.js";
import { projectionOf, type View, viewOf } from "./view.js";

export function readTiled(source: Source, choices: Choices): Draft {
  const map = openMap(source);
  const { file, objectLayers } = map;
  const view = viewOf(map);
  const readTileset = createTilesetReader(choices.open);
  const tilesets = tilesetUsesOf(map).map(readTileset);
  const tileLayers = unpackLayers(map);
  const objects = resolveObjects(map, tilesets, choices, readTileset);

  const { rule, walls, lowWalls } = chooseWalls(
    { file, tilesets, tileLayers, objectLayers, objects },
    choices,
  );
  const { terrain, origin } = layWalls({
    place: file,
    ground: map.infinite ? tileLayers.map((layer) => stencilOf(view, layer, isAnyTile)) : map,
    walls: obstaclesOf(view, walls),
    lowWalls: obstaclesOf(view, lowWalls),
  });

  // A shape that is called nothing and has become a wall is no more than that.
  const mereWalls = new Set([...walls.objects, ...lowWalls.objects].filter(({ kind }) => kind === ""));
  return {
    terrain,
    wallRule: rule,
    placements: objects
      .filter((object) => !mereWalls.has(object))
      .map((object) => placeObject(view, origin, object)),
    projection: projectionOf(view, origin),
    light: ambientLight(file, readProperties(file, map.properties)),
  };
}

function obstaclesOf(view: View, { tileLayers, isChosen, objects }: Selection): Obstacles {
  return {
    stencils: tileLayers.map((layer) => stencilOf(view, layer, isChosen)),
    shapes: objects.map((object) => shapeOf(view, object)),
  };
}

function stencilOf(view: View, layer: TileLayer, isChosen: Selection["isChosen"]): Stencil {
  return {
    name: pathOf(layer),
    place: layer.place,
    offset: view.toTiles(layer.offset),
    offsetInPixels: layer.offset,
    eachCell(visit) {
      for (const { x, y, width, gids } of layer.chunks) {
        for (let i = 0; i < gids.length; i++) {
          if (isChosen(gids[i])) visit(x + (i % width), y + Math.floor(i / width));
        }
      }
    },
  };
}

import { within } from "../../core/input-error.js";
import type { Choices } from "../format.js";
import { roleOf } from "../kinds.js";
import { refuseAt } from "../place.js";
import { flagOf } from "../properties.js";
import { HOW_TO_CHOOSE, isWallName } from "../walls/wall-names.js";
import { listNames } from "../words.js";
import { findLayers, type Layers, layersCalled, pathsOf } from "./find-layers.js";
import { type Layer, pathOf } from "./map.js";
import type { WholeObject } from "./resolve-objects.js";
import type { TileLayer } from "./tile-layers.js";
import { findTile, type NumberedTileset, type Tile } from "./tilesets.js";

export interface Contents extends Layers {
  readonly tilesets: readonly NumberedTileset[];
  readonly tileLayers: readonly TileLayer[];
  readonly objects: readonly WholeObject[];
}

export interface Selection {
  /** Only those that have a chosen tile on them. */
  readonly tileLayers: readonly TileLayer[];
  readonly isChosen: (gid: number) => boolean;
  readonly objects: readonly WholeObject[];
}

/** The first rule that finds any walls decides. A layer of low walls is left out of every rule. */
export function chooseWalls(
  contents: Contents,
  choices: Choices,
): { rule: string; walls: Selection; lowWalls: Selection } {
  const low = new Set(findLayers(contents, choices.lowWalls));
  const lowWalls = select(contents, low, isAnyTile);
  const wallsOn = (layers: readonly Layer[], isChosen = isAnyTile) =>
    select(contents, new Set(layers.filter((layer) => !low.has(layer))), isChosen);
  const tiles = (test: (tile: Tile) => boolean) =>
    wallsOn(contents.tileLayers, tileTest(contents.tilesets, test));

  if (choices.walls.length > 0) {
    const rule = `the "walls" option: ${listNames(choices.walls)}`;
    return { rule, walls: wallsOn(findLayers(contents, choices.walls)), lowWalls };
  }
  const rules: [string, () => Selection][] = [
    ['tiles with a "collides" or "solid" property, on', () => tiles(collides)],
    ["the layer's name:", () => wallsOn(layersCalled(contents, isWallName))],
    ["tiles with collision shapes, on", () => tiles(({ hasShapes }) => hasShapes)],
  ];
  for (const [words, apply] of rules) {
    const walls = apply();
    const layers = [...walls.tileLayers, ...new Set(walls.objects.map(({ layer }) => layer))];
    if (layers.length > 0) return { rule: `${words} ${listNames(layers.map(pathOf))}`, walls, lowWalls };
  }
  const paths = pathsOf(contents);
  refuseAt(
    contents.file,
    `Nothing says which tiles are walls. ${paths.length > 0 ? `The layers are ${listNames(paths)}` : "It has no layers"}. ` +
      `${HOW_TO_CHOOSE}, or give wall tiles the property collides = true, or draw them on a layer called "Walls".`,
  );
}

export function isAnyTile(gid: number): boolean {
  return gid !== 0;
}

function select(
  { tileLayers, objects }: Contents,
  layers: ReadonlySet<Layer>,
  isChosen: Selection["isChosen"],
): Selection {
  return {
    tileLayers: tileLayers.filter(
      (layer) => layers.has(layer) && layer.chunks.some(({ gids }) => gids.some(isChosen)),
    ),
    isChosen,
    objects: objects.filter((object) => layers.has(object.layer) && canBlock(object)),
  };
}

/** A door or a guard stays what it is, on whichever layer it was dropped. */
function canBlock({ kind, text, point, tile, polygon, polyline, width, height }: WholeObject): boolean {
  return !text && !point && !roleOf(kind) && Boolean(tile ?? polygon ?? polyline ?? (width || height));
}

function collides(tile: Tile): boolean {
  return within(tile.place, () => flagOf(tile, "collides") || flagOf(tile, "solid")) ?? false;
}

function tileTest(
  tilesets: readonly NumberedTileset[],
  test: (tile: Tile) => boolean,
): Selection["isChosen"] {
  const passing = new Set<number>();
  for (const { firstgid, tiles } of tilesets) {
    for (const [id, tile] of tiles) {
      // A tileset that has grown since the map was saved runs on into the next one's ids.
      if (test(tile) && findTile(tilesets, firstgid + id) === tile) passing.add(firstgid + id);
    }
  }
  return (gid) => gid !== 0 && passing.has(gid);
}

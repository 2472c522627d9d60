// A Tiled map in the terms that the rules for walls read.
import { within } from "../../core/input-error.js";
import { boundsOf } from "../markers/bounds.js";
import { roleOf } from "../markers/kinds.js";
import type { Properties } from "../level.js";
import { FEWEST_CELLS, hollowIfRoom } from "../walls/false-walls.js";
import {
  countOf,
  groupByNumber,
  type Layer,
  type LayeredMap,
  type Painting,
  pathOf,
  type Piece,
} from "../walls/layer.js";
import { natureOf } from "../walls/solidity.js";
import type { PropertyReader } from "./custom-properties.js";
import type { Layer as TiledLayer, OpenMap } from "./map.js";
import { footprintOf, footprintOnLayer, shapesInCell } from "./outline.js";
import type { WholeObject } from "./resolve-objects.js";
import { GID_BITS, type TileLayer, unpackLayers } from "./tile-layers.js";
import { findTile, type NumberedTileset, type Tile } from "./tilesets.js";
import type { View } from "./view.js";

export interface Contents {
  readonly map: OpenMap;
  readonly view: View;
  readonly reader: PropertyReader;
  readonly tilesets: readonly NumberedTileset[];
  readonly objects: readonly WholeObject[];
}

/** The share of big tiles that overlap another, above which they are not meant as footprints. */
const OVERLAPPING = 0.2;
const NO_PROPERTIES: Properties = {};

/** `pieces` has the objects that could be walls. */
export function wallLayersIn(contents: Contents): { layered: LayeredMap; pieces: Map<WholeObject, Piece> } {
  const { map, view, tilesets, objects } = contents;
  const pieces = new Map(objects.filter(canBlock).map((object) => [object, pieceOfObject(contents, object)]));
  const byLayer = new Map(map.objectLayers.map((layer): [TiledLayer, Piece[]] => [layer, []]));
  for (const [{ layer }, piece] of pieces) byLayer.get(layer)!.push(piece);
  const layers = [
    ...unpackLayers(map).map((layer): Layer => ({
      ...headerOf(contents, layer),
      type: "tiles",
      ...tilesOn(contents, layer),
    })),
    ...[...byLayer].map(([layer, pieces]): Layer => ({
      ...headerOf(contents, layer),
      type: "objects",
      pieces,
      eachCell() {},
    })),
  ];
  const described = tilesets.flatMap(({ tiles }) => [...tiles.values()]);
  const layered = {
    place: map.file,
    size: map.infinite ? undefined : map,
    isIsometric: view.isIsometric,
    layers,
    definedWords: described.flatMap((tile) => [...namesIn([tile.type]), ...Object.keys(propertiesOf(tile))]),
    advice: "give wall tiles the property collides = true, or draw them on a layer called Walls",
  };
  return { layered, pieces };
}

function headerOf({ view, reader }: Contents, { names, place, offset, className, properties }: TiledLayer) {
  const own = properties.flatMap((saved) => Object.entries(reader.read(place, saved)));
  return {
    names,
    place,
    className,
    properties: { ...reader.defaultsOf(className, "layer"), ...Object.fromEntries(own) },
    offset: view.toTiles(offset),
    cellSize: 1,
  };
}

function tilesOn({ view, tilesets }: Contents, layer: TileLayer): Painting {
  const path = pathOf(layer);
  function eachGid(visit: (x: number, y: number, gid: number) => void): void {
    for (const { x, y, width, gids } of layer.chunks) {
      for (let row = 0, i = 0; i < gids.length; row++) {
        for (let column = 0; column < width; column++, i++)
          if (gids[i] & GID_BITS) visit(x + column, y + row, gids[i]);
      }
    }
  }
  function pieceOf(gid: number, count: number): Piece {
    const tile = findTile(tilesets, gid & GID_BITS);
    const traits = {
      names: namesIn([tile?.type ?? ""]),
      properties: tile ? propertiesOf(tile) : NO_PROPERTIES,
    };
    return {
      ...traits,
      nature: natureOf(traits),
      layer: path,
      type: "tile",
      id: gid & GID_BITS,
      count,
      artNames: tile?.artNames ?? [],
      hasShapes: Boolean(tile?.shapes.length),
      footprint: tile && footprintOnLayer(view, tile, gid),
      shapesInCell: tile && (() => shapesInCell(view, tile, gid)),
    };
  }
  const cells = within(layer.place, () => groupByNumber(eachGid, pieceOf));
  if (!overlap(cells)) return cells;
  // Pictures that are drawn over each other show tall things, and each stands on the cell that it is painted on.
  return groupByNumber(eachGid, (gid, count) => {
    const piece = pieceOf(gid, count);
    return piece.hasShapes ? piece : { ...piece, footprint: undefined };
  });
}

/** Whether many of a layer's big tiles are painted in the cell above a tall one, or to the right of a wide one. */
function overlap({ pieces, eachCell }: Painting): boolean {
  const big = pieces.filter(({ footprint, hasShapes }) => footprint && !hasShapes);
  if (big.length === 0) return false;
  const sizes = new Map(big.map((piece) => [piece, boundsOf(piece.footprint!()[0].corners)]));
  // By column, the last row in which a big tile was met. Cells are visited row by row.
  const rows = new Map<number, { y: number; isWide: boolean }>();
  let overlapping = 0;
  eachCell((x, y, piece) => {
    const size = sizes.get(piece);
    if (!size) return;
    const [above, left] = [rows.get(x), rows.get(x - 1)];
    if ((size.height > 1 && above?.y === y - 1) || (left?.y === y && left.isWide)) overlapping++;
    rows.set(x, { y, isWide: size.width > 1 });
  });
  return overlapping >= Math.max(FEWEST_CELLS, OVERLAPPING * countOf(big));
}

function pieceOfObject({ map, view }: Contents, object: WholeObject): Piece {
  const { layer, editorId, kind, className, name, properties, tile } = object;
  // The "markers" option may have given it a kind that is neither its class nor its name.
  const isRenamed = ![className, name].some((word) => word.trim().toLowerCase() === kind);
  const names = namesIn([isRenamed ? kind : "", className, name]);
  return {
    layer: pathOf(layer),
    type: "object",
    id: Number(editorId) || undefined,
    count: 1,
    names,
    nature: natureOf({ names, properties }),
    artNames: tile?.artNames ?? [],
    properties,
    hasShapes: Boolean(tile?.shapes.length),
    footprint: () =>
      footprintOf(view, object).map((shape) =>
        object.polygon && !map.infinite ? hollowIfRoom(map, shape) : shape,
      ),
  };
}

/** A door or a guard stays what it is, on whichever layer it was dropped. */
function canBlock({ kind, text, point, tile, polygon, polyline, width, height }: WholeObject): boolean {
  return !text && !point && !roleOf(kind) && Boolean(tile ?? polygon ?? polyline ?? (width || height));
}

function propertiesOf({ defaults, properties }: Tile): Properties {
  return Object.keys(defaults).length > 0 ? { ...defaults, ...properties } : properties;
}

function namesIn(words: readonly string[]): string[] {
  return words.filter((word) => word.trim() !== "");
}

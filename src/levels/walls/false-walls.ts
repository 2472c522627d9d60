// Things that are marked or named like walls, but that the way they lie on the map shows to be something else.
import type { Terrain } from "../../space/grid/cells.js";
import { neighboursOf } from "../neighbours.js";
import { layWalls, maskOf, paintedMask, type Survey, survey } from "./lay-walls.js";
import {
  countOf,
  isFilled,
  isPainted,
  type Layer,
  type LayeredMap,
  layersOf,
  NOTHING,
  type Piece,
  type Selection,
  selectPieces,
} from "./layer.js";

/** Tiles that cover this share of what is painted leave no room to play in. */
const NEARLY_ALL = 0.9;
/** Furniture never covers this share of the rooms that other walls enclose. */
const MUCH = 0.4;
/** Other walls enclose rooms, and not just a cupboard, if this share of the painted cells is inside them. */
const ROOMS = 0.25;
/** Collision is drawn smaller than the art, often only along its foot. Art counts as traced if this share of it blocks. */
export const TRACED = 0.25;
/** A pattern in fewer cells than this may be chance. */
export const FEWEST_CELLS = 32;

export interface Tracing extends Survey {
  readonly layer: Layer;
  /** Whether enough of it is traced to rule out chance. */
  readonly isCertain: boolean;
}

/** The layers of `art` that `collision` was drawn over in part. The game collides with that, and only shows these. */
export function tracedArt(map: LayeredMap, art: Selection, collision: Selection): Tracing[] {
  if (layersOf(art).length === 0 || layersOf(collision).length === 0) return [];
  const layout = layWalls(map, collision, NOTHING);
  return [...art.pieces].flatMap(([layer, pieces]) => {
    const found = survey(layout, layer, pieces);
    const isTraced = found.open > 0 && found.blocked >= TRACED * (found.open + found.blocked);
    return isTraced ? { ...found, layer, isCertain: found.blocked >= FEWEST_CELLS } : [];
  });
}

/** Some layers of walls have a tile in every cell. The one that stands for open cells is the commonest off the edge. */
export function fillerOf(map: LayeredMap, layer: Layer, walls: readonly Piece[]): Piece[] {
  const area = countOf(walls);
  if (area < FEWEST_CELLS || walls.length < 2 || !isFilled(map, layer, walls)) return [];
  const onEdge = idsOnEdge(layer);
  const inner = walls.filter(({ id }) => !onEdge.has(id));
  const candidates = countOf(inner) > ROOMS * area ? inner : walls;
  const commonest = candidates.reduce((a, b) => (b.count > a.count ? b : a));
  return walls.filter(({ id }) => id === commonest.id);
}

/** The tiles or values in the outermost rows and columns of what a layer paints. */
export function idsOnEdge(layer: Layer): Set<Piece["id"]> {
  const { x: left = 0, y: top = 0, width = 0, height = 0 } = layer.bounds ?? {};
  const [right, bottom] = [left + width - 1, top + height - 1];
  const ids = new Set<Piece["id"]>();
  layer.eachCell((x, y, { id }) => (x === left || x === right || y === top || y === bottom) && ids.add(id));
  return ids;
}

/**
 * The part of `shaped` that lies as a floor does: all over the rooms that `walls` enclose, under or
 * between many of them, or in one wide area.
 * A tileset that was made for a side view has collision shapes on its ground tiles.
 */
export function shapedFloor(map: LayeredMap, shaped: Selection, walls: Selection): Selection {
  const layers = [...shaped.pieces].filter(([layer, pieces]) => isPainted(layer) && pieces.size > 0);
  if (layers.length === 0) return NOTHING;
  const layout = layWalls(map, walls, NOTHING);
  const { terrain } = layout;
  const { flags } = terrain;
  const [painted, outside] = [paintedMask(layout, map.layers), reachedFromEdge(terrain)];
  let [wallCells, ground, rooms] = [0, 0, 0];
  for (let cell = 0; cell < flags.length; cell++) {
    if (flags[cell]) wallCells++;
    else {
      ground += painted[cell];
      rooms += 1 - outside[cell];
    }
  }

  const floors = layers.filter((entry) => {
    const covered = maskOf(layout, selectPieces(...entry));
    const isOpen = (cell: number) => !flags[cell] && !covered[cell];
    let [underWalls, area, inRooms, besideOpen] = [0, 0, 0, 0];
    for (let cell = covered.indexOf(1); cell >= 0; cell = covered.indexOf(1, cell + 1)) {
      if (flags[cell]) underWalls++;
      else {
        area++;
        inRooms += 1 - outside[cell];
        if (neighboursOf(terrain, cell).some(isOpen)) besideOpen++;
      }
    }
    if (rooms > ROOMS * ground && inRooms >= MUCH * rooms) return true;
    if (area >= MUCH * ground && (underWalls > wallCells / 2 || wallCells >= Math.max(area, FEWEST_CELLS)))
      return true;
    // Where nothing but the walls is painted, most of them stand beside open cells.
    return area >= NEARLY_ALL * ground && besideOpen < area / 2;
  });
  return { pieces: new Map(floors), unpainted: [] };
}

/** By cell, 1 where open cells lead to the edge of the map. */
function reachedFromEdge(terrain: Terrain): Uint8Array {
  const { width, height, flags } = terrain;
  const reached = new Uint8Array(flags.length);
  const queue: number[] = [];
  function reach(cell: number): void {
    if (flags[cell] || reached[cell]) return;
    reached[cell] = 1;
    queue.push(cell);
  }
  for (let x = 0; x < width; x++) [x, (height - 1) * width + x].forEach(reach);
  for (let y = 0; y < height; y++) [y * width, y * width + width - 1].forEach(reach);
  while (queue.length > 0) for (const next of neighboursOf(terrain, queue.pop()!)) reach(next);
  return reached;
}

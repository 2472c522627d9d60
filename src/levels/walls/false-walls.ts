// Things that are marked or named like walls, but that the way they lie on the map shows to be something else.
import type { Extent, Terrain } from "../../space/grid/cells.js";
import { edgeCellsOf, neighboursOf } from "../grid/neighbours.js";
import { spansOf } from "../markers/span.js";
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
  type Shape,
  unionOf,
  without,
} from "./layer.js";
import { isFloorName } from "./vocabulary.js";

/** Tiles that cover this share of what is painted leave no room to play in. */
export const NEARLY_ALL = 0.9;
/** Furniture never covers this share of the rooms that other walls enclose. */
const MUCH = 0.4;
/** The same, for a layer that is called a floor. */
const SOME = 0.2;
/** Other walls enclose rooms, and not just a cupboard, if this share of the painted cells is inside them. */
const ROOMS = 0.25;
/** Collision is drawn smaller than the art, often only along its foot. Art counts as traced if this share of it blocks. */
const TRACED = 0.25;
/** A pattern in fewer cells than this may be chance. */
export const FEWEST_CELLS = 32;

/** Whether collision was drawn over what was surveyed. */
export function isTraced({ open, blocked }: Survey): boolean {
  return blocked >= TRACED * (open + blocked);
}

/** The layers of `art` that `collision` was drawn over in part. */
export function tracedArt(
  map: LayeredMap,
  art: Selection,
  collision: Selection,
): (Survey & { layer: Layer })[] {
  if (layersOf(art).length === 0 || layersOf(collision).length === 0) return [];
  const layout = layWalls(map, collision, NOTHING);
  return [...art.pieces]
    .map(([layer, pieces]) => ({ layer, ...survey(layout, layer, pieces) }))
    .filter((found) => found.open > 0 && isTraced(found));
}

/** The traced art that the game only shows: enough of it is traced to rule out chance, and the collision does its work. */
export function picturesIn(map: LayeredMap, art: Selection, collision: Selection): Selection {
  const candidates = tracedArt(map, art, collision)
    .filter(({ blocked }) => blocked >= FEWEST_CELLS)
    .map(({ layer }) => selectPieces(layer, art.pieces.get(layer)!));
  if (candidates.length === 0) return NOTHING;
  // Collision that leaves the art's rooms open to the outside only adds to the art.
  const enclosed = enclosedBy(map, collision);
  return unionOf(
    candidates.filter((picture) => enclosed >= enclosedBy(map, unionOf([collision, picture])) / 2),
  );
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
  const [named, others] = [true, false].map((wanted) =>
    layers.filter(([{ names }]) => names.some(isFloorName) === wanted),
  );
  const found = floorsAmong(map, others, walls, MUCH);
  const withOthers = unionOf([walls, without({ pieces: new Map(others), unpainted: [] }, found)]);
  return unionOf([found, floorsAmong(map, named, withOthers, SOME)]);
}

/** `share` is how much of the rooms a floor covers at least. */
function floorsAmong(
  map: LayeredMap,
  layers: readonly [Layer, ReadonlySet<Piece>][],
  walls: Selection,
  share: number,
): Selection {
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
    let [underWalls, area, inRooms] = [0, 0, 0];
    for (let cell = covered.indexOf(1); cell >= 0; cell = covered.indexOf(1, cell + 1)) {
      if (flags[cell]) underWalls++;
      else {
        area++;
        inRooms += 1 - outside[cell];
      }
    }
    if (rooms > ROOMS * ground && inRooms >= share * rooms) return true;
    if (area >= MUCH * ground && (underWalls > wallCells / 2 || wallCells >= Math.max(area, FEWEST_CELLS)))
      return true;
    // Where nothing but the walls is painted, most of them stand beside open cells.
    return area >= NEARLY_ALL * ground && countBesideOpen(terrain, covered) < area / 2;
  });
  return { pieces: new Map(floors), unpainted: [] };
}

/** How many covered cells that are not walls lie beside a cell that is neither. */
function countBesideOpen(terrain: Terrain, covered: Uint8Array): number {
  const isOpen = (cell: number) => !terrain.flags[cell] && !covered[cell];
  const counts = (cell: number) =>
    covered[cell] && !terrain.flags[cell] && neighboursOf(terrain, cell).some(isOpen);
  return covered.reduce((sum, _, cell) => sum + (counts(cell) ? 1 : 0), 0);
}

/** Whether an object is a box round the whole map, as for the camera or the edge of the world. */
export function isMapBounds({ size }: LayeredMap, { type, footprint }: Piece): boolean {
  if (type !== "object" || !size || size.width * size.height < FEWEST_CELLS) return false;
  const [{ corners }] = footprint!();
  const { x, y } = spansOf(corners);
  const covered =
    (Math.min(x.max, size.width) - Math.max(x.min, 0)) * (Math.min(y.max, size.height) - Math.max(y.min, 0));
  const isCorner = (cx: number, cy: number) => corners.some((corner) => corner.x === cx && corner.y === cy);
  const isBox =
    corners.length === 4 && [x.min, x.max].every((cx) => isCorner(cx, y.min) && isCorner(cx, y.max));
  return isBox && x.max > 0 && x.min < size.width && covered >= NEARLY_ALL * size.width * size.height;
}

/**
 * A polygon that takes in most of the map, and touches none of its edges, is drawn round the floor.
 * Its line is the wall, and not its inside.
 */
export function hollowIfRoom(size: Extent, shape: Shape): Shape {
  const { corners, closed } = shape;
  const { x, y } = spansOf(corners);
  if (!closed || x.min <= 0 || y.min <= 0 || x.max >= size.width || y.max >= size.height) return shape;
  const twiceArea = corners.reduce((sum, a, i) => {
    const b = corners[(i + 1) % corners.length];
    return sum + a.x * b.y - b.x * a.y;
  }, 0);
  return Math.abs(twiceArea) > size.width * size.height
    ? { corners: [...corners, corners[0]], closed: false }
    : shape;
}

/** How many open cells these walls shut off from the edge of the map. */
function enclosedBy(map: LayeredMap, walls: Selection): number {
  const { terrain } = layWalls(map, walls, NOTHING);
  return reachedFromEdge(terrain).reduce(
    (sum, isOutside, cell) => sum + (isOutside || terrain.flags[cell] ? 0 : 1),
    0,
  );
}

/** By cell, 1 where open cells lead to the edge of the map. */
function reachedFromEdge(terrain: Terrain): Uint8Array {
  const { flags } = terrain;
  const reached = new Uint8Array(flags.length);
  const queue: number[] = [];
  function reach(cell: number): void {
    if (flags[cell] || reached[cell]) return;
    reached[cell] = 1;
    queue.push(cell);
  }
  edgeCellsOf(terrain).forEach(reach);
  while (queue.length > 0) for (const next of neighboursOf(terrain, queue.pop()!)) reach(next);
  return reached;
}

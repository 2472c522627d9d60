// Which pieces are walls when no option says. Every way of marking a wall counts, together with the others.
import { listNames } from "../markers/words.js";
import { FEWEST_CELLS, fillerOf, isMapBounds, NEARLY_ALL, picturesIn, shapedFloor } from "./false-walls.js";
import {
  areaOf,
  countOf,
  has,
  isPainted,
  type Layer,
  type LayeredMap,
  layersOf,
  NOTHING,
  pathOf,
  type Piece,
  piecesOf,
  type Selection,
  selectPieces,
  selectUnpainted,
  selectWhere,
  unionOf,
  without,
} from "./layer.js";
import { layersCalled } from "./selectors.js";
import { isCalledWall, isMarkedSolid, isPassable, labelsOf, type ReadStatement } from "./solidity.js";
import { markedSides } from "./thin-walls.js";
import {
  isCollisionName,
  isDecorName,
  isDoorName,
  isFloorName,
  isOverheadName,
  isPassableName,
  isWallName,
  optionSuggestedBy,
} from "./vocabulary.js";

export interface Sources {
  /** By a property such as `collides`. */
  readonly marked: Selection;
  /** By their own name, class or tag. */
  readonly called: Selection;
  /** By the name, class or properties of their layer. */
  readonly onWallLayers: Selection;
  /** By their collision shapes. */
  readonly shaped: Selection;
  /** By lacking the `walkable` property that other tiles have. */
  readonly unmarked: Selection;
}

/** `low` is left out of every source. */
export function findSources(map: LayeredMap, statementOf: ReadStatement, low: Selection): Sources {
  const says = (piece: Piece) => statementOf(piece.properties)?.says;
  // An auto-layer's tiles are the picture of an IntGrid, with shadows and edges that are not walls.
  const drawn = map.layers.filter(({ type }) => type !== "autoTiles");
  const underfoot = drawn.filter(({ names }) => !names.some(isOverheadName));
  const where = (layers: readonly Layer[], test: (piece: Piece) => boolean) =>
    without(
      selectWhere(layers, (piece) => test(piece) && says(piece) !== "open" && !isMapBounds(map, piece)),
      low,
    );
  const onWallLayersAmong = (layers: readonly Layer[]) =>
    without(
      unionOf(wallLayersOf(layers, statementOf).map((layer) => wallsOnLayer(map, layer, statementOf))),
      low,
    );

  const marked = onCollisionLayers(
    where(
      underfoot,
      (piece) =>
        markedSides(piece).length > 0 ||
        (says(piece) === "solid" && (piece.type !== "object" || !isPassable(piece))),
    ),
    statementOf,
  );
  const called = where(underfoot, isCalledWall);
  const onWallLayers = onWallLayersAmong(drawn);
  const stated = unionOf([marked, called, onWallLayers]);
  // Pickups and enemies have shapes too, as hitboxes.
  const scenery = underfoot.filter(({ names }) => !names.some(isPassableName));
  const withShapes = without(
    where(scenery, (piece) => piece.hasShapes && !isPassable(piece) && !isDoor(piece)),
    stated,
  );
  const shaped = without(withShapes, shapedFloor(map, withShapes, stated));

  const all = unionOf([stated, shaped]);
  if (!layersOf(all).some(isPainted)) {
    // Nothing marks the walls among the tiles, so they are looked for in the ways that are less sure.
    const unmarked = without(notWalkable(drawn, statementOf), low);
    return { marked, called, shaped, unmarked, onWallLayers: onWallLayersAmong(map.layers) };
  }
  const art = artIn(all, statementOf);
  const pictures = picturesIn(map, art, without(all, art));
  return {
    marked,
    called: without(called, pictures),
    onWallLayers: without(onWallLayers, pictures),
    shaped,
    unmarked: NOTHING,
  };
}

/** Where marked tiles fill a layer that is for collision, the game tests only that layer, and not the art on others. */
function onCollisionLayers(marked: Selection, statementOf: ReadStatement): Selection {
  const painted = layersOf(marked).filter(isPainted);
  const tested = painted.filter((layer) => isForCollision(layer, statementOf));
  if (!tested.some((layer) => countOf(marked.pieces.get(layer)!) >= FEWEST_CELLS)) return marked;
  const ofWalls = wallLayersOf(painted, statementOf);
  const others = painted.filter((layer) => !ofWalls.includes(layer));
  return without(
    marked,
    selectWhere(others, () => true),
  );
}

export function isForCollision(layer: Layer, statementOf: ReadStatement): boolean {
  return isMarkedSolid(layer, statementOf) || [...layer.names, layer.className].some(isCollisionName);
}

/** The tiles and values that are only called walls, as opposed to all that was made or marked for collision. */
export function artIn(walls: Selection, statementOf: ReadStatement): Selection {
  const layers = layersOf(walls).filter((layer) => isPainted(layer) && !isForCollision(layer, statementOf));
  return selectWhere(
    layers,
    (piece, layer) =>
      has(walls, layer, piece) &&
      !piece.hasShapes &&
      !isMarkedSolid(piece, statementOf) &&
      !labelsOf(piece).some(isCollisionName),
  );
}

/** In words that follow "chosen by". */
export function describeSources(sources: Sources, statementOf: ReadStatement): string {
  const { marked, shaped, unmarked } = sources;
  const called = without(sources.called, marked);
  const onWallLayers = without(sources.onWallLayers, unionOf([marked, called]));
  const properties = piecesOf(marked).map(({ properties }) => statementOf(properties)!.property);
  const names = piecesOf(called).map((piece) => labelsOf(piece).find(isWallName)!);
  const clauses: [Selection, string][] = [
    [marked, `the property ${listNames(properties)}, on`],
    [called, `the name ${listNames(names)}, on`],
    [onWallLayers, `the layer's name${layersOf(onWallLayers).every(isNamedWalls) ? "" : " or properties"}:`],
    [shaped, "tiles with collision shapes, on"],
    [unmarked, "what is not marked as walkable, on"],
  ];
  const used = clauses.flatMap(([selection, words]) => {
    const layers = layersOf(selection);
    return layers.length > 0 ? `${words} ${listNames(layers.map(pathOf))}` : [];
  });
  return used.join("; and by ") || "an IntGrid for walls, which this level does not paint";
}

/** The layers whose name, group, class or properties say that they hold walls. */
export function wallLayersOf(layers: readonly Layer[], statementOf: ReadStatement): Layer[] {
  const named = new Set(layersCalled(layers, isWallName));
  return layers.filter((layer) => {
    const { names, className, properties } = layer;
    const says = statementOf(properties)?.says;
    if (says === "solid" || says === "open") return says === "solid";
    if (labelsOf({ names: [className], properties }).some(isWallName)) return true;
    // A group of walls may hold their shadows too.
    const own = names[names.length - 1];
    return named.has(layer) && (isWallName(own) || !(isDecorName(own) || isFloorName(own)));
  });
}

/** All that is on a layer of walls is a wall, unless the layer's own contents tell walls from other things. */
function wallsOnLayer(map: LayeredMap, layer: Layer, statementOf: ReadStatement): Selection {
  const says = (piece: Piece) => statementOf(piece.properties)?.says;
  const pieces = layer.pieces.filter(
    (piece) => says(piece) !== "open" && !isPassable(piece) && !isMapBounds(map, piece),
  );
  const only = (test: (piece: Piece) => boolean) => selectPieces(layer, pieces.filter(test));

  // In "Collisions" with the values "walls" and "ladder", the values say more than the layer does.
  if (layer.type === "values" && pieces.some(isCalledWall)) return only(isCalledWall);
  if (isPainted(layer)) {
    // If most of its tiles have a property such as "collides", or it holds the floor too, the game tests for that.
    const isMarked = (piece: Piece) => isMarkedSolid(piece, statementOf);
    const [marked, all] = [countOf(pieces.filter(isMarked)), countOf(layer.pieces)];
    if (marked > all / 2 || (marked > 0 && all >= NEARLY_ALL * areaOf(map, layer))) return only(isMarked);
    // An isometric layer holds ground as well as walls, and a property such as "solid" turns on its tiles' shapes.
    const hasShapes = ({ hasShapes }: Piece) => hasShapes;
    if (map.isIsometric && !isNamedWalls(layer) && pieces.some(hasShapes)) return only(hasShapes);
    const solid = layer.type === "values" ? pieces.filter(isSolidValue) : pieces;
    const filler = fillerOf(map, layer, solid);
    return selectPieces(
      layer,
      solid.filter((piece) => !filler.includes(piece)),
    );
  }
  // If every object has a name and some are called walls, the game tells them apart by name.
  const isByName = pieces.some(isCalledWall) && pieces.every(({ names }) => names.length > 0);
  const soundsSolid = (piece: Piece) => isCalledWall(piece) || labelsOf(piece).some(optionSuggestedBy);
  return only((piece) => !isDoor(piece) && (!isByName || soundsSolid(piece)));
}

function isNamedWalls({ names }: Layer): boolean {
  return names.some(isWallName);
}

function isSolidValue(value: Piece): boolean {
  return !isDoor(value) && !value.names.some(isFloorName);
}

/** A door that is made a wall would seal off the rooms behind it. */
function isDoor(piece: Piece): boolean {
  return labelsOf(piece).some(isDoorName);
}

/** Some games mark the floor and not the walls. They do it with a property on tiles, or with a value such as "walkable" in an IntGrid for collision. */
function notWalkable(layers: readonly Layer[], statementOf: ReadStatement): Selection {
  const ofWalls = new Set(wallLayersOf(layers, statementOf));
  const isWalkable = ({ type, names, properties, count }: Piece, layer: Layer) => {
    const statement = statementOf(properties);
    if (type === "value") return count > 0 && ofWalls.has(layer) && names.some(isFloorName);
    return statement?.says === "open" && statement.marksFloor;
  };
  const floors = [...selectWhere(layers.filter(isPainted), isWalkable).pieces];
  if (floors.length === 0) return NOTHING;
  const [[ground]] = floors.sort(([, a], [, b]) => countOf(b) - countOf(a));
  return unionOf([
    selectWhere([ground], (piece) => !isWalkable(piece, ground) && !isPassable(piece) && !isDoor(piece)),
    selectUnpainted([ground]),
  ]);
}

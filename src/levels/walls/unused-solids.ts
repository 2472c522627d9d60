// Finds what looks solid and was not made a wall.
import type { Problem } from "../problems/problem.js";
import { artIn } from "./default-walls.js";
import { FEWEST_CELLS, isMapBounds, isTraced } from "./false-walls.js";
import { type Layout, survey } from "./lay-walls.js";
import {
  countOf,
  has,
  isFilled,
  isPainted,
  type Layer,
  type LayeredMap,
  layersOf,
  pathOf,
  type Piece,
  type Selection,
  selectPieces,
  unionOf,
  without,
} from "./layer.js";
import { isCalledWall, isMarkedSolid, isPassable, labelsOf, type ReadStatement } from "./solidity.js";
import { spellOption, spellSelection } from "./spell-selectors.js";
import {
  isCollisionName,
  isDecorName,
  isFigureName,
  isFloorName,
  isPassableName,
  isUsualForSolidLayer,
  isWallName,
  optionSuggestedBy,
} from "./vocabulary.js";

type Option = "walls" | "lowWalls";

/** A map with the walls that were chosen for it. */
export interface Reading {
  readonly map: LayeredMap;
  readonly layout: Layout;
  readonly walls: Selection;
  readonly lowWalls: Selection;
  /** Whether the rules chose all the walls, and no option did. */
  readonly isDefault: boolean;
  readonly statementOf: ReadStatement;
  /** The option as it stands, with these added, ready to paste. */
  readonly offer: (option: Option, selectors: readonly string[]) => string;
}

/** A layer that paints this many times more cells than the map has walls may be where its real walls are. */
const MANY_TIMES = 8;

export function* unusedSolids(reading: Reading): Generator<Problem> {
  const { map, layout, walls, lowWalls, statementOf } = reading;
  const used = layersOf(walls);
  const isMarkedUp = used.length > 0 && layersOf(artIn(walls, statementOf)).length === 0;
  const wallCells = layout.terrain.flags.reduce((sum, flags) => sum + Math.sign(flags), 0);
  for (const layer of map.layers) {
    // An auto-layer only draws an IntGrid, which is looked at itself.
    if (layer.type === "autoTiles" && used.some(({ type }) => type === "values")) continue;
    const name = layer.names[layer.names.length - 1];
    if (isPassableName(name) || /shadow/i.test(name)) continue;
    const outweighsWalls = isPainted(layer) && countOf(layer.pieces) > MANY_TIMES * wallCells;
    const mayHoldWalls =
      (outweighsWalls && !isFilled(map, layer) && !isFloorName(name) && !isDecorName(name)) ||
      (!isMarkedUp && layer.type === "tiles" && isUsualForSolidLayer(name));
    const unused = layer.pieces.filter((piece) => !has(walls, layer, piece) && !has(lowWalls, layer, piece));
    const options = unused.map(suspicionOf(layer, statementOf, mayHoldWalls));
    for (const option of ["walls", "lowWalls"] as const) {
      const suspects = unused.filter((piece, i) => options[i] === option && !isMapBounds(map, piece));
      if (suspects.length > 0) yield* describeSuspects(reading, layer, suspects, option, isMarkedUp);
    }
  }
}

function describeSuspects(
  { map, layout, walls, statementOf, offer }: Reading,
  layer: Layer,
  suspects: readonly Piece[],
  option: Option,
  isMarkedUp: boolean,
): Problem[] {
  const { open, blocked, position } = survey(layout, layer, new Set(suspects));
  // Scenery that collision was drawn over has been dealt with. What is called a wall is always worth a mention.
  const isScenery = isPainted(layer) && !layer.names.some(isWallName) && !suspects.some(isCalledWall);
  if (open === 0 || (isMarkedUp && isScenery && isTraced({ open, blocked }))) return [];
  const subject = `Layer ${JSON.stringify(pathOf(layer))}`;
  const selection = selectPieces(layer, suspects);

  const chosen = [...(walls.pieces.get(layer) ?? [])];
  const both = [...chosen, ...suspects];
  const leavesNoFloor = isPainted(layer) && countOf(both) >= FEWEST_CELLS && isFilled(map, layer, both);
  if (option === "walls" && chosen.length > 0 && leavesNoFloor) {
    if (chosen.some((piece) => isMarkedSolid(piece, statementOf))) return [];
    const swapped = unionOf([without(walls, selectPieces(layer, chosen)), selection]);
    const message =
      `${subject} is painted on every cell, and ${open} of them are taken for the floor. ` +
      `If those are the walls instead, pass ${spellOption("walls", spellSelection(map, swapped))}.`;
    return [{ kind: "walls", message, position }];
  }
  const noun = isPainted(layer) ? "cell" : "object";
  const [things, them] =
    open === 1
      ? [`1 ${noun} that looks solid but is`, "it"]
      : [`${open} ${noun}s that look solid but are`, "them"];
  const message = `${subject} has ${things} read as open. To block ${them}, pass ${offer(option, spellSelection(map, selection))}.`;
  return [{ kind: "walls", message, position }];
}

/**
 * Gives the option that would probably suit a piece of this layer, if anything suggests that it is solid.
 * If `mayHoldWalls` is true, the layer itself suggests so.
 */
export function suspicionOf(
  layer: Layer,
  statementOf: ReadStatement,
  mayHoldWalls: boolean,
): (piece: Piece) => Option | undefined {
  const layerNames = [...layer.names.toReversed(), layer.className];
  const isStated = (statementOf(layer.properties)?.says ?? "open") !== "open";
  const ofLayer =
    layerNames.map(optionSuggestedBy).find(Boolean) ?? (mayHoldWalls || isStated ? "walls" : undefined);
  const isWallTiles = layer.type === "tiles" && layer.names.some(isWallName);
  const tilesets = new Map<string, boolean>();
  return (piece) => {
    const says = statementOf(piece.properties)?.says;
    const labels = labelsOf(piece);
    // A character has a solid body, but a pickup that says it is solid may be something else.
    if (isPassable(piece)) return says === "solid" && !labels.some(isFigureName) ? "walls" : undefined;
    // A tileset often has such a property on every tile, as false, though the game goes by the layer.
    if (says === "open") return isWallTiles ? "walls" : undefined;
    const byName = labels.map(optionSuggestedBy).find(Boolean);
    if (says !== undefined || piece.hasShapes || isCalledWall(piece)) return byName ?? ofLayer ?? "walls";
    if (labels.some(isFloorName)) return undefined;
    // A sheet of tiles holds many things, so its name says little unless it is for collision.
    const [tileset = "", image = ""] = piece.artNames;
    const isForCollision = tilesets.get(tileset) ?? isCollisionName(tileset);
    tilesets.set(tileset, isForCollision);
    return byName ?? ofLayer ?? optionSuggestedBy(image) ?? (isForCollision ? "walls" : undefined);
  };
}

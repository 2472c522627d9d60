// Checks the chosen walls against the rest of the map, and offers the option that would settle each doubt.
import { centreOf } from "../../space/grid/cells.js";
import { neighboursOf } from "../neighbours.js";
import type { Problem } from "../problems/problem.js";
import { listNames } from "../words.js";
import { artIn, isForCollision, wallLayersOf } from "./default-walls.js";
import { FEWEST_CELLS, TRACED, tracedArt } from "./false-walls.js";
import { type Layout, layWalls, paintedMask, survey } from "./lay-walls.js";
import {
  countOf,
  has,
  isFilled,
  isPainted,
  type Layer,
  type LayeredMap,
  layersOf,
  NOTHING,
  pathOf,
  type Piece,
  type Selection,
  selectPieces,
  selectWhere,
  unionOf,
  without,
} from "./layer.js";
import { spellOption, spellSelection } from "./selectors.js";
import { isCalledWall, isPassable, labelsOf, type ReadStatement } from "./solidity.js";
import {
  isCollisionName,
  isFloorName,
  isUsualForSolidLayer,
  isWallName,
  optionSuggestedBy,
} from "./vocabulary.js";

type Option = "walls" | "lowWalls";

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

const SIZE_PROPERTY = /^(width|height|w|h|left|right|top|bottom)$/i;
const MOST_LISTED = 10;

export function doubtsAbout(reading: Reading): Problem[] {
  const doubts = [
    ...secondSources(reading),
    ...openVoid(reading),
    ...unusedSolids(reading),
    ...sizedByProperties(reading),
  ];
  if (doubts.length <= MOST_LISTED) return doubts;
  const message = `There are ${doubts.length - MOST_LISTED} more doubts about the walls. Settle these to see them.`;
  return [...doubts.slice(0, MOST_LISTED), { kind: "walls", message }];
}

/**
 * Gives the option that would probably suit a piece of this layer, if anything suggests that it is solid.
 * `isMarkedUp` is whether the map has collision of its own. A vague name such as "Objects" then suggests nothing.
 */
export function suspicionOf(
  layer: Layer,
  statementOf: ReadStatement,
  isMarkedUp: boolean,
): (piece: Piece) => Option | undefined {
  const layerNames = [...layer.names.toReversed(), layer.className];
  const isUsual = !isMarkedUp && layer.type === "tiles" && isUsualForSolidLayer(layerNames[0]);
  const isStated = (statementOf(layer.properties)?.says ?? "open") !== "open";
  const ofLayer =
    layerNames.map(optionSuggestedBy).find(Boolean) ?? (isUsual || isStated ? "walls" : undefined);
  const tilesets = new Map<string, boolean>();
  return (piece) => {
    const says = statementOf(piece.properties)?.says;
    if (says === "open" || isPassable(piece)) return undefined;
    const labels = labelsOf(piece);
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

function unusedSolids({ map, layout, walls, lowWalls, statementOf, offer }: Reading): Problem[] {
  const used = layersOf(walls);
  const isMarkedUp = used.length > 0 && layersOf(artIn(walls, statementOf)).length === 0;
  // An auto-layer only draws an IntGrid, which is looked at itself.
  const hasIntGrid = used.some(({ type }) => type === "values");
  return map.layers.flatMap((layer) => {
    if (layer.type === "autoTiles" && hasIntGrid) return [];
    const suspicion = suspicionOf(layer, statementOf, isMarkedUp);
    const unused = layer.pieces.filter((piece) => !has(walls, layer, piece) && !has(lowWalls, layer, piece));
    const options = unused.map(suspicion);
    return (["walls", "lowWalls"] as const).flatMap((option): Problem[] => {
      const suspects = new Set(unused.filter((_, i) => options[i] === option));
      if (suspects.size === 0) return [];
      const { open, blocked, position } = survey(layout, layer, suspects);
      // Scenery that collision was drawn over has been dealt with. What is called a wall is always worth a mention.
      const isScenery =
        isPainted(layer) && !layer.names.some(isWallName) && ![...suspects].some(isCalledWall);
      if (open === 0 || (isMarkedUp && isScenery && blocked >= TRACED * (open + blocked))) return [];
      const noun = isPainted(layer) ? "cell" : "object";
      const [things, them] =
        open === 1
          ? [`1 ${noun} that looks solid but is`, "it"]
          : [`${open} ${noun}s that look solid but are`, "them"];
      const message =
        `Layer ${JSON.stringify(pathOf(layer))} has ${things} read as open. ` +
        `To block ${them}, pass ${offer(option, spellSelection(selectPieces(layer, suspects)))}.`;
      return [{ kind: "walls", message, position }];
    });
  });
}

/** Walls that count only because every source does, and that the game itself may well ignore. */
function secondSources(reading: Reading): Problem[] {
  const { map, walls, isDefault, statementOf } = reading;
  if (!isDefault) return [];
  const art = artIn(walls, statementOf);
  const pictures = tracedArt(map, art, without(walls, art)).map(({ layer }) => layer);
  const doubted = unionOf([
    selectWhere(pictures, (piece, layer) => has(art, layer, piece)),
    strayMarks(reading),
  ]);
  if (layersOf(doubted).length === 0) return [];
  const message =
    `Tiles on ${listNames(layersOf(doubted).map(pathOf))} are read as walls, though the map has collision of another kind. ` +
    `If your game does not collide with them, pass ${spellOption("walls", spellSelection(without(walls, doubted)))}.`;
  return [{ kind: "walls", message }];
}

/** Tiles whose property or shapes add many cells to a layer for collision, or whose shapes add many to marked tiles. */
function strayMarks({ map, walls, statementOf }: Reading): Selection {
  const isMarked = ({ properties }: Piece) => statementOf(properties)?.says === "solid";
  const used = layersOf(walls);
  const ofWalls = wallLayersOf(used, statementOf);
  const hasCollisionLayer = used.some((layer) => isForCollision(layer, statementOf));
  const hasMarks = used.some((layer) => [...walls.pieces.get(layer)!].some(isMarked));
  const stray = selectWhere(
    used.filter((layer) => isPainted(layer) && !ofWalls.includes(layer)),
    (piece, layer) =>
      has(walls, layer, piece) &&
      (isMarked(piece) ? hasCollisionLayer : piece.hasShapes && (hasCollisionLayer || hasMarks)),
  );
  if (layersOf(stray).length === 0) return NOTHING;
  const rest = layWalls(map, without(walls, stray), NOTHING);
  const added = [...stray.pieces].reduce((sum, entry) => sum + survey(rest, ...entry).open, 0);
  return added >= FEWEST_CELLS ? stray : NOTHING;
}

/** Some games place a wall as a small handle, and type its extent into its properties. */
function sizedByProperties({ walls }: Reading): Problem[] {
  return [...walls.pieces].flatMap(([layer, pieces]): Problem[] => {
    const sizes = (isPainted(layer) ? [] : [...pieces])
      .flatMap(({ properties }) => Object.entries(properties))
      .filter(([name, value]) => SIZE_PROPERTY.test(name) && typeof value === "number" && value > 1);
    if (sizes.length === 0) return [];
    const message =
      `Walls on layer ${JSON.stringify(pathOf(layer))} have the properties ${listNames(sizes.map(([name]) => name))}, ` +
      "but block only the box that they are drawn with. If those give their size, stretch them to it in the editor.";
    return [{ kind: "walls", message }];
  });
}

/** The layers that hold the floor, by their names or those of their values. */
export function floorLayersOf({ layers }: LayeredMap): Layer[] {
  const holdsFloor = (layer: Layer) =>
    isFloorName(layer.names[layer.names.length - 1]) ||
    (layer.type === "values" && layer.pieces.some(({ names }) => names.some(isFloorName)));
  const floors = layers.filter((layer) => isPainted(layer) && holdsFloor(layer) && countOf(layer.pieces) > 0);
  return floors.sort((a, b) => countOf(b.pieces) - countOf(a.pieces));
}

/** Where the floor just stops, with nothing painted beyond it, the game probably lets nobody walk on. */
function openVoid({ map, layout, offer }: Reading): Problem[] {
  const [floor] = floorLayersOf(map);
  if (!floor || isFilled(map, floor)) return [];
  const { terrain } = layout;
  const ground = paintedMask(layout, [floor]);
  const painted = paintedMask(layout, map.layers);
  const isFloor = (cell: number) => ground[cell] === 1 && !terrain.flags[cell];
  const edge = painted.findIndex(
    (isSet, cell) => !isSet && !terrain.flags[cell] && neighboursOf(terrain, cell).some(isFloor),
  );
  if (edge < 0) return [];
  const message =
    `The floor of layer ${JSON.stringify(pathOf(floor))} ends with no wall, and the unpainted cells beyond it are read as open. ` +
    `To block them, pass ${offer("walls", [`${pathOf(floor)}:0`])}.`;
  return [{ kind: "walls", message, position: centreOf(terrain, edge) }];
}

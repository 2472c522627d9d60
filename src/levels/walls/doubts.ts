// Checks the chosen walls against the rest of the map, and offers the option that would settle each doubt.
import { centreOf } from "../../space/grid/cells.js";
import { FLOOR } from "../draft.js";
import { neighboursOf } from "../grid/neighbours.js";
import type { Problem } from "../problems/problem.js";
import { listNames } from "../markers/words.js";
import { artIn, isForCollision, wallLayersOf } from "./default-walls.js";
import { FEWEST_CELLS, tracedArt } from "./false-walls.js";
import { layWalls, paintedMask, survey } from "./lay-walls.js";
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
  selectWhere,
  unionOf,
  without,
} from "./layer.js";
import { isMarkedSolid } from "./solidity.js";
import { spellLayer, spellOption, spellSelection } from "./spell-selectors.js";
import { type Reading, unusedSolids } from "./unused-solids.js";
import { isFloorName } from "./vocabulary.js";

const SIZE_PROPERTY = /^(width|height|w|h|left|right|top|bottom)$/i;
const MOST_LISTED = 10;

export function doubtsAbout(reading: Reading): Problem[] {
  const doubts: Problem[] = [];
  for (const find of [lackOfFloor, secondSources, openVoid, unusedSolids, sizedByProperties]) {
    for (const doubt of find(reading)) {
      if (doubts.length < MOST_LISTED) doubts.push(doubt);
      else
        return [
          ...doubts,
          { kind: "walls", message: "There are more doubts about the walls. Settle these to see them." },
        ];
    }
  }
  return doubts;
}

function lackOfFloor({ map, layout, walls }: Reading): Problem[] {
  if (layout.terrain.flags.includes(FLOOR)) return [];
  const layers = listNames(layersOf(walls).map((layer) => spellLayer(map, layer)));
  return [
    { kind: "walls", message: `Every cell is blocked. Choose less of ${layers} with the "walls" option.` },
  ];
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
    `If your game does not collide with them, pass ${spellOption("walls", spellSelection(map, without(walls, doubted)))}.`;
  return [{ kind: "walls", message }];
}

/** Tiles whose property or shapes add many cells to a layer for collision, or whose shapes add many to marked tiles. */
function strayMarks({ map, walls, statementOf }: Reading): Selection {
  const isMarked = (piece: Piece) => isMarkedSolid(piece, statementOf);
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
    `To block them, pass ${offer("walls", [`${spellLayer(map, floor)}:0`])}.`;
  return [{ kind: "walls", message, position: centreOf(terrain, edge) }];
}

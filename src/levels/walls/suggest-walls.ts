// The refusal of a map in which nothing says which cells are walls. Every option in it can be pasted.
import { refuseAt } from "../files/place.js";
import { floorLayersOf } from "./doubts.js";
import { idsOnEdge } from "./false-walls.js";
import {
  countOf,
  isFilled,
  isPainted,
  type Layer,
  type LayeredMap,
  layersOf,
  pathOf,
  type Piece,
  type Selection,
  selectUnpainted,
  selectWhere,
  unionOf,
} from "./layer.js";
import { wholeOf } from "./selectors.js";
import { isPassable, type ReadStatement } from "./solidity.js";
import { spellLayer, spellOption, spellSelection } from "./spell-selectors.js";
import { suspicionOf } from "./unused-solids.js";
import { isFloorName, isUsualForSolidLayer } from "./vocabulary.js";

export const HOW_TO_CHOOSE = 'Name them with the "walls" option';

const MOST_LISTED = 40;
const MOST_OF_A_KIND = 3;

export function refuseUnmarked(map: LayeredMap, statementOf: ReadStatement): never {
  const guesses = new Map<string, string>();
  function guess(what: string, selectors: readonly string[]): void {
    const option = spellOption("walls", selectors);
    if (selectors.length > 0 && !guesses.has(option)) guesses.set(option, ` For ${what}, pass ${option}.`);
  }
  for (const floor of floorLayersOf(map).slice(0, 1))
    guess("the cells that have no floor", spellSelection(map, allButFloor(map, floor)));
  const suspects = map.layers.slice(0, MOST_LISTED).map((layer) => {
    const suspicion = suspicionOf(
      layer,
      statementOf,
      layer.type === "tiles" && layer.names.some(isUsualForSolidLayer),
    );
    return selectWhere([layer], (piece) => piece.count > 0 && suspicion(piece) !== undefined);
  });
  guess("what sounds solid", spellSelection(map, unionOf(suspects)));
  for (const name of flagsOnTiles(map).slice(0, MOST_OF_A_KIND)) {
    const layers = layersOf(selectWhere(map.layers, ({ properties }) => Object.hasOwn(properties, name)));
    guess(`the tiles with the property ${name}`, [
      ...new Set(layers.map((layer) => `${spellLayer(map, layer)}:${name}`)),
    ]);
  }
  const fullestFirst = map.layers
    .filter((layer) => countOf(layer.pieces) > 0)
    .sort((a, b) => countOf(b.pieces) - countOf(a.pieces));
  const grids = fullestFirst.filter(({ type, pieces }) => type === "values" && !pieces.some(isFloor));
  for (const layer of grids.slice(0, MOST_OF_A_KIND)) guess("an IntGrid", [spellLayer(map, layer)]);
  for (const layer of fullestFirst.filter(({ type }) => type === "tiles").slice(0, 1)) {
    const ids = idsOnEdge(layer);
    const edge = selectWhere([layer], (piece) => ids.has(piece.id) && !isFloor(piece));
    if (ids.size <= MOST_LISTED) guess("the tiles along the edge, by number", spellSelection(map, edge));
  }

  const layers = [...new Set(map.layers.map(spellContents))];
  const listed = layers.slice(0, MOST_LISTED).map((text) => JSON.stringify(text));
  refuseAt(
    map.place,
    "Nothing says which cells are walls. " +
      (layers.length > 0
        ? `The layers are ${listed.join(", ")}${layers.length > MOST_LISTED ? ", …" : ""}. `
        : "It has no layers. ") +
      `${HOW_TO_CHOOSE}, or ${map.advice}.${[...guesses.values()].join("")}`,
  );
}

/** A layer's name, with its values if it is an IntGrid that has several. */
function spellContents(layer: Layer): string {
  const values = layer.pieces.map(({ id, names }) => (names[0]?.includes(",") ? id : (names[0] ?? id)));
  return layer.type === "values" && values.length > 1
    ? `${pathOf(layer)}:${values.join(",")}`
    : pathOf(layer);
}

function isFloor({ names }: Piece): boolean {
  return names.some(isFloorName);
}

function allButFloor(map: LayeredMap, floor: Layer): Selection {
  const hasFloorValue = floor.type === "values" && floor.pieces.some(isFloor);
  const others = selectWhere([floor], (piece) => hasFloorValue && !isFloor(piece) && !isPassable(piece));
  return isFilled(map, floor) ? others : unionOf([selectUnpainted([floor]), others]);
}

/** The names of the properties that are true or empty on some tiles, commonest first. */
function flagsOnTiles({ layers }: LayeredMap): string[] {
  const uses = new Map<string, number>();
  for (const { properties, count } of layers.filter(isPainted).flatMap(wholeOf)) {
    for (const [name, value] of Object.entries(properties)) {
      const isFlag = [true, "true", "", 1, "1"].some((own) => own === value);
      if (isFlag && /^\p{L}[^,=]*$/u.test(name)) uses.set(name, (uses.get(name) ?? 0) + count);
    }
  }
  return [...uses].sort(([, a], [, b]) => b - a).map(([name]) => name);
}

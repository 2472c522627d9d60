// Reads the words that the "walls" and "lowWalls" options take.
import { refuseUnknown, within } from "../../core/input-error.js";
import type { WallSelector } from "../level.js";
import { asFlag } from "../markers/properties.js";
import { isSameName, plainWord } from "../markers/words.js";
import {
  isPainted,
  type Layer,
  type LayeredMap,
  NOTHING,
  pathOf,
  type Piece,
  type Selection,
  selectPieces,
  selectUnpainted,
  selectWhere,
  unionOf,
} from "./layer.js";
import { isPassable, labelsOf } from "./solidity.js";

/** A number or a range of them. "#0" is the tile that LDtk numbers 0, since a bare 0 means no tile. */
const NUMBERS = /^#?(\d+)(?:\s*-\s*(\d+))?$/;

/** Whether the selector, as in "+Trees", adds to what the rules find instead of replacing it. */
export function isAddition(map: LayeredMap, selector: WallSelector): selector is string {
  return typeof selector === "string" && selector.startsWith("+") && !splitAtLayer(map, selector);
}

export function select(map: LayeredMap, selectors: readonly WallSelector[]): Selection {
  return unionOf(
    selectors.map((selector) =>
      typeof selector === "function"
        ? selectWhere(map.layers, ({ layer, type, id, names, properties, hasShapes }) =>
            selector({ layer, type, id, names, properties, hasShapes }),
          )
        : selectByText(map, isAddition(map, selector) ? selector.slice(1) : selector),
    ),
  );
}

/** What naming a layer takes from it. */
export function wholeOf(layer: Layer): Piece[] {
  return layer.pieces.filter((piece) => isPainted(layer) || !isPassable(piece));
}

/**
 * A name is a layer's, a group's, or a path such as "House/Walls".
 * A group stands for its tile layers if it has any, since the objects beside them are seldom walls.
 */
export function layersCalled(
  layers: readonly Layer[],
  isCalled: (name: string, path: string) => boolean,
): Layer[] {
  const endsAt = (names: readonly string[], i: number) => isCalled(names[i], names.slice(0, i + 1).join("/"));
  const under = layers.filter(({ names }) => names.some((_, i) => endsAt(names, i)));
  if (!under.some(isPainted)) return under;
  return under.filter((layer) => isPainted(layer) || endsAt(layer.names, layer.names.length - 1));
}

export function layersNamed({ layers }: LayeredMap, wanted: string): Layer[] {
  return layersCalled(layers, (name, path) => isSameName(name, wanted) || isSameName(path, wanted));
}

function selectByText(map: LayeredMap, text: string): Selection {
  const { layers, words } = splitAtLayer(map, text) ?? {};
  if (layers && words === undefined)
    return unionOf(layers.map((layer) => selectPieces(layer, wholeOf(layer))));
  if (layers && words !== undefined) return within(layers[0].place, () => selectByWords(map, layers, words));

  // A word that is no layer's name is looked for on every layer.
  const paths = map.layers.map(pathOf);
  const isMiscased = paths.some((path) => plainWord(path) === plainWord(text));
  if (!isMiscased && !NUMBERS.test(text) && findUnknown(map, map.layers, [text]) === undefined)
    return selectWhere(map.layers, matcherOf([text]));
  return within(map.place, () => refuseUnknown("layer", text.split(":")[0], paths));
}

/** A layer's name may itself hold a colon, so the longest start of the text that names a layer is taken. */
function splitAtLayer(map: LayeredMap, text: string): { layers: Layer[]; words?: string } | undefined {
  for (let end = text.length; end > 0; end = text.lastIndexOf(":", end - 1)) {
    const wanted = text.slice(0, end);
    const [, name, nth] = /^(.*)#([1-9]\d*)$/s.exec(wanted) ?? [];
    const exact = layersNamed(map, wanted);
    const layers =
      exact.length > 0 || !nth ? exact : layersNamed(map, name).slice(Number(nth) - 1, Number(nth));
    if (layers.length > 0) return { layers, words: end < text.length ? text.slice(end + 1) : undefined };
  }
  return undefined;
}

function selectByWords(map: LayeredMap, layers: readonly Layer[], text: string): Selection {
  const [, negated] = /^\s*not\s+(.*)$/is.exec(text) ?? [];
  const words = (negated ?? text).split(",").map((word) => word.trim());
  const painted = layers.filter(isPainted);
  const named = words.filter((word) => word !== "0" || painted.length === 0);
  const unknown = findUnknown(map, layers, named);
  if (unknown !== undefined) refuseUnknown("value", unknown, wordsOn(layers));
  const isNamed = matcherOf(named);
  const chosen = (layer: Layer) =>
    negated === undefined ? layer.pieces.filter(isNamed) : wholeOf(layer).filter((piece) => !isNamed(piece));
  const takesUnpainted = painted.length > 0 && words.includes("0") === (negated === undefined);
  return unionOf([
    ...layers.map((layer) => selectPieces(layer, chosen(layer))),
    takesUnpainted ? selectUnpainted(painted) : NOTHING,
  ]);
}

function matcherOf(words: readonly string[]): (piece: Piece) => boolean {
  const names = new Set(words.map(plainWord));
  const ranges = words
    .map((word) => NUMBERS.exec(word))
    .flatMap((found) => (found ? [[found[1], found[2] ?? found[1]].map(Number)] : []));
  const values = new Set(
    words
      .map((word) => word.split(/=(.*)/s))
      .flatMap(([name, value]) => (value === undefined ? [] : keyOf(name, value))),
  );
  const hasProperty = ([name, value]: [string, unknown]) =>
    values.has(keyOf(name, value)) ||
    (names.has(plainWord(name)) && value !== null && asFlag(value) !== false);
  return (piece) =>
    [...labelsOf(piece), ...piece.artNames].some((label) => names.has(plainWord(label))) ||
    Object.entries(piece.properties).some(hasProperty) ||
    ranges.some(([low, high]) => piece.id !== undefined && piece.id >= low && piece.id <= high);
}

/** The same for a property and for any way of typing it. */
function keyOf(name: string, value: unknown): string {
  const text = String(asFlag(value) ?? (typeof value === "string" ? value : JSON.stringify(value)));
  return `${plainWord(name)}=${text.trim().toLowerCase()}`;
}

/**
 * One set of options serves all of a game's levels, so a word need not be used in this one, and any number
 * may be a tile's or an object's. But a project lists all of an IntGrid's values, and entities have no numbers.
 */
function findUnknown(
  map: LayeredMap,
  layers: readonly Layer[],
  words: readonly string[],
): string | undefined {
  const known = new Set([...map.definedWords, ...wordsOn(layers)].map(plainWord));
  const takesAnyNumber = layers.some(({ type, pieces }) =>
    type === "values"
      ? pieces.every(({ names }) => names.length === 0)
      : type !== "objects" || pieces.some(({ id }) => id),
  );
  const isNumber = (word: string) =>
    takesAnyNumber || layers.some(({ pieces }) => pieces.some(matcherOf([word])));
  return words.find((word) =>
    NUMBERS.test(word)
      ? !isNumber(word)
      : ![word, word.split("=")[0]].some((part) => known.has(plainWord(part))),
  );
}

export function wordsOn(layers: readonly Layer[]): string[] {
  const words = layers.flatMap(({ pieces }) =>
    pieces.flatMap((piece) => [
      ...(piece.type === "value" ? [String(piece.id)] : []),
      ...labelsOf(piece),
      ...Object.keys(piece.properties),
      ...piece.artNames,
    ]),
  );
  return [...new Set(words)];
}

// The words that the "walls" and "lowWalls" options take: reading them, and writing them for messages.
import { refuseUnknown, within } from "../../core/input-error.js";
import type { WallSelector } from "../level.js";
import { asFlag } from "../properties.js";
import { isSameName, plainWord } from "../words.js";
import {
  isPainted,
  type Layer,
  type LayeredMap,
  NOTHING,
  pathOf,
  type Piece,
  type Selection,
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

function selectByText(map: LayeredMap, text: string): Selection {
  const { layers, words } = splitAtLayer(map, text) ?? {};
  if (layers && words === undefined)
    return { pieces: new Map(layers.map((layer) => [layer, new Set(wholeOf(layer))])), unpainted: [] };
  if (layers && words !== undefined) return within(layers[0].place, () => selectByWords(map, layers, words));

  // A word that is no layer's name is looked for on every layer.
  const paths = map.layers.map(pathOf);
  const isMiscased = paths.some((path) => plainWord(path) === plainWord(text));
  if (!isMiscased && isKnown(map, map.layers, text)) return selectWhere(map.layers, matcherOf(text));
  return within(map.place, () => refuseUnknown("layer", text.split(":")[0], paths));
}

/** A layer's name may itself hold a colon, so the longest start of the text that names a layer is taken. */
function splitAtLayer(map: LayeredMap, text: string): { layers: Layer[]; words?: string } | undefined {
  for (let end = text.length; end > 0; end = text.lastIndexOf(":", end - 1)) {
    const wanted = text.slice(0, end);
    const layers = layersCalled(
      map.layers,
      (name, path) => isSameName(name, wanted) || isSameName(path, wanted),
    );
    if (layers.length > 0) return { layers, words: end < text.length ? text.slice(end + 1) : undefined };
  }
  return undefined;
}

function selectByWords(map: LayeredMap, layers: readonly Layer[], text: string): Selection {
  const [, negated] = /^\s*not\s+(.*)$/is.exec(text) ?? [];
  const words = (negated ?? text).split(",").map((word) => word.trim());
  const painted = layers.filter(isPainted);
  const named = words.filter((word) => word !== "0" || painted.length === 0);
  for (const word of named) {
    if (!isKnown(map, layers, word) && !isNumberOn(layers, word))
      refuseUnknown("value", word, wordsOn(layers));
  }
  const matchers = named.map(matcherOf);
  const isNamed = (piece: Piece) => matchers.some((matches) => matches(piece));
  const chosen = (layer: Layer) =>
    negated === undefined ? layer.pieces.filter(isNamed) : wholeOf(layer).filter((piece) => !isNamed(piece));
  const takesUnpainted = painted.length > 0 && words.includes("0") === (negated === undefined);
  return unionOf([
    { pieces: new Map(layers.map((layer) => [layer, new Set(chosen(layer))])), unpainted: [] },
    takesUnpainted ? selectUnpainted(painted) : NOTHING,
  ]);
}

function matcherOf(word: string): (piece: Piece) => boolean {
  const [, low, high = low] = NUMBERS.exec(word) ?? [];
  const [name, value] = word.split(/=(.*)/s).map(plainWord);
  const hasValue = (own: unknown) =>
    value === undefined
      ? own !== null && asFlag(own) !== false
      : plainWord(String(own)) === value || (asFlag(own) ?? NaN) === asFlag(value);
  return (piece) =>
    (piece.id !== undefined && piece.id >= Number(low) && piece.id <= Number(high)) ||
    [...labelsOf(piece), ...piece.artNames].some((label) => plainWord(label) === plainWord(word)) ||
    Object.entries(piece.properties).some(([key, own]) => plainWord(key) === name && hasValue(own));
}

/** One set of options serves all of a game's levels, so a word need not be used in this one. */
function isKnown({ definedWords }: LayeredMap, layers: readonly Layer[], word: string): boolean {
  const wanted = [word, word.split("=")[0]].map(plainWord);
  const known = [...definedWords, ...wordsOn(layers).filter((own) => !NUMBERS.test(own))];
  return known.some((own) => wanted.includes(plainWord(own)));
}

/** Any number may be a tile's, but a project lists all of an IntGrid's values. */
function isNumberOn(layers: readonly Layer[], word: string): boolean {
  const isOpenEnded = ({ type, pieces }: Layer) =>
    type === "values" ? pieces.every(({ names }) => names.length === 0) : type !== "objects";
  return (
    NUMBERS.test(word) && layers.some((layer) => isOpenEnded(layer) || layer.pieces.some(matcherOf(word)))
  );
}

function wordsOn(layers: readonly Layer[]): string[] {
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

/** The selectors that choose this again, one for each layer. */
export function spellSelection({ pieces, unpainted }: Selection): string[] {
  return [...pieces].flatMap(([layer, chosen]) => {
    const takesUnpainted = unpainted.some((layers) => layers.includes(layer));
    if (chosen.size === 0 && !takesUnpainted) return [];
    const whole = wholeOf(layer);
    if (!takesUnpainted && whole.length === chosen.size && whole.every((piece) => chosen.has(piece)))
      return pathOf(layer);
    const words = [...(takesUnpainted ? ["0"] : []), ...wordsFor(layer, chosen)];
    return words.length > 0 ? `${pathOf(layer)}:${words.join(",")}` : pathOf(layer);
  });
}

/** Names where they choose nothing else, and otherwise numbers. */
function wordsFor(layer: Layer, chosen: ReadonlySet<Piece>): string[] {
  const others = layer.pieces.filter((piece) => !chosen.has(piece));
  const taken = new Set(wordsOn([{ ...layer, pieces: others }]).map(plainWord));
  const isUsable = (label: string) => !/[,=]|^\s*(not\s|[#\d])/i.test(label);
  const [names, numbers] = [new Set<string>(), new Set<number>()];
  for (const piece of chosen) {
    const labels = labelsOf(piece).filter(isUsable);
    const name =
      labels.find((label) => !taken.has(plainWord(label))) ??
      (piece.id === undefined ? labels[0] : undefined);
    if (name !== undefined) names.add(name.trim());
    else if (piece.id !== undefined) numbers.add(piece.id);
  }
  return [...names, ...spellRanges([...numbers].sort((a, b) => a - b))];
}

function spellRanges(numbers: readonly number[]): string[] {
  const ranges: [number, number][] = [];
  for (const number of numbers) {
    const last = ranges.at(-1);
    if (last?.[1] === number - 1) last[1] = number;
    else ranges.push([number, number]);
  }
  return ranges.map(([low, high]) => (low === 0 ? "#" : "") + (low === high ? low : `${low}-${high}`));
}

/** An option as it is written in code and on the command line, ready to paste into either. */
export function spellOption(option: "walls" | "lowWalls", selectors: readonly string[]): string {
  const flag = option === "walls" ? "--walls" : "--low-walls";
  const inCode = selectors.map((selector) => JSON.stringify(selector)).join(", ");
  const flags = selectors.map((selector) => `${flag} ${forShell(selector)}`).join(" ");
  return `${option}: ${selectors.length === 1 ? inCode : `[${inCode}]`} (${flags})`;
}

/** Double quotes are preferred, since Windows' command prompt knows no others. */
function forShell(text: string): string {
  if (/^[\p{L}\d_+./:-]+$/u.test(text)) return text;
  return /["$`\\!]/.test(text) ? `'${text.replaceAll("'", "'\\''")}'` : `"${text}"`;
}

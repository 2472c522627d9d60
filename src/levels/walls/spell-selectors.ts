// Writes a choice of walls in the words that the "walls" option takes, for a message to offer.
import { plainWord } from "../markers/words.js";
import { type Layer, type LayeredMap, pathOf, type Piece, type Selection } from "./layer.js";
import { layersNamed, wholeOf, wordsOn } from "./selectors.js";
import { labelsOf } from "./solidity.js";

/** Its path, with a number if that would choose other layers too. */
export function spellLayer(map: LayeredMap, layer: Layer): string {
  const path = pathOf(layer);
  const namesakes = layersNamed(map, path);
  return namesakes.length > 1 ? `${path}#${namesakes.indexOf(layer) + 1}` : path;
}

/** The selectors that choose this again, one for each layer. */
export function spellSelection(map: LayeredMap, { pieces, unpainted }: Selection): string[] {
  return [...pieces].flatMap(([layer, chosen]) => {
    const takesUnpainted = unpainted.some((layers) => layers.includes(layer));
    if (chosen.size === 0 && !takesUnpainted) return [];
    const whole = wholeOf(layer);
    if (!takesUnpainted && whole.length === chosen.size && whole.every((piece) => chosen.has(piece)))
      return spellLayer(map, layer);
    const words = [...(takesUnpainted ? ["0"] : []), ...wordsFor(layer, chosen)];
    return words.length > 0 ? `${spellLayer(map, layer)}:${words.join(",")}` : spellLayer(map, layer);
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

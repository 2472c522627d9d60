// A trace speaks of a place as its cell, "(24, 15)". That is how we find it again, to point at it or to give it a name.
import type { Point } from "./point.js";

/** A run of words, which may stand for a place. */
export interface Phrase {
  readonly text: string;
  readonly at?: Point;
}

const PLACE = /((?:\b(?:at|near) )?\((?:-?\d+, |(?:-?[\d.]+, ){2})-?[\d.]+\))/;

export function phrasesOf(words: string, placeName?: (cell: Point) => string | null | undefined): Phrase[] {
  return words.split(PLACE).flatMap((text, i): Phrase[] => {
    if (i % 2 === 0) return text === "" ? [] : [{ text }];
    const cell = text.slice(text.indexOf("("));
    const [x, y, z] = cell.match(/-?[\d.]+/g)!.map(Number);
    const at = z === undefined ? { x: x + 0.5, y: y + 0.5 } : { x, y, z };
    const name = placeName?.(at);
    if (text !== cell)
      return [{ text: name ? "in " : text.slice(0, -cell.length) }, { text: name || cell, at }];
    // Alone, it is one of a list of options, and several of those may be in one room.
    return [{ text: name && words === cell ? `${name} ${cell}` : name || cell, at }];
  });
}

import { quote } from "../../core/input-error.js";
import type { Extent } from "../../space/grid/cells.js";
import { checkExtent } from "../limits.js";
import { placeInText, refuseAt } from "../files/place.js";
import { isComment, isFiller, type Legend, type Meaning } from "./legend.js";

export interface Picture extends Extent {
  readonly meaningAt: (cell: number) => Meaning;
  readonly placeOf: (cell: number) => string;
}

interface Row {
  readonly text: string;
  /** Its index among the file's lines. */
  readonly line: number;
}

export function readPicture(file: string, lines: readonly string[], legend: Legend): Picture {
  const { rows, indent } = cropRows(file, lines);
  const height = rows.length;
  const width = rows.reduce((widest, { text }) => Math.max(widest, countCharacters(text)), 0);
  checkExtent(file, width, height);

  const palette = [...legend.meanings.values()];
  const indices = new Map([...legend.meanings.keys()].map((character, index) => [character, index]));
  // What lies beyond the end of a row is spaces, so an editor that strips them changes nothing.
  const cells = new Uint32Array(width * height).fill(indices.get(" ") ?? 0);
  const placeOf = (cell: number) =>
    placeInText(file, rows[Math.floor(cell / width)].line, indent + (cell % width));
  rows.forEach(({ text }, y) => {
    let cell = y * width;
    for (const character of text) {
      cells[cell] = indices.get(character) ?? refuseCharacter(placeOf(cell), character);
      cell++;
    }
  });

  const picture = { width, height, meaningAt: (cell: number) => palette[cells[cell]], placeOf };
  checkSpaces(picture, rows);
  return picture;
}

/** Drops comments, the filler at either end, and the indentation that all rows share. */
function cropRows(file: string, lines: readonly string[]): { rows: Row[]; indent: number } {
  const all = lines.map((text, line) => ({ text, line })).filter(({ text }) => !isComment(text));
  const isDrawn = ({ text }: Row): boolean => !isFiller(text);
  if (!all.some(isDrawn)) refuseAt(file, 'It has no picture. Draw one with "#" for wall and "." for floor.');
  const rows = all.slice(all.findIndex(isDrawn), all.findLastIndex(isDrawn) + 1);
  const drawn = rows.filter(({ text }) => text !== "");
  let margin = drawn[0].text.slice(0, drawn[0].text.search(/\S/));
  for (const { text } of drawn) {
    let shared = 0;
    while (shared < margin.length && text[shared] === margin[shared]) shared++;
    margin = margin.slice(0, shared);
  }
  return {
    rows: rows.map(({ text, line }) => ({ text: text.slice(margin.length), line })),
    indent: margin.length,
  };
}

function countCharacters(text: string): number {
  return text.replace(/[\u{10000}-\u{10ffff}]/gu, " ").length;
}

function refuseCharacter(place: string, character: string): never {
  if (character === "\t")
    refuseAt(place, "A tab has no width in cells. Use spaces, or indent every row alike.");
  const code = (character.codePointAt(0) ?? 0).toString(16).toUpperCase().padStart(4, "0");
  const remedy = /[\p{C}\p{Z}\p{M}]/u.test(character)
    ? `It is the invisible character U+${code}: delete it.`
    : `Add a line such as "${character}: loot" after the picture.`;
  refuseAt(place, `${quote(character)} is not in the legend. ${remedy}`);
}

/** A space in a room was meant as floor, and would silently be a pillar. */
function checkSpaces(picture: Picture, rows: readonly Row[]): void {
  const { width, height, meaningAt, placeOf } = picture;
  const isOpen = (cell: number) => cell >= 0 && cell < width * height && meaningAt(cell).kind !== "wall";
  rows.forEach(({ text }, y) => {
    if (!text.trimStart().includes(" ")) return;
    const characters = Array.from(text);
    for (let x = characters.indexOf(" ", text.search(/\S/)); x >= 0; x = characters.indexOf(" ", x + 1)) {
      const cell = y * width + x;
      if (![cell - 1, cell + 1, cell - width, cell + width].some(isOpen)) continue;
      refuseAt(placeOf(cell), 'A space is outside the level, but this one is in a room. Write "." or "#".');
    }
  });
}

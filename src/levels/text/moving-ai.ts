// The grid benchmarks of the Moving AI Lab: https://movingai.com/benchmarks/formats.html
import { quote } from "../../core/input-error.js";
import { type Draft, FLOOR, LOW_WALL, WALL } from "../draft.js";
import { checkExtent } from "../limits.js";
import { placeInText, refuseAt } from "../files/place.js";
import { splitLines } from "../files/split-lines.js";

const TERRAIN: Readonly<Record<string, number>> = {
  ".": FLOOR,
  G: FLOOR,
  // Swamp, which the format lets one walk into from ordinary ground.
  S: FLOOR,
  // Water, which it does not.
  W: LOW_WALL,
  T: WALL,
  "@": WALL,
  O: WALL,
};
const HEADER_LINES = 4;

export function readMovingAi(file: string, text: string): Draft {
  if (!/\S/.test(text)) refuseAt(file, "It is empty.");
  const lines = splitLines(file, text.trimEnd());
  const top = Math.max(
    0,
    lines.findIndex((line) => line !== ""),
  );
  function header(index: number, pattern: RegExp, example: string): string[] {
    const line = lines.at(top + index);
    const found = line === undefined ? "the file ends" : `found ${quote(line)}`;
    const problem = `Expected a line such as "${example}" in a Moving AI map, but ${found}.`;
    return pattern.exec(line?.trim() ?? "") ?? refuseAt(placeInText(file, top + index, 0), problem);
  }
  header(0, /^type\s+octile$/i, "type octile");
  const height = Number(header(1, /^height\s+([1-9]\d*)$/i, "height 64")[1]);
  const width = Number(header(2, /^width\s+([1-9]\d*)$/i, "width 64")[1]);
  header(3, /^map$/i, "map");
  checkExtent(file, width, height);

  const rows = lines.slice(top + HEADER_LINES);
  const at = (x: number, y: number) => placeInText(file, top + HEADER_LINES + y, x);
  if (rows.length !== height) {
    refuseAt(
      at(0, Math.min(rows.length, height)),
      `The height is ${height}, but the map has ${rows.length} rows.`,
    );
  }
  const flags = new Uint8Array(width * height);
  rows.forEach((row, y) => {
    if (row.length !== width) {
      refuseAt(
        at(Math.min(row.length, width), y),
        `The width is ${width}, but this row has ${row.length} cells.`,
      );
    }
    for (let x = 0; x < width; x++) flags[y * width + x] = TERRAIN[row[x]] ?? refuseLetter(at(x, y), row[x]);
  });
  return { terrain: { width, height, flags }, wallRule: "the letters of a Moving AI map", placements: [] };
}

function refuseLetter(place: string, letter: string): never {
  refuseAt(place, `${quote(letter)} is not Moving AI terrain. Use one of ${Object.keys(TERRAIN).join(" ")}`);
}

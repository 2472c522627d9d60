import { readFileSync } from "node:fs";
import { canSee, findPath } from "earshot";
import { parseLevel } from "earshot/levels";
import { expect, test } from "vitest";
import { centre, fixture, refusalOf, rowsOf } from "./reading.js";

const marsh = readFileSync(fixture("marsh.map"), "utf8");

test("every terrain letter has its published meaning", () => {
  expect(rowsOf(parseLevel(marsh))).toEqual(["#######", "...==.#", "#######"]);
});

test("water is seen across but not walked across", () => {
  const { grid } = parseLevel(marsh);
  expect(canSee(grid, centre(0, 1), centre(5, 1))).toBe(true);
  expect(findPath(grid, centre(0, 1), centre(5, 1)).status).toBe("unreachable");
});

test.each([
  ["a byte-order mark", `\uFEFF${marsh}`],
  ["CRLF and trailing spaces", marsh.replaceAll("\n", "  \r\n")],
  ["no last newline", marsh.trimEnd()],
  ["blank lines at both ends", `\n${marsh}\n\n`],
])("%s changes nothing", (_, text) => {
  expect(rowsOf(parseLevel(text, { file: "MARSH.MAP" }))).toEqual(rowsOf(parseLevel(marsh)));
});

test.each([
  [
    "a missing row",
    marsh.replace("height 3", "height 4"),
    /line 8, column 1: The height is 4, but the map has 3/,
  ],
  ["a row too many", marsh.replace("height 3", "height 2"), /line 7, column 1: The height is 2/],
  ["a short row", marsh.replace(".GSWW.T", ".GS"), /line 6, column 4: The width is 7, but this row has 3/],
  ["an unknown letter", marsh.replace("S", "x"), /line 6, column 3: "x" is not Moving AI terrain/],
  ["another type of map", marsh.replace("octile", "hex"), /line 1, column 1: .*"type hex"/],
  ["a header cut short", "type octile\nheight 3", /line 3, column 1: .*the file ends/],
])("%s is refused with its place", (_, text, message) => {
  expect(refusalOf(() => parseLevel(text, { file: "marsh.map" }))).toMatch(message);
});

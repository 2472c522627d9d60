import { deflateSync } from "node:zlib";
import { parseLevel } from "earshot/levels";
import { expect, test } from "vitest";
import { entity, field, intGrid, ldtkProject, things } from "./ldtk-projects.js";
import { refusalOf } from "./reading.js";
import { roomWith, tiledMap, tileLayer, tmx } from "./tiled-maps.js";

const SIDE = 4096;
const packed = (compression, bytes, fields) =>
  tileLayer("Walls", ["."], { encoding: "base64", compression, data: bytes.toString("base64"), ...fields });
const nested = (depth) =>
  depth === 0 ? tileLayer("Walls", ["#"]) : { type: "group", layers: [nested(depth - 1)] };

test("the largest map loads, with its last cell in place", () => {
  const bytes = Buffer.alloc(SIDE * SIDE * 4);
  bytes[bytes.length - 4] = 1;
  const { grid } = parseLevel(tiledMap([packed("zlib", deflateSync(bytes), { width: SIDE, height: SIDE })]));
  expect(grid.flags.findIndex((flags) => flags !== 0)).toBe(SIDE * SIDE - 1);
});

test("the largest LDtk level loads, with its last cell in place", () => {
  const intGridCsv = Array(SIDE * SIDE).fill(0);
  intGridCsv[SIDE * SIDE - 1] = 1;
  const { grid } = parseLevel(
    ldtkProject([intGrid("Walls", ["."], { __cWid: SIDE, __cHei: SIDE, intGridCsv })]),
  );
  expect(grid.flags.findIndex((flags) => flags !== 0)).toBe(SIDE * SIDE - 1);
});

const wall = intGrid("Walls", ["1"]);
const deepList = (depth) => JSON.parse("[".repeat(depth) + "]".repeat(depth));
const chunk = (x) => ({ x, y: 0, width: 1, height: 1, data: [1] });
const zstdHeader = (...rest) => Buffer.from([0x28, 0xb5, 0x2f, 0xfd, ...rest]);

test.each([
  ["a wide text map", () => ".".repeat(SIDE + 1), /4097 × 1 cells, and the limit is 4096 × 4096/],
  ["a text of endless lines", () => "\n".repeat(100_000), /more than 65536 lines/],
  ["a text map of nothing but loot", () => `${"$".repeat(300)}\n`.repeat(300), /more than 65536 markers/],
  ["a text map of one door", () => "+".repeat(300), /line 1, column 1: This door is over the limit/],
  ["a Moving AI header", () => "type octile\nheight 9999999\nwidth 9999999\nmap", /the limit is 4096/],
  ["a Tiled header", () => tmx(1e6, 1e6, ""), /the limit is 4096/],
  [
    "chunks far apart",
    () =>
      tiledMap([{ type: "tilelayer", name: "Walls", chunks: [chunk(0), chunk(1e8)] }], { infinite: true }),
    /the limit is 4096/,
  ],
  ["a far offset", () => tiledMap([tileLayer("Walls", ["#"], { offsetx: 1e8 })]), /the limit is 4096/],
  [
    "many large layers",
    () => tiledMap(Array(9).fill(packed("zlib", Buffer.alloc(0), { width: SIDE, height: SIDE }))),
    /576 MiB, and the limit is 512/,
  ],
  [
    "data that unpacks to far more than its layer",
    () => tiledMap([packed("zlib", deflateSync(Buffer.alloc(2e7)))]),
    /more tiles than it has cells/,
  ],
  [
    "a Zstandard window of 1 GiB",
    () => tiledMap([packed("zstd", zstdHeader(0, 20 << 3))]),
    /window too large/,
  ],
  [
    "a Zstandard segment of 1 GiB",
    () => tiledMap([packed("zstd", zstdHeader(0xa0, 0, 0, 0, 0x40))]),
    /window too large/,
  ],
  [
    "a door of a million cells",
    () => roomWith([{ type: "door", width: 1e4, height: 1e4 }]),
    /object 1: This door is over/,
  ],
  [
    "an LDtk layer's header",
    () => ldtkProject([{ ...wall, __cWid: 1e6 }]),
    /layer "Walls": .*the limit is 4096/,
  ],
  ["an LDtk level's header", () => ldtkProject([wall], {}, { pxWid: 1e9 }), /the limit is 4096/],
  [
    "many large IntGrids",
    () => ldtkProject(Array(9).fill({ ...wall, __cWid: SIDE, __cHei: SIDE })),
    /576 MiB/,
  ],
  [
    "endless entities",
    () => ldtkProject([wall, things(...Array(70_000).fill({}))]),
    /more than 65536 markers/,
  ],
  [
    "a deep LDtk field",
    () => ldtkProject([wall, things(entity("Chest", 0, 0, [field("loot", "Array<Int>", deepList(1e5))]))]),
    /field "loot": It is nested more than 64/,
  ],
  [
    "a deep Tiled property",
    () => roomWith([{ properties: { loot: deepList(1e5) } }]),
    /object 1: It is nested more than 64/,
  ],
  [
    "a wall shape of endless outline",
    () => tiledMap([{ type: "objectgroup", name: "Walls", objects: [{ width: 1e9, height: 1e9 }] }]),
    /outlines of its wall shapes are over the limit/,
  ],
  ["deep groups in JSON", () => tiledMap([nested(100)]), /nested more than 64 deep/],
  [
    "deep groups in XML",
    () => tmx(1, 1, "<group>".repeat(100) + "</group>".repeat(100)),
    /nested more than 64 deep/,
  ],
  ["XML deeper than the stack", () => tmx(1, 1, "<group>".repeat(100_000)), /nested more than 64 deep/],
  ["XML of millions of tags", () => tmx(1, 1, "<a/>".repeat(2_000_001)), /more than 2000000 tags/],
])("%s is refused with the limit", (_, make, message) => {
  expect(refusalOf(() => parseLevel(make()))).toMatch(message);
});

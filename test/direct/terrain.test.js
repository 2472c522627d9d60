import { findPath, generateTerrain, InputError, isBlocked, TERRAIN_PRESETS } from "earshot";
import fc from "fast-check";
import { expect, test } from "vitest";
import { cellsOf } from "../support/maps.js";

const PRESETS = Object.keys(TERRAIN_PRESETS);

function rowsOf(spec) {
  const grid = generateTerrain(spec);
  return Array.from({ length: grid.height }, (_, y) =>
    Array.from({ length: grid.width }, (_, x) => (isBlocked(grid, { x, y }) ? "#" : ".")).join(""),
  );
}

const rockShare = (rows) => rows.join("").replaceAll(".", "").length / rows.join("").length;

function countAreas(rows) {
  const cells = rows.map((row) => row.split(""));
  const flood = (x, y) => {
    if (cells[y]?.[x] !== ".") return false;
    cells[y][x] = "#";
    for (const side of [-1, 1]) {
      flood(x + side, y);
      flood(x, y + side);
    }
    return true;
  };
  return cellsOf(rows).filter(({ x, y }) => flood(x - 0.5, y - 0.5)).length;
}

const anySpec = fc.record({
  width: fc.integer({ min: 1, max: 40 }),
  height: fc.integer({ min: 1, max: 40 }),
  seed: fc.nat(),
  preset: fc.constantFrom(...PRESETS),
  rock: fc.integer({ min: 0, max: 90 }).map((percent) => percent / 100),
  winding: fc.boolean(),
});

test("a seed gives one map, and another seed another", () => {
  const [first, again, other] = [1, 1, 2].map((seed) => rowsOf({ width: 30, height: 20, seed }));
  expect(again).toEqual(first);
  expect(other).not.toEqual(first);
});

test("the share of rock is the one asked for, to within a cell", () => {
  fc.assert(
    fc.property(anySpec, (spec) => {
      const share = rockShare(rowsOf({ ...spec, connected: false }));
      expect(Math.abs(share - spec.rock) * spec.width * spec.height).toBeLessThan(1.001);
    }),
  );
});

test("the share holds on a map too large to sort whole", () => {
  expect(rockShare(rowsOf({ width: 400, height: 300, rock: 0.3, connected: false }))).toBeCloseTo(0.3, 2);
});

test("tunnels join all the open ground, and are dug only if it is in pieces", () => {
  fc.assert(
    fc.property(anySpec, (spec) => {
      const [before, after] = [false, true].map((connected) => rowsOf({ ...spec, connected }));
      expect(countAreas(after)).toBe(1);
      expect(cellsOf(before, ".").filter(({ x, y }) => after[y - 0.5][x - 0.5] === "#")).toEqual([]);
      expect(rockShare(after) < rockShare(before)).toBe(countAreas(before) > 1);
    }),
  );
});

test.each(PRESETS)("small %s maps keep close to the preset's share of rock", (preset) => {
  for (let seed = 0; seed < 30; seed++) {
    const spec = { width: 16, height: 16, seed, preset };
    expect(rockShare(rowsOf({ ...spec, connected: false })) - rockShare(rowsOf(spec))).toBeLessThan(0.1);
  }
});

test("open ground is crossed directly, a maze has narrow ways, and caverns have wide ones between thick walls", () => {
  const [open, mazy, cavern] = ["open", "mazy", "cavern"].map((preset) => {
    const spec = { width: 96, height: 96, seed: 1, preset };
    const [grid, rows] = [generateTerrain(spec), rowsOf(spec)];
    const floor = cellsOf(rows, ".");
    const trips = Array.from({ length: 20 }, (_, i) => [floor[i * 97], floor.at(-1 - i * 89)]);
    const total = (of) => trips.reduce((sum, [from, to]) => sum + of(from, to), 0);
    const meanRun = (pattern) =>
      rows.join(" ").match(pattern).join("").length / rows.join(" ").match(pattern).length;
    return {
      detour:
        total((from, to) => findPath(grid, from, to).length) /
        total((a, b) => Math.hypot(a.x - b.x, a.y - b.y)),
      way: meanRun(/\.+/g),
      wall: meanRun(/#+/g),
    };
  });
  expect(open.detour).toBeLessThan(1.2);
  expect(mazy.detour).toBeGreaterThan(1.5);
  expect(mazy.way).toBeLessThan(6);
  expect(Math.min(cavern.way, cavern.wall)).toBeGreaterThan(8);
});

test.each([
  [{ width: 0 }, /width/],
  [{ height: 2.5 }, /height/],
  [{ width: 1e5, height: 1e5 }, /at most/],
  [{ seed: NaN }, /seed/],
  [{ preset: "maze" }, /Did you mean "mazy"/],
  [{ preset: "toString" }, /Unknown preset/],
  [{ rock: 40 }, /rock/],
  [{ rocks: 0.4 }, /Did you mean "rock"/],
])("refuses %j", (spec, reason) => {
  const generate = () => generateTerrain({ width: 8, height: 8, ...spec });
  expect(generate).toThrow(InputError);
  expect(generate).toThrow(reason);
});

import { readFileSync } from "node:fs";
import * as earshot from "earshot";
import { describe, expect, test } from "vitest";
import { games } from "../../games/registry.js";
import { matchLevel, stampLevel } from "../../src/space/grid/level-stamp.ts";
import { yard } from "../ship/formats.js";
import { centre, gridOf, openRows } from "../support/maps.js";

const { createGrid, generateTerrain, getCell, restoreGrid, saveGrid, setCell, setDoor, setLight } = earshot;

const isSolid = (grid, x, y) => getCell(grid, { x, y }).terrain !== "floor";
const gridLike = ({ width, height }, blocked) => createGrid({ width, height, blocked });

/** A field of 30 × 20 cells inside its border, whose first `walls` inner cells are solid. */
const field = (walls) =>
  gridLike({ width: 32, height: 22 }, (x, y) => x > 0 && x < 31 && y > 0 && 30 * (y - 1) + x <= walls);

test.each([
  ["9 cells of an empty level", 0, 9],
  ["15% of the solid cells", 200, 30],
  ["15% of the open cells, if those are fewer", 500, 15],
])("a patch may change %s, and no more", (_, walls, allowed) => {
  const text = saveGrid(field(walls));
  expect(restoreGrid(field(walls + allowed), text)).toEqual([]);
  expect(() => restoreGrid(field(walls + allowed + 1), text)).toThrow(
    `another level: the walls differ in ${allowed + 1} of the 600 cells compared, and a patch may change ${allowed}.`,
  );
});

test("a patch may change 3% of a small level, and all of the border", () => {
  const room = (crates) => gridLike({ width: 12, height: 12 }, (x, y) => x === 0 || (y === 5 && x <= crates));
  const text = saveGrid(gridOf(openRows(12, 12)));
  expect(restoreGrid(room(3), text)).toEqual([]);
  expect(() => restoreGrid(room(4), text)).toThrow(/another level/);
});

test("what setCell has changed, before the save or since, is no part of the level", () => {
  const [saved, other] = [field(200), field(201)];
  for (let x = 1; x < 31; x++) {
    for (const y of [1, 2, 3]) setCell(saved, centre(x, y), { terrain: "floor" });
    for (const y of [15, 16, 17]) setCell(other, centre(x, y), { terrain: "low" });
  }
  expect(stampLevel(saved)).toEqual(stampLevel(field(200)));
  restoreGrid(other, saveGrid(saved));
  expect([isSolid(other, 5, 2), isSolid(other, 5, 16), isSolid(other, 21, 7)]).toEqual([false, false, true]);
});

describe("each built-in level", () => {
  const levels = games.flatMap(({ name, levels = {} }) =>
    Object.entries(levels).map(([level, load]) => [`${name}'s ${level}`, load().grid]),
  );

  test.each(levels)("%s takes its save with crates added, and its mirror images refuse it", (_, grid) => {
    const { width, height } = grid;
    const text = saveGrid(grid);
    const patched = gridLike(grid, (x, y) => isSolid(grid, x, y) || (y === 2 && x < 6));
    expect(() => restoreGrid(patched, text)).not.toThrow();
    for (const mirrored of [
      (x, y) => isSolid(grid, width - 1 - x, y),
      (x, y) => isSolid(grid, x, height - 1 - y),
    ])
      expect(() => restoreGrid(gridLike(grid, mirrored), text)).toThrow(/another level: the walls differ/);
  });
});

test.each(["open", "mazy", "cavern"])("%s terrain from another seed is another level", (preset) => {
  const terrain = (seed) => generateTerrain({ width: 40, height: 30, seed, preset });
  const text = saveGrid(terrain(0));
  for (let seed = 1; seed < 8; seed++)
    expect(() => restoreGrid(terrain(seed), text)).toThrow(/another level/);
});

test("a large level's stamp is 2 kB of walls, and sees walls that are as evenly spaced as its samples", () => {
  const striped = (offset) => gridLike({ width: 514, height: 514 }, (x) => x % 16 === offset);
  const stamp = stampLevel(striped(5));
  expect(stamp.layout.solid).toHaveLength(2048);
  expect(() => matchLevel(striped(6), stamp)).toThrow(/another level/);
});

test("a match maps the index of each fitting to its new one, by id", () => {
  const level = (ids) =>
    gridOf(openRows(9, 9), {
      doors: ids.map((id, i) => ({ id, cells: [centre(i, 0)] })),
      lights: ids.toReversed().map((id) => ({ id, position: centre(4, 4) })),
      links: ids.map((id, i) => ({ id, from: centre(i, 2), to: centre(i, 3) })),
      hidingPlaces: ids.slice(1).map((id, i) => ({ id, position: centre(i, 5) })),
    });
  const stamp = stampLevel(level(["a", "b", "c"]));
  const same = [0, 1, 2];
  expect(matchLevel(level(["a", "b", "c"]), stamp)).toEqual({
    level: "identical",
    doors: same,
    lights: same,
    links: same,
    hidingPlaces: [0, 1],
  });
  expect(matchLevel(level(["new", "c", "a"]), stamp)).toEqual({
    level: "patched",
    doors: [2, -1, 1],
    lights: [1, -1, 0],
    links: [2, -1, 1],
    hidingPlaces: [-1, 0],
  });
});

test("on a patched level, what is gone is skipped and named, and the rest is restored", () => {
  const door = (id, x) => ({ id, cells: [centre(x, 1)] });
  const saved = gridOf(openRows(12, 12), {
    doors: [door("front", 1), door("back", 2)],
    lights: [{ id: "lamp", position: centre(5, 5) }],
  });
  for (const id of ["front", "back"]) setDoor(saved, id, { open: true });
  setLight(saved, "lamp", { on: false });
  for (const x of [3, 4]) setCell(saved, centre(x, 1), { terrain: "wall" });
  setCell(saved, centre(0, 7), { light: 0.5 });

  const patched = gridOf(openRows(12, 12).with(7, "#..........."), {
    doors: [door("new", 3), door("back", 2)],
  });
  expect(restoreGrid(patched, saveGrid(saved))).toEqual([
    "The cell at (3, 1) is a doorway, so its saved change was skipped.",
    'The door "front" is no longer in the level, so its saved state was skipped.',
    'The light "lamp" is no longer in the level, so its saved state was skipped.',
  ]);
  expect(patched.doors.map(({ open }) => open)).toEqual([false, true]);
  expect(isSolid(patched, 4, 1)).toBe(true);
  expect(getCell(patched, centre(0, 7))).toEqual({ terrain: "wall", cost: 1, light: 0.5 });
});

test("a save that is refused changes nothing, and sameLevel does not overrule a stamp", () => {
  const grid = yard();
  setCell(grid, centre(1, 1), { terrain: "wall" });
  const before = saveGrid(grid);
  expect(() => restoreGrid(grid, saveGrid(yard({ width: 15 })), { sameLevel: true })).toThrow(
    "another level: that was 15 × 7 cells, and this is 14 × 7.",
  );
  expect(saveGrid(grid)).toBe(before);
});

test("a version 1 save opens on a patched level only with sameLevel", () => {
  const text = readFileSync("test/fixtures/earshot-grid-1.json", "utf8");
  const patched = yard({ doorAt: 3 });
  expect(() => restoreGrid(patched, text)).toThrow("pass { sameLevel: true }");
  expect(restoreGrid(patched, text, { sameLevel: true })).toEqual([]);
  expect([patched.doors[0].open, getCell(patched, centre(1, 1)).cost]).toEqual([true, 34]);
  expect(restoreGrid(gridOf(["..."]), text, { sameLevel: true })).toContain(
    "The cell at (0, 5) is off the map, so its saved change was skipped.",
  );
});

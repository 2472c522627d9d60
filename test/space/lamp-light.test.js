import {
  copyGrid,
  createGrid,
  createRandom,
  isBlocked,
  lightAt,
  randomFloat,
  randomIndex,
  setCell,
  setDoor,
  setLight,
} from "earshot";
import fc from "fast-check";
import { expect, test } from "vitest";
import { centre } from "../support/maps.js";

const [WIDTH, HEIGHT] = [30, 16];
const CELLS = Array.from({ length: WIDTH * HEIGHT }, (_, i) => centre(i % WIDTH, Math.floor(i / WIDTH)));
const lightOf = (grid) => CELLS.map((cell) => lightAt(grid, cell));

test("light that is mended after each change is, to the bit, the light of a fresh grid", () => {
  fc.assert(
    fc.property(fc.nat(), (seed) => {
      const random = createRandom(seed);
      const anywhere = () => ({ x: WIDTH * randomFloat(random), y: HEIGHT * randomFloat(random) });
      const lights = Array.from({ length: 8 }, (_, i) => ({
        id: `lamp-${i}`,
        position: anywhere(),
        radius: 0.5 + 6 * randomFloat(random),
      }));
      const blocked = () => randomFloat(random) < 0.15;
      const grid = createGrid({ width: WIDTH, height: HEIGHT, blocked, light: () => 0, lights });
      for (let round = 0; round < 8; round++) {
        expect(lightOf(grid)).toEqual(lightOf(copyGrid(grid)));
        for (const cell of Array.from({ length: randomIndex(random, 3) }, anywhere))
          setCell(grid, cell, { terrain: isBlocked(grid, cell) ? "floor" : "wall" });
        if (round % 2) setLight(grid, lights[randomIndex(random, 8)].id, { on: randomFloat(random) < 0.5 });
      }
    }),
    { numRuns: 60 },
  );
});

test("a lamp that went out more changes ago than the grid logs is still out", () => {
  const lights = [{ id: "lamp", position: centre(25, 8), radius: 3 }];
  const grid = createGrid({ width: WIDTH, height: HEIGHT, blocked: () => false, light: () => 0, lights });
  expect(lightAt(grid, centre(25, 8))).toBe(1);
  setLight(grid, "lamp", { on: false });
  for (let i = 0; i < 1000; i++) setCell(grid, centre(0, 0), { terrain: i % 2 ? "floor" : "wall" });
  expect(lightAt(grid, centre(25, 8))).toBe(0);
  expect(grid.changes.patches.length).toBeLessThan(1000);
});

test("a lock spoils no kept light or view, and a cell's own light spoils no lamp's", () => {
  const lights = [{ id: "lamp", position: centre(5, 5), radius: 4 }];
  const doors = [{ id: "door", cells: [centre(6, 5)] }];
  const grid = createGrid({ width: WIDTH, height: HEIGHT, blocked: () => false, lights, doors });
  setDoor(grid, "door", { locked: true });
  setCell(grid, centre(4, 5), { light: 0.5 });
  expect(grid.changes.patches).toMatchObject([{ position: centre(4, 5), isRelit: false }]);
});

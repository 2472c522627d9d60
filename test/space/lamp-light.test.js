import {
  copyGrid,
  createGrid,
  createRandom,
  isBlocked,
  lightAt,
  randomFloat,
  randomIndex,
  setCell,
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

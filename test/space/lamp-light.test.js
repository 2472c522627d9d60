import {
  canSee,
  copyGrid,
  createGrid,
  createRandom,
  distance,
  isBlocked,
  lightAt,
  randomFloat,
  randomIndex,
  restoreGrid,
  saveGrid,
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

test("lamps that are moved and switched give the light that the rule in the manual does", () => {
  fc.assert(
    fc.property(fc.nat(), (seed) => {
      const random = createRandom(seed);
      const anywhere = () => ({ x: WIDTH * randomFloat(random), y: HEIGHT * randomFloat(random) });
      const lights = Array.from({ length: 5 }, (_, i) => ({
        id: `lamp-${i}`,
        position: anywhere(),
        radius: 0.5 + 9 * randomFloat(random),
      }));
      const doors = [{ id: "door", cells: [anywhere()] }];
      const blocked = () => randomFloat(random) < 0.1;
      const grid = createGrid({ width: WIDTH, height: HEIGHT, blocked, light: () => 0, lights, doors });
      const shareOf = ({ on, position, radius }, cell) =>
        on && canSee(grid, position, cell)
          ? Math.min(1, Math.max(0, 2 - (2 * distance(position, cell)) / radius))
          : 0;
      for (let round = 0; round < 6; round++) {
        const on = [undefined, true, false][randomIndex(random, 3)];
        setLight(grid, lights[randomIndex(random, 5)].id, { position: anywhere(), on });
        setDoor(grid, "door", { open: round % 2 === 0 });
        // Only some cells are read, so that others stay stale from round to round.
        for (const cell of CELLS.filter(() => randomFloat(random) < 0.02)) {
          const sum = grid.lights.reduce((total, lamp) => total + shareOf(lamp, cell), 0);
          expect(lightAt(grid, cell)).toBeCloseTo(Math.min(1, sum), 5);
        }
      }
      expect(lightOf(grid)).toEqual(lightOf(copyGrid(grid)));
    }),
    { numRuns: 60 },
  );
});

function darkYard(side = 200) {
  const lights = [centre(5, 5), centre(side - 5, side - 5)].map((position, i) => ({
    id: `lamp-${i}`,
    position,
    radius: 4,
  }));
  return createGrid({ width: side, height: side, blocked: () => false, light: () => 0, lights });
}

test("moving two lamps that are far apart leaves the light between them, and the revision, as they were", () => {
  const grid = darkYard();
  const shift = (dx) => {
    for (const { id, position } of grid.lights)
      setLight(grid, id, { position: { x: position.x + dx, y: position.y } });
    return grid.lights.map(({ position }) => lightAt(grid, position));
  };
  shift(0.1);
  const { revision } = grid;
  for (let i = 0; i < 300; i++) expect(shift(i % 2 ? -1 : 1)).toEqual([1, 1]);
  expect(lightAt(grid, centre(100, 100))).toBe(0);
  expect(grid.revision).toBe(revision);
});

test("a lamp's position is saved exactly, and a save from before the move puts it back", () => {
  const [grid, other] = [darkYard(30), darkYard(30)];
  const before = saveGrid(grid);
  const position = { x: 10 / 3, y: Math.PI * 5 };
  setLight(grid, "lamp-0", { position });
  restoreGrid(other, saveGrid(grid));
  expect(other.lights[0].position).toEqual(position);
  expect(lightOf(other)).toEqual(lightOf(grid));
  restoreGrid(grid, before);
  expect(lightOf(grid)).toEqual(lightOf(darkYard(30)));
  expect(saveGrid(grid)).toBe(before);
});

test.each([
  [{ position: centre(500, 5), on: false }, /off the 30 × 30 map/],
  [{ position: { x: NaN, y: 1 }, on: false }, /position of light "lamp-0"/],
  [{ position: centre(9, 9), on: null }, /on must be/],
  [{}, /on must be/],
])("a bad change to a lamp is refused, and changes nothing: %j", (change, message) => {
  const grid = darkYard(30);
  expect(() => setLight(grid, "lamp-0", change)).toThrow(message);
  expect(grid.lights).toEqual(darkYard(30).lights);
});

import {
  ACOUSTICS_OPTIONS,
  areaAt,
  canSee,
  cellAt,
  copyGrid,
  createGrid,
  distance,
  doorAt,
  findPath,
  getCell,
  InputError,
  isBlocked,
  largestArea,
  lightAt,
  nearestOpen,
  resolveOptions,
  routeSound,
  setCell,
  setDoor,
  setLight,
} from "earshot";
import fc from "fast-check";
import { expect, test } from "vitest";
import { anyRows, cellsOf, centre, gridOf } from "../support/maps.js";
import { anyJourney, cheapestCosts, gridFor } from "./cheapest-costs.js";

const ACOUSTICS = resolveOptions(ACOUSTICS_OPTIONS);
const [WEST, MIDDLE, EAST] = [centre(0, 0), centre(1, 0), centre(2, 0)];
const LAMP_LIT = { light: () => 0, lights: [{ id: "lamp", position: WEST }] };

const acrossTheMiddle = (grid) => ({
  sight: canSee(grid, WEST, EAST),
  light: lightAt(grid, EAST),
  sound: routeSound(grid, WEST, EAST, 30, ACOUSTICS).distance,
  path: findPath(grid, WEST, EAST).status,
});
const CLEAR = { sight: true, light: 1, sound: 2, path: "found" };
const closedOff = (muffle) => ({ sight: false, light: 0, sound: 2 + muffle, path: "unreachable" });

test("a door changes sight, light, sound and paths together", () => {
  const grid = gridOf([".+."], LAMP_LIT);
  for (const open of [false, true, false]) {
    setDoor(grid, "door0", { open });
    expect(acrossTheMiddle(grid)).toEqual(open ? CLEAR : closedOff(ACOUSTICS.doorMuffle));
  }
});

test("setCell changes sight, light, sound, paths and areas together", () => {
  const grid = gridOf(["..."], LAMP_LIT);
  const expected = {
    floor: CLEAR,
    wall: closedOff(ACOUSTICS.wallMuffle),
    low: { ...CLEAR, path: "unreachable" },
  };
  for (const terrain of ["floor", "wall", "low", "floor"]) {
    setCell(grid, MIDDLE, { terrain });
    expect(acrossTheMiddle(grid)).toEqual(expected[terrain]);
    expect(areaAt(grid, WEST) === areaAt(grid, EAST)).toBe(terrain === "floor");
    expect(getCell(grid, MIDDLE).terrain).toBe(terrain);
  }
});

test("a door spans its cells, even over walls, and a key locks it", () => {
  const grid = gridOf([".##."], { doors: [{ id: "gate", cells: [MIDDLE, EAST], key: "iron" }] });
  const statusWith = (keys) => findPath(grid, WEST, centre(3, 0), { opensDoors: true, keys }).status;
  expect([statusWith([]), statusWith(["iron"])]).toEqual(["unreachable", "found"]);
  setDoor(grid, "gate", { locked: false });
  expect(statusWith([])).toBe("found");
  setDoor(grid, "gate", { open: true });
  expect([MIDDLE, EAST].map((cell) => [doorAt(grid, cell).id, isBlocked(grid, cell)])).toEqual(
    Array(2).fill(["gate", false]),
  );
  expect(doorAt(grid, WEST)).toBeUndefined();
});

test("a lamp is full over half its radius, fades to the cell's own light, and can be switched off", () => {
  const rows = ["......"];
  const grid = gridOf(rows, { light: () => 0.25, lights: [{ id: "lamp", position: WEST, radius: 4 }] });
  const lights = () => cellsOf(rows).map((cell) => lightAt(grid, cell));
  expect(lights()).toEqual([1, 1, 1, 0.75, 0.25, 0.25]);
  setLight(grid, "lamp", { on: false });
  expect(lights()).toEqual(Array(6).fill(0.25));
  expect([lightAt(gridOf(rows), WEST), lightAt(grid, centre(-1, 0))]).toEqual([1, 0]);
});

test("a copy changes on its own", () => {
  const grid = gridOf(["./."], LAMP_LIT);
  const copy = copyGrid(grid);
  setDoor(copy, "door0", { open: false });
  setLight(copy, "lamp", { on: false });
  setCell(copy, EAST, { cost: 5, light: 0.5 });
  expect(grid).toEqual(gridOf(["./."], LAMP_LIT));
  expect(acrossTheMiddle(copy)).toEqual({ ...closedOff(ACOUSTICS.doorMuffle), light: 0.5 });
});

test("an area is what a player with every key can reach, and the largest is the largest", () => {
  const walker = { opensDoors: true, keys: ["brass"], shunnedDoors: [], isPlayer: true };
  fc.assert(
    fc.property(anyJourney, (journey) => {
      const grid = gridFor(journey);
      const areas = cellsOf(journey.rows).map((cell) => areaAt(grid, cell));
      const isReached = cheapestCosts({ ...journey, walker }, [journey.from]).map((cost) => cost < Infinity);
      expect(areas.map((area) => area === areaAt(grid, journey.from))).toEqual(isReached);
      const cellsIn = (area) => [...areas.keys()].filter((cell) => area > 0 && areas[cell] === area);
      const largest = largestArea(grid);
      expect(largest).toEqual(cellsIn(areas[largest[0]]));
      expect(largest.length).toBe(Math.max(...areas.map((area) => cellsIn(area).length)));
    }),
  );
  expect(largestArea(gridOf(["##"]))).toEqual([]);
});

test("nearestOpen finds the nearest open cell that is accepted", () => {
  const share = fc.nat(99).map((n) => n / 100);
  fc.assert(
    fc.property(anyRows(".####~+"), share, share, (rows, across, down) => {
      const grid = gridOf(rows);
      const point = { x: across * grid.width, y: down * grid.height };
      const accept = (cell) => cell % 2 === 0;
      const open = cellsOf(rows, ".").filter((cell) => accept(cellAt(grid, cell)));
      const nearest = nearestOpen(grid, point, accept);
      expect(open.length > 0 ? open : [null]).toContainEqual(nearest);
      if (nearest)
        expect(distance(point, nearest)).toBe(Math.min(...open.map((cell) => distance(point, cell))));
    }),
  );
});

test("blocked is asked once per cell", () => {
  const asked = [];
  createGrid({ width: 2, height: 2, blocked: (x, y) => asked.push(`${x},${y}`) > 2 });
  expect(asked).toEqual(["0,0", "1,0", "0,1", "1,1"]);
});

test.each([
  [/width must be a whole number/, { width: 2.5 }],
  [/at most 16777216 cells/, { width: 5000, height: 5000 }],
  [/blocked must be a function/, { blocked: [[0]] }],
  [/Did you mean "height"/, { hieght: 1 }],
  [/cost\(0, 0\) must be/, { cost: () => 0.5 }],
  [/light\(0, 0\) must be/, { light: () => 255 }],
  [/in cells, not pixels/, { doors: [{ id: "a", cells: [{ x: 64, y: 16 }] }] }],
  [/share a cell/, { doors: ["a", "b"].map((id) => ({ id, cells: [WEST] })) }],
  [/used twice/, { lights: [WEST, EAST].map((position) => ({ id: "a", position })) }],
  [/in a wall/, { links: [{ id: "a", from: WEST, to: MIDDLE }] }],
  [/in one cell/, { links: [{ id: "a", from: WEST, to: WEST }] }],
  [/in a wall/, { hidingPlaces: [{ id: "a", position: MIDDLE }] }],
])("createGrid says %s", (message, spec) => {
  expect(() => gridOf([".#."], spec)).toThrow(InputError);
  expect(() => gridOf([".#."], spec)).toThrow(message);
});

test.each([
  [/off the 3 × 1 map/, (grid) => setCell(grid, centre(3, 0), { cost: 2 })],
  [/cost must be/, (grid) => setCell(grid, WEST, { terrain: "wall", cost: 0 })],
  [/belongs to door "door0"/, (grid) => setCell(grid, MIDDLE, { terrain: "wall" })],
  [/Did you mean "door0"/, (grid) => setDoor(grid, "door1", { open: true })],
  [/locked must be true or false/, (grid) => setDoor(grid, "door0", { open: true, locked: 1 })],
  [/on must be true or false/, (grid) => setLight(grid, "lamp", {})],
])("a bad change says %s and changes nothing", (message, change) => {
  const grid = gridOf([".+."], LAMP_LIT);
  expect(() => change(grid)).toThrow(message);
  expect(grid).toEqual(gridOf([".+."], LAMP_LIT));
});

import {
  canSee,
  castRay,
  cellAt,
  createGrid,
  createRandom,
  fieldOfView,
  InputError,
  randomFloat,
  randomIndex,
  setCell,
  setDoor,
} from "earshot";
import fc from "fast-check";
import { expect, test } from "vitest";
import { anyRows, cellsOf, centre, gridOf, openRows, pointsAlong, symbolAt } from "../support/maps.js";

const SYMBOLS = "..........##~+/";
const isOpaque = (rows, point) => "#+L".includes(symbolAt(rows, point));
const isIn = (cell, { x, y }) => Math.floor(x) + 0.5 === cell.x && Math.floor(y) + 0.5 === cell.y;

/** Tries every opaque square against the segment, by separating axes. Exact for points in sixteenths. */
function seesByBruteForce(rows, a, b) {
  const touches = ({ x, y }) => {
    if (Math.max(a.x, b.x) < x - 0.5 || Math.min(a.x, b.x) > x + 0.5) return false;
    if (Math.max(a.y, b.y) < y - 0.5 || Math.min(a.y, b.y) > y + 0.5) return false;
    const [dx, dy] = [b.x - a.x, b.y - a.y];
    return Math.abs(dx * (y - a.y) - dy * (x - a.x)) <= (Math.abs(dx) + Math.abs(dy)) / 2;
  };
  return !cellsOf(rows, "#+L").some((cell) => !isIn(cell, a) && !isIn(cell, b) && touches(cell));
}

const withPoints = (count, fraction) =>
  anyRows(SYMBOLS, 14).chain((rows) => {
    const point = fc
      .tuple(fc.nat(rows[0].length - 1), fraction, fc.nat(rows.length - 1), fraction)
      .map(([column, dx, row, dy]) => ({ x: column + dx, y: row + dy }));
    return fc.tuple(fc.constant(rows), fc.array(point, { minLength: count, maxLength: count }));
  });
const sixteenths = fc.integer({ min: 1, max: 15 }).map((n) => n / 16);
// Tenths give lines that pass within rounding of a corner, and 0 gives points on edges.
const anyFraction = fc.oneof(
  fc.nat(9).map((n) => n / 10),
  fc.double({ min: 0, max: 0.999999, noNaN: true }),
);

function expectViewToMatchCanSee(rows, grid, from, range = 100) {
  const visible = cellsOf(rows).filter(
    (cell) => Math.hypot(cell.x - from.x, cell.y - from.y) <= range && canSee(grid, from, cell),
  );
  const view = fieldOfView(grid, from, range).toSorted((a, b) => a - b);
  expect(view.join(), JSON.stringify(from)).toBe(visible.map((cell) => cellAt(grid, cell)).join());
}

test("sight between all pairs of centres equals the brute-force answer, both ways", () => {
  fc.assert(
    fc.property(anyRows(SYMBOLS, 8), (rows) => {
      const grid = gridOf(rows);
      const pairs = cellsOf(rows).flatMap((a) => cellsOf(rows).map((b) => [a, b]));
      expect(pairs.filter(([a, b]) => canSee(grid, a, b) !== seesByBruteForce(rows, a, b))).toEqual([]);
    }),
    { numRuns: 40 },
  );
});

test("sight between points off the centres equals the brute-force answer", () => {
  fc.assert(
    fc.property(withPoints(10, sixteenths), ([rows, points]) => {
      const grid = gridOf(rows);
      const pairs = points.flatMap((a) => points.map((b) => [a, b]));
      expect(pairs.filter(([a, b]) => canSee(grid, a, b) !== seesByBruteForce(rows, a, b))).toEqual([]);
    }),
  );
});

test("sight is symmetric between any two points", () => {
  fc.assert(
    fc.property(withPoints(20, anyFraction), ([rows, points]) => {
      const grid = gridOf(rows);
      const pairs = points.flatMap((a) => points.map((b) => [a, b]));
      expect(pairs.filter(([a, b]) => canSee(grid, a, b) !== canSee(grid, b, a))).toEqual([]);
    }),
  );
});

test("the field of view from a centre lists each cell that canSee within range, once", () => {
  fc.assert(
    fc.property(anyRows(SYMBOLS, 12), fc.constantFrom(0, 1, 2.5, 5, 100), (rows, range) => {
      const grid = gridOf(rows);
      for (const from of cellsOf(rows)) expectViewToMatchCanSee(rows, grid, from, range);
    }),
    { numRuns: 60 },
  );
});

test("the field of view from any point lists each cell that canSee, once", () => {
  fc.assert(
    fc.property(withPoints(20, anyFraction), ([rows, points]) => {
      const grid = gridOf(rows);
      for (const from of points) expectViewToMatchCanSee(rows, grid, from);
    }),
    { numRuns: 300 },
  );
});

test("the field of view keeps up with doors and walls that change, on maps wider than a word of bits", () => {
  fc.assert(
    fc.property(fc.nat(), (seed) => {
      const random = createRandom(seed);
      const rows = openRows(70, 40).map((row) =>
        row.replace(/./g, () => (randomFloat(random) < 0.01 ? "+" : ".")),
      );
      const [grid, floor] = [gridOf(rows), cellsOf(rows, ".")];
      const anywhere = () => floor[randomIndex(random, floor.length)];
      for (const terrain of ["wall", "low", "floor"]) {
        expectViewToMatchCanSee(rows, grid, anywhere());
        for (const { id } of grid.doors) setDoor(grid, id, { open: randomFloat(random) < 0.5 });
        for (let change = 0; change < 60; change++) setCell(grid, anywhere(), { terrain });
      }
      expectViewToMatchCanSee(rows, grid, anywhere());
    }),
    { numRuns: 10 },
  );
});

test("a list that is used again holds only the new view", () => {
  const grid = gridOf(openRows(9, 9));
  const list = [];
  for (const range of [2, 9, 1]) {
    expect(fieldOfView(grid, centre(4, 4), range, list)).toBe(list);
    expect(list).toEqual(fieldOfView(grid, centre(4, 4), range));
  }
});

test("the field of view reaches the end of a very long corridor", () => {
  const grid = createGrid({ width: 50_000, height: 3, blocked: (_, y) => y !== 1 });
  expect(fieldOfView(grid, centre(0, 1), 50_000)).toContain(cellAt(grid, centre(49_999, 1)));
});

test("nobody sees through a diagonal wall, and everybody sees over a low one", () => {
  expect(canSee(gridOf([".#", "#."]), centre(0, 0), centre(1, 1))).toBe(false);
  expect(canSee(gridOf([".~."]), centre(0, 0), centre(2, 0))).toBe(true);
});

test("a point on the face of a wall sees along it", () => {
  expect(canSee(gridOf(["####", "...."]), { x: 0.5, y: 1 }, { x: 3.5, y: 1 })).toBe(true);
});

test("nothing off the map sees or is seen", () => {
  const grid = gridOf(openRows(3, 3));
  const outside = { x: -0.5, y: 1.5 };
  expect(canSee(grid, outside, centre(1, 1))).toBe(false);
  expect(fieldOfView(grid, outside, 5)).toEqual([]);
  expect(castRay(grid, outside, 0, 5)).toBe(0);
});

test("a ray crosses only clear cells, and ends at its range or on a wall", () => {
  const facings = fc.integer({ min: -314, max: 314 }).map((n) => n / 100);
  fc.assert(
    fc.property(withPoints(1, sixteenths), facings, ([rows, [from]], facing) => {
      fc.pre(!isOpaque(rows, from));
      const along = (length) => ({
        x: from.x + Math.cos(facing) * length,
        y: from.y + Math.sin(facing) * length,
      });
      const length = castRay(gridOf(rows), from, facing, 4);
      expect(pointsAlong(from, along(length - 1e-9)).filter((point) => isOpaque(rows, point))).toEqual([]);
      expect(length === 4 || isOpaque(rows, along(length + 1e-9))).toBe(true);
    }),
    { numRuns: 300 },
  );
});

test.each([
  [/to\.y/, (grid) => canSee(grid, centre(0, 0), { x: 1, y: NaN })],
  [/range/, (grid) => fieldOfView(grid, centre(0, 0), -1)],
  [/from\.x/, (grid) => castRay(grid, { x: NaN, y: 1 }, 0, 5)],
  [/facing/, (grid) => castRay(grid, centre(0, 0), NaN, 5)],
  [/range/, (grid) => castRay(grid, centre(0, 0), 0, Infinity)],
])("sight refuses a bad %s", (name, look) => {
  expect(() => look(gridOf(openRows(3, 3)))).toThrow(InputError);
  expect(() => look(gridOf(openRows(3, 3)))).toThrow(name);
});

import { areaAt, bearing, createFollower, distance, splineRoute, stepFollower, wrapAngle } from "earshot";
import fc from "fast-check";
import { expect, test } from "vitest";
import {
  anyScene,
  cellsOf,
  centre,
  clearance,
  gridOf,
  openRows,
  pointsAlong,
  symbolAt,
} from "../support/maps.js";

const legs = (route) => route.map((from, i) => [from, route[(i + 1) % route.length]]);
const stopsOf = (route) => route.filter(({ isStop }) => isStop).map(({ x, y }) => ({ x, y }));

function sharpestTurn(route) {
  const headings = legs(route).map((leg) => bearing(...leg));
  return Math.max(...headings.map((heading, i) => Math.abs(wrapAngle(heading - headings.at(i - 1)))));
}

test("a route passes its stops in order, in short steps that keep the radius, and can be followed", () => {
  fc.assert(
    fc.property(anyScene(4, "......#", 14), fc.constantFrom(0.05, 0.3, 0.45), ({ rows, spots }, radius) => {
      const grid = gridOf(rows);
      fc.pre(legs(spots).every(([a, b]) => distance(a, b) > 0 && areaAt(grid, a) === areaAt(grid, b)));
      const route = splineRoute(grid, spots, { radius });
      expect(stopsOf(route)).toEqual(spots);
      const steps = legs(route).map((leg) => distance(...leg));
      expect(Math.min(...steps)).toBeGreaterThan(0);
      expect(Math.max(...steps)).toBeLessThan(1);
      const trail = legs(route).flatMap((leg) => pointsAlong(...leg, 0.05));
      expect(Math.min(...trail.map((point) => clearance(rows, point)))).toBeGreaterThan(radius - 1e-5);
      expect(stepFollower(grid, createFollower(route[0], [...route, route[0]], radius), 1000)).toBe(
        "arrived",
      );
    }),
  );
});

test("in the open, a square of stops becomes a loop with no sharp turn", () => {
  const square = [centre(3, 3), centre(11, 3), centre(11, 11), centre(3, 11)];
  expect(sharpestTurn(splineRoute(gridOf(openRows(15, 15)), square))).toBeLessThan(Math.PI / 6);
});

test("in a corridor one cell wide, corners are still rounded", () => {
  const rows = ["........", ...Array(6).fill(".######."), "........"];
  const route = splineRoute(gridOf(rows), [centre(0, 0), centre(7, 0), centre(7, 7), centre(0, 7)]);
  expect(sharpestTurn(route)).toBeLessThan(Math.PI / 3);
});

test("a curve does not swing into costly cells", () => {
  const rows = ["9999999999", ...Array(8).fill("9........9"), "9999999999"].map((row) => `9${row}9`);
  const stops = [
    { x: 2.1, y: 1.1 },
    { x: 9.9, y: 1.1 },
    { x: 9.9, y: 8.9 },
    { x: 2.1, y: 8.9 },
  ];
  expect(splineRoute(gridOf(rows), stops).filter((point) => symbolAt(rows, point) === "9")).toEqual([]);
});

test("a route goes through doors and links, and repeats no point", () => {
  const rows = ["a+.b#c"];
  const [a, b, c] = cellsOf(rows, "abc");
  const grid = gridOf(rows, { links: [{ id: "stairs", from: b, to: c }] });
  for (const stops of [
    [a, c],
    [c, a],
    [a, b, c],
  ]) {
    const route = splineRoute(grid, stops, { opensDoors: true });
    expect(stopsOf(route)).toEqual(stops);
    const jumps = legs(route).filter((leg) => distance(...leg) > 1);
    expect(jumps.map(([, to]) => to.link)).toEqual(["stairs", "stairs"]);
    expect(legs(route).filter((leg) => distance(...leg) === 0)).toEqual([]);
  }
});

test("a stop given twice in a row, or again at the end, counts once", () => {
  const grid = gridOf(openRows(9, 9));
  const [a, b, c] = [centre(2, 2), centre(6, 2), centre(4, 6)];
  expect(splineRoute(grid, [a, b, b, c, a])).toEqual(splineRoute(grid, [a, b, c]));
  for (const stops of [[a], [a, a]]) expect(splineRoute(grid, stops)).toEqual([{ ...a, isStop: true }]);
  expect(splineRoute(grid, [])).toEqual([]);
});

test("a stop against a wall is moved clear of it", () => {
  const [first] = splineRoute(gridOf(openRows(5, 5)), [{ x: 0, y: 2.5 }, centre(3, 2)]);
  expect(first).toEqual({ x: 0.3, y: 2.5, isStop: true });
});

test("a route that cannot be walked is refused, with the leg", () => {
  expect(() => splineRoute(gridOf([".L."]), [centre(0, 0), centre(2, 0)], { opensDoors: true })).toThrow(
    /from \(0\.5, 0\.5\) to \(2\.5, 0\.5\)/,
  );
});

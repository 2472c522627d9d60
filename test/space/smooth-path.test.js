import { distance, findPath, smoothPath } from "earshot";
import fc from "fast-check";
import { expect, test } from "vitest";
import { anyScene, centre, clearance, gridOf, openRows, pointsAlong, symbolAt } from "../support/maps.js";

const legs = (points) => points.slice(1).map((to, i) => [points[i], to]);
const lengthOf = (points) => legs(points).reduce((sum, leg) => sum + distance(...leg), 0);
// Steps that only touch a cell's corner do not count as entering it.
const trail = (points) =>
  legs(points)
    .flatMap((leg) => pointsAlong(...leg))
    .filter(({ x, y }) => Math.hypot(x - Math.round(x), y - Math.round(y)) > 1e-9);

test("a smoothed path keeps its ends and the body's radius, and is no longer", () => {
  fc.assert(
    fc.property(
      anyScene(2, "........#~", 14),
      fc.constantFrom(0.05, 0.3, 0.45),
      ({ rows, spots }, radius) => {
        const grid = gridOf(rows);
        const path = findPath(grid, ...spots);
        fc.pre(path.length > 0);
        const smooth = smoothPath(grid, path.points, { radius });
        expect([smooth[0], smooth.at(-1)]).toEqual(spots);
        expect(lengthOf(smooth)).toBeLessThan(path.length + 1e-9);
        expect(Math.min(...trail(smooth).map((point) => clearance(rows, point)))).toBeGreaterThan(
          radius - 1e-6,
        );
      },
    ),
    { numRuns: 200 },
  );
});

test("a path across an open room becomes one straight line", () => {
  const grid = gridOf(openRows(20, 9));
  const ends = [centre(0, 0), centre(19, 7)];
  expect(smoothPath(grid, findPath(grid, ...ends).points)).toEqual(ends);
});

test.each([
  ["the grid's costly cells", (isDear) => [{ cost: (x, y) => (isDear(x, y) ? 1000 : 1) }, {}]],
  ["the walker's forbidden cells", (isDear) => [{}, { extraCost: (x, y) => (isDear(x, y) ? Infinity : 0) }]],
])("smoothing does not even clip %s that the path went round", (_, price) => {
  fc.assert(
    fc.property(anyScene(2, "........x", 16), ({ rows, spots }) => {
      const isDear = (point) => symbolAt(rows, point) === "x";
      const [spec, walker] = price((x, y) => isDear({ x, y }));
      const grid = gridOf(rows, spec);
      const { points } = findPath(grid, ...spots, walker);
      fc.pre(!points.some(isDear));
      expect(trail(smoothPath(grid, points, walker)).filter(isDear)).toEqual([]);
    }),
    { numRuns: 300 },
  );
});

test("starting in a forbidden cell is no licence to cross others", () => {
  const rows = ["x.x..", "..x..", "....."];
  const grid = gridOf(rows);
  const walker = { extraCost: (x, y) => (rows[y][x] === "x" ? Infinity : 0) };
  const smooth = smoothPath(grid, findPath(grid, centre(0, 0), centre(4, 0), walker).points, walker);
  expect(trail(smooth).filter((point) => point.x > 1 && symbolAt(rows, point) === "x")).toEqual([]);
});

test("smoothing keeps closed doors and both ends of a link", () => {
  const grid = gridOf(["...+...#..."], { links: [{ id: "stairs", from: centre(6, 0), to: centre(8, 0) }] });
  const smooth = smoothPath(grid, findPath(grid, centre(0, 0), centre(10, 0), { opensDoors: true }).points);
  expect(smooth.map(({ x, link }) => link ?? x)).toEqual([0.5, 2.5, 3.5, 4.5, 6.5, "stairs", 10.5]);
});

test("smoothing passes an empty path through, and refuses bad input by name", () => {
  const grid = gridOf([".."]);
  expect(smoothPath(grid, [])).toEqual([]);
  expect(() => smoothPath(grid, [centre(0, 0), { x: NaN, y: 0 }])).toThrow(/points\[1\]\.x/);
  expect(() => smoothPath(grid, [], { raduis: 0.2 })).toThrow(/Did you mean "radius"/);
});

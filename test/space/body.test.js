import { areaAt, canWalkStraight, distance, moveBody, setDoor } from "earshot";
import fc from "fast-check";
import { expect, test } from "vitest";
import { anyScene, centre, clearance, gridOf, openRows, pointsAlong } from "../support/maps.js";

const between = (min, max) => fc.noBias(fc.nat(1000)).map((n) => min + ((max - min) * n) / 1000);
const offset = (most) => fc.record({ x: between(-most, most), y: between(-most, most) });
const plus = (a, b) => ({ x: a.x + b.x, y: a.y + b.y });
const radii = fc.constantFrom(0.05, 0.3, 0.45);

test("a body keeps its radius from walls and stays in its area, wherever it starts and however it is pushed", () => {
  const shifts = fc.array(fc.oneof(offset(0.3), offset(30)), { minLength: 1 });
  fc.assert(
    fc.property(
      anyScene(1, "....##~"),
      offset(0.499),
      shifts,
      radii,
      ({ rows, spots }, nudge, pushes, radius) => {
        const grid = gridOf(rows);
        let position = plus(spots[0], nudge);
        for (const shift of pushes) {
          position = moveBody(grid, position, shift, radius);
          expect(clearance(rows, position)).toBeGreaterThan(radius - 1e-9);
          expect(areaAt(grid, position)).toBe(areaAt(grid, spots[0]));
        }
      },
    ),
    { numRuns: 500 },
  );
});

test("a body that starts deep in a corner does not slip through a diagonal wall", () => {
  const end = moveBody(gridOf([".#", "#."]), { x: 0.99, y: 0.99 }, { x: 0.1, y: 0.1 });
  expect(distance(end, { x: 0.7, y: 0.7 })).toBeLessThan(1e-9);
});

test.each(["#", "~", "+"])("a body stops at %s at any speed, and slides along it", (symbol) => {
  const grid = gridOf(Array(5).fill(`.${symbol}.`));
  for (const x of [0.5, 2, 5000]) {
    expect(distance(moveBody(grid, centre(0, 0), { x, y: 3 }), { x: 0.7, y: 3.5 })).toBeLessThan(1e-9);
  }
});

test("a body in the open moves by exactly its shift", () => {
  const end = moveBody(gridOf(openRows(9, 9)), centre(4, 4), { x: 3.1, y: -2.2 });
  expect(distance(end, { x: 7.6, y: 2.3 })).toBeLessThan(1e-9);
});

test("a body in a wall, off the map or under a closing door comes out on the nearer side", () => {
  const grid = gridOf([".#./."]);
  setDoor(grid, "door0", { open: false });
  const freed = (x) => Math.floor(moveBody(grid, { x, y: 0.5 }, { x: 0, y: 0 }).x);
  expect([1.4, 1.6, 3.4, 3.6, -7].map(freed)).toEqual([0, 2, 2, 4, 0]);
  expect(moveBody(gridOf(["##"]), centre(0, 0), { x: 1, y: 0 })).toEqual(centre(0, 0));
});

test("a straight walk is possible when every point on it keeps the radius", () => {
  const answers = new Set();
  fc.assert(
    fc.property(anyScene(2, "............#~+", 7), offset(0.4), offset(0.4), radii, (scene, a, b, radius) => {
      const [from, to] = [plus(scene.spots[0], a), plus(scene.spots[1], b)];
      const least = Math.min(...pointsAlong(from, to).map((point) => clearance(scene.rows, point)));
      fc.pre(Math.abs(least - radius) > 0.011);
      answers.add(least > radius);
      expect(canWalkStraight(gridOf(scene.rows), from, to, radius)).toBe(least > radius);
    }),
    { numRuns: 1000 },
  );
  expect(answers.size).toBe(2);
});

test("a body that rests against a wall can walk straight along it, but not off the map", () => {
  const grid = gridOf(["....", "####"]);
  const resting = moveBody(grid, centre(0, 0), { x: 0, y: 1 });
  expect(canWalkStraight(grid, resting, { x: 3.5, y: resting.y })).toBe(true);
  expect(canWalkStraight(grid, resting, { x: 1e300, y: -1e300 })).toBe(false);
});

test.each([
  [/position\.x/, (grid) => moveBody(grid, { x: NaN, y: 0 }, centre(0, 0))],
  [/length of shift/, (grid) => moveBody(grid, centre(0, 0), { x: 1e12, y: 0 })],
  [/radius/, (grid) => moveBody(grid, centre(0, 0), centre(0, 0), 4.5)],
  [/to\.y/, (grid) => canWalkStraight(grid, centre(0, 0), { x: 1, y: NaN })],
  [/radius/, (grid) => canWalkStraight(grid, centre(0, 0), centre(1, 0), NaN)],
])("a body refuses a bad %s", (name, move) => {
  expect(() => move(gridOf([".."]))).toThrow(name);
});

import { createFollower, distance, findPath, setCell, setDoor, smoothPath, stepFollower } from "earshot";
import fc from "fast-check";
import { expect, test } from "vitest";
import { anyScene, centre, clearance, gridOf, openRows } from "../support/maps.js";

const SPEED = 4.5;

test.each([10, 30, 144])(
  "at %i Hz a follower keeps its pace and its radius, and stops on the spot",
  (rate) => {
    fc.assert(
      fc.property(
        anyScene(2),
        fc.constantFrom(0.05, 0.3, 0.45),
        fc.boolean(),
        ({ rows, spots }, radius, smooths) => {
          const grid = gridOf(rows);
          const path = findPath(grid, ...spots);
          fc.pre(path.length > 0);
          const points = smooths ? smoothPath(grid, path.points, { radius }) : path.points;
          const length = points.slice(1).reduce((sum, point, i) => sum + distance(points[i], point), 0);
          const follower = createFollower(spots[0], points, radius);
          let [frames, least] = [1, 1];
          for (; stepFollower(grid, follower, SPEED / rate) === "walking" && frames < 1e4; frames++) {
            least = Math.min(least, clearance(rows, follower.position));
          }
          expect(least).toBeGreaterThan(radius - 1e-9);
          expect(frames).toBe(Math.ceil((length / SPEED) * rate - 1e-6));
          expect(stepFollower(grid, follower, 1)).toBe("arrived");
          expect(follower.position).toEqual(spots[1]);
        },
      ),
    );
  },
);

test("a stride that ends on a corner, give or take rounding, is not taken for a wall", () => {
  const grid = gridOf(openRows(40, 40));
  for (const spare of [0, 2 ** -52, 1e-15, 1e-12]) {
    const follower = createFollower(centre(30, 30), [centre(31, 30), centre(31, 39)]);
    expect(stepFollower(grid, follower, 1 + spare)).toBe("walking");
  }
});

test("a closed door blocks a follower until it opens", () => {
  const grid = gridOf(["..+.."]);
  const follower = createFollower(
    centre(0, 0),
    findPath(grid, centre(0, 0), centre(4, 0), { opensDoors: true }).points,
  );
  const statuses = Array.from({ length: 5 }, () => stepFollower(grid, follower, 0.5));
  expect(statuses).toEqual(["walking", "walking", "walking", "blocked", "blocked"]);
  expect(follower.position.x).toBeCloseTo(1.7, 9);
  setDoor(grid, "door0", { open: true });
  expect(stepFollower(grid, follower, 100)).toBe("arrived");
});

test("a follower crosses a link at once, unless its far end has been walled up", () => {
  const grid = gridOf(["..#.."], { links: [{ id: "stairs", from: centre(1, 0), to: centre(3, 0) }] });
  const { points } = findPath(grid, centre(0, 0), centre(4, 0));
  expect(stepFollower(grid, createFollower(centre(0, 0), points), 2)).toBe("arrived");
  setCell(grid, centre(3, 0), { terrain: "wall" });
  const follower = createFollower(centre(0, 0), points);
  expect(stepFollower(grid, follower, 1)).toBe("blocked");
  expect(follower.position).toEqual(centre(1, 0));
});

test("a follower with no points has arrived, and bad input is refused by name", () => {
  const grid = gridOf([".."]);
  expect(stepFollower(grid, createFollower(centre(0, 0), []), 1)).toBe("arrived");
  expect(() => stepFollower(grid, createFollower(centre(0, 0), []), -1)).toThrow(/stride/);
  expect(() => createFollower({ x: NaN, y: 0 }, [])).toThrow(/position\.x/);
  expect(() => createFollower(centre(0, 0), [{ x: 1 }])).toThrow(/points\[0\]\.y/);
  expect(() => createFollower(centre(0, 0), findPath(grid, centre(0, 0), centre(1, 0)))).toThrow(/a list/);
  expect(() => createFollower(centre(0, 0), [], 16)).toThrow(/radius/);
});

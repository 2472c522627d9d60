import { cellAt, distance, findPath, InputError } from "earshot";
import fc from "fast-check";
import { expect, test } from "vitest";
import { cellsOf, centre, gridOf, openRows } from "../support/maps.js";
import { anyJourney, cheapestCosts, gridFor, moveCost } from "./cheapest-costs.js";

function measure(journey, points) {
  let [cost, length] = [0, 0];
  points.slice(1).forEach((to, i) => {
    const link = journey.links.find(({ id }) => id === to.link);
    cost += moveCost(journey, points[i], to, link);
    length += link?.length ?? distance(points[i], to);
  });
  return { cost, length };
}

test("a path is legal and as cheap as brute force finds, with costs, doors, keys and links", () => {
  const statuses = new Set();
  fc.assert(
    fc.property(anyJourney, (journey) => {
      const { from, to, walker } = journey;
      const grid = gridFor(journey);
      const least = cheapestCosts(journey, [from])[cellAt(grid, to)];
      const path = findPath(grid, from, to, walker);
      statuses.add(path.status);
      if (least === Infinity) {
        expect(path).toEqual({ status: "unreachable", points: [], length: 0 });
        return;
      }
      expect(path.status).toBe("found");
      expect([path.points[0], path.points.at(-1)]).toMatchObject([from, to]);
      expect(measure(journey, path.points).cost).toBeCloseTo(least, 6);
      expect(measure(journey, path.points).length).toBeCloseTo(path.length, 9);
    }),
    { numRuns: 600 },
  );
  expect(statuses).toEqual(new Set(["found", "unreachable"]));
});

test("a budget gives as good an answer as none, or says that it ran out", () => {
  fc.assert(
    fc.property(anyJourney, fc.nat(20), (journey, maxNodes) => {
      const { rows, from, to, walker } = journey;
      const answerWith = (budget) => {
        const { status, points } = findPath(gridFor(journey), from, to, { ...walker, maxNodes: budget });
        return `${status} ${measure(journey, points).cost.toFixed(6)}`;
      };
      expect([answerWith(Infinity), "budget 0.000000"]).toContain(answerWith(maxNodes));
      expect(answerWith(cellsOf(rows).length)).toBe(answerWith(Infinity));
    }),
  );
});

test("a budget counts the cells expanded", () => {
  const statusWith = (row, maxNodes) =>
    findPath(gridOf([row]), centre(0, 0), centre(5, 0), { maxNodes }).status;
  expect([statusWith("......", 4), statusWith("......", 5)]).toEqual(["budget", "found"]);
  expect([statusWith("2..#..", 2), statusWith("2..#..", 3)]).toEqual(["budget", "unreachable"]);
});

test("an open room is crossed without being searched", () => {
  const grid = gridOf(openRows(100, 100));
  expect(findPath(grid, centre(0, 0), centre(99, 40), { maxNodes: 100 }).status).toBe("found");
});

test("closest ends on the reachable cell nearest to any goal, and the status stays honest", () => {
  const coordinate = fc.integer({ min: -3, max: 10 });
  fc.assert(
    fc.property(anyJourney, coordinate, coordinate, (journey, x, y) => {
      const goal = centre(x, y);
      const costs = cheapestCosts(journey, [journey.from]);
      const reachable = cellsOf(journey.rows).filter((_, cell) => costs[cell] < Infinity);
      const least = Math.min(...reachable.map((cell) => distance(cell, goal)));
      const grid = gridFor(journey);
      const { status, points } = findPath(grid, journey.from, goal, { ...journey.walker, closest: true });
      expect(status).toBe(least === 0 ? "found" : "unreachable");
      expect(distance(points.at(-1), goal)).toBe(least);
      expect(measure(journey, points).cost).toBeCloseTo(costs[cellAt(grid, points.at(-1))], 6);
    }),
    { numRuns: 400 },
  );
});

test("closest gives a start on the way when the budget runs out", () => {
  const path = findPath(gridOf(openRows(20, 1)), centre(0, 0), centre(19, 0), { maxNodes: 5, closest: true });
  expect(path.status).toBe("budget");
  expect(path.points.at(-1).x).toBeGreaterThan(4);
});

test("a diagonal needs both side cells open", () => {
  expect(findPath(gridOf([".#", ".."]), centre(0, 0), centre(1, 1)).length).toBe(2);
  expect(findPath(gridOf([".#", "#."]), centre(0, 0), centre(1, 1)).status).toBe("unreachable");
});

test("a cheap detour beats a costly corridor", () => {
  expect(findPath(gridOf([".999.", ".###.", "....."]), centre(0, 0), centre(4, 0)).length).toBe(8);
});

test("a step between the two ends of a long link is walked", () => {
  const grid = gridOf([".."], { links: [{ id: "vent", from: centre(0, 0), to: centre(1, 0), length: 9 }] });
  expect(findPath(grid, centre(0, 0), centre(1, 0)).points).toEqual([centre(0, 0), centre(1, 0)]);
});

test("an end in a wall or off the map is unreachable", () => {
  const grid = gridOf([".#"]);
  for (const nowhere of [centre(1, 0), centre(-1, 0)]) {
    expect(findPath(grid, centre(0, 0), nowhere).status).toBe("unreachable");
    expect(findPath(grid, nowhere, centre(0, 0)).status).toBe("unreachable");
  }
});

test("a search inside a cost function, or one that throws, disturbs no other", () => {
  const grid = gridOf([".....", ".###.", "....."]);
  const search = (extraCost) => findPath(grid, centre(0, 0), centre(4, 1), { extraCost });
  const plain = search();
  expect(search(() => findPath(grid, centre(0, 2), centre(3, 2)).length - 3)).toEqual(plain);
  expect(() => search(() => NaN)).toThrow(InputError);
  expect(search()).toEqual(plain);
});

test("a level given in place of its grid is refused", () => {
  expect(() => findPath({ grid: gridOf([".."]) }, centre(0, 0), centre(1, 0))).toThrow(/such as level.grid/);
});

test.each([
  [{ maxNode: 5 }, /Did you mean "maxNodes"/],
  [{ maxNodes: -1 }, /maxNodes/],
  [{ keys: "brass" }, /keys must be a list/],
  [{ shunnedDoors: "door0" }, /shunnedDoors must be a list/],
  [{ opensDoors: "no" }, /opensDoors/],
  [{ closest: "no" }, /closest/],
  [{ extraCost: 2 }, /extraCost must be a function/],
  [{ extraCost: () => -1 }, /extraCost\(1, 0\)/],
  [{ extraCost: () => "2" }, /extraCost\(1, 0\)/],
  [null, /options must be an object/],
])("the path options %o are refused", (options, message) => {
  expect(() => findPath(gridOf(["..."]), centre(0, 0), centre(2, 0), options)).toThrow(message);
});

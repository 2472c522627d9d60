import { centreOf, createDistanceField, distanceAt, flood, stepDownhill } from "earshot";
import fc from "fast-check";
import { expect, test } from "vitest";
import { cellsOf, centre, gridOf } from "../support/maps.js";
import { anyJourney, cheapestCosts, gridFor, moveCost } from "./cheapest-costs.js";

const cheapestMove = (journey, from, to) =>
  Math.min(...[undefined, ...journey.links].map((link) => moveCost(journey, from, to, link)));

test("a distance field equals brute force from several sources, and downhill retraces its paths", () => {
  fc.assert(
    fc.property(anyJourney, (journey) => {
      const sources = [journey.from, journey.to, journey.from];
      const field = createDistanceField(gridFor(journey), sources, journey.walker);
      const costs = cheapestCosts(journey, sources);
      cellsOf(journey.rows).forEach((cell, i) => {
        expect(distanceAt(field, cell)).toBeCloseTo(costs[i], 9);
        const next = stepDownhill(field, cell);
        expect(next === null).toBe(costs[i] === 0 || costs[i] === Infinity);
        if (next)
          expect(distanceAt(field, next) + cheapestMove(journey, next, cell)).toBeCloseTo(costs[i], 9);
      });
    }),
  );
});

test("a flood lists the cells within maxCost, cheapest first, each after its parent", () => {
  fc.assert(
    fc.property(anyJourney, fc.constantFrom(0, 2.1, 6.1), (journey, maxCost) => {
      const grid = gridFor(journey);
      const { cells, costs, parents } = flood(grid, [journey.from], { ...journey.walker, maxCost });
      const within = cheapestCosts(journey, [journey.from]).flatMap((cost, i) =>
        cost <= maxCost ? [i] : [],
      );
      expect(cells.toSorted((a, b) => a - b)).toEqual(within);
      expect(costs).toEqual(costs.toSorted((a, b) => a - b));
      expect(parents[0]).toBe(-1);
      for (let i = 1; i < cells.length; i++) {
        const move = cheapestMove(journey, centreOf(grid, cells[parents[i]]), centreOf(grid, cells[i]));
        expect(costs[parents[i]] + move).toBeCloseTo(costs[i], 9);
      }
    }),
  );
});

test("sources in a wall or off the map are left out, and off the map is infinitely far", () => {
  const grid = gridOf(["..#"]);
  expect(flood(grid, [centre(2, 0), centre(-1, 0)]).cells).toEqual([]);
  const field = createDistanceField(grid, [centre(1, 0)]);
  expect([distanceAt(field, centre(-1, 0)), stepDownhill(field, centre(-1, 0))]).toEqual([Infinity, null]);
});

test("a flood refuses a bad grid, source or option by name", () => {
  const grid = gridOf([".."]);
  expect(() => flood({ grid }, [])).toThrow(/such as level.grid/);
  expect(() => flood(grid, centre(0, 0))).toThrow(/sources must be a list/);
  expect(() => flood(grid, [{ x: NaN, y: 0 }])).toThrow(/sources\[0\]\.x/);
  expect(() => flood(grid, [], { maxcost: 3 })).toThrow(/Did you mean "maxCost"/);
});

import {
  cellAt,
  copyGrid,
  createDistanceField,
  createGrid,
  createRandom,
  distance,
  distanceAt,
  findPath,
  isBlocked,
  randomFloat,
  randomIndex,
  setCell,
  setDoor,
} from "earshot";
import fc from "fast-check";
import { expect, test } from "vitest";
import { centre } from "../support/maps.js";

/** Large enough for diagonals that are longer than one jump. */
function evenGround(random) {
  const [width, height] = [1 + randomIndex(random, 75), 1 + randomIndex(random, 75)];
  const walls = [0, 0.01, 0.08, 0.3][randomIndex(random, 4)];
  const anywhere = () => centre(randomIndex(random, width), randomIndex(random, height));
  const cellOf = (point) => cellAt({ width, height }, point);
  const fitted = new Map(Array.from({ length: 12 }, anywhere).map((point) => [cellOf(point), point]));
  const [doors, ends] = [[...fitted.values()].slice(4), [...fitted.values()].slice(0, 4)];
  const grid = createGrid({
    width,
    height,
    blocked: (x, y) => randomFloat(random) < walls && !fitted.has(y * width + x),
    doors: doors.map((cell, i) => ({ id: `door${i}`, cells: [cell], open: i % 3 === 0 })),
    links:
      ends.length === 4
        ? [0, 2].map((i) => ({ id: `link${i}`, from: ends[i], to: ends[i + 1], length: 9 }))
        : [],
  });
  const change = () => {
    for (const { id, open } of grid.doors) if (randomFloat(random) < 0.3) setDoor(grid, id, { open: !open });
    for (const cell of Array.from({ length: 10 }, anywhere))
      if (!fitted.has(cellOf(cell)))
        setCell(grid, cell, { terrain: isBlocked(grid, cell) ? "floor" : "wall" });
  };
  return { grid, anywhere, change };
}

function costOf(grid, points) {
  return points.slice(1).reduce((cost, to, i) => {
    const from = points[i];
    const toll = isBlocked(grid, to) ? 1 : 0;
    if (to.link) return cost + 9 + toll;
    const isDiagonal = from.x !== to.x && from.y !== to.y;
    const cutsCorner =
      isDiagonal && (isBlocked(grid, { x: from.x, y: to.y }) || isBlocked(grid, { x: to.x, y: from.y }));
    return cutsCorner || distance(from, to) > 1.5 ? Infinity : cost + distance(from, to) + toll;
  }, 0);
}

test("on even ground a path is as cheap as Dijkstra's search finds, while doors swing and walls come and go", () => {
  const statuses = new Set();
  fc.assert(
    fc.property(fc.nat(), fc.boolean(), (seed, opensDoors) => {
      const random = createRandom(seed);
      const { grid, anywhere, change } = evenGround(random);
      for (let round = 0; round < 6; round++) {
        const from = anywhere();
        const field = createDistanceField(grid, [from], { opensDoors });
        for (const to of Array.from({ length: 5 }, anywhere)) {
          const path = findPath(grid, from, to, { opensDoors });
          statuses.add(path.status);
          if (path.status === "found")
            expect(costOf(grid, path.points)).toBeCloseTo(distanceAt(field, to), 6);
          else expect(distanceAt(field, to)).toBe(Infinity);
        }
        change();
      }
    }),
    { numRuns: 120 },
  );
  expect(statuses).toEqual(new Set(["found", "unreachable"]));
});

test("what earlier searches have cached changes no path and no status, whatever has changed since", () => {
  fc.assert(
    fc.property(fc.nat(), fc.boolean(), (seed, opensDoors) => {
      const random = createRandom(seed);
      const { grid, anywhere, change } = evenGround(random);
      const from = anywhere();
      for (let round = 0; round < 8; round++) {
        for (const maxNodes of [Infinity, randomIndex(random, 300)]) {
          const search = [from, anywhere(), { opensDoors, maxNodes }];
          expect(JSON.stringify(findPath(grid, ...search))).toBe(
            JSON.stringify(findPath(copyGrid(grid), ...search)),
          );
        }
        change();
      }
    }),
  );
});

test("a search that fills the successor cache over and over still finds the best path", () => {
  const grid = createGrid({
    width: 40,
    height: 41,
    blocked: (x, y) => (x % 2 === 1 && y % 2 === 1) || (x === 37 && y < 40),
  });
  const [from, to] = [centre(0, 0), centre(38, 0)];
  const best = distanceAt(createDistanceField(grid, [from]), to);
  for (let again = 0; again < 3; again++) expect(findPath(grid, from, to).length).toBeCloseTo(best, 9);
});

test("a cost that is set on even ground is heeded at once, and so is its removal", () => {
  const grid = createGrid({ width: 9, height: 3, blocked: () => false });
  const crosses = () =>
    findPath(grid, centre(0, 1), centre(8, 1)).points.some(({ x, y }) => x === 4.5 && y === 1.5);
  expect(crosses()).toBe(true);
  setCell(grid, centre(4, 1), { cost: 9 });
  expect(crosses()).toBe(false);
  setCell(grid, centre(4, 1), { cost: 1 });
  expect(crosses()).toBe(true);
});

test("jumping finds a path as cheap as plain A* does", () => {
  fc.assert(
    fc.property(fc.nat(), fc.boolean(), (seed, opensDoors) => {
      const { grid, anywhere } = evenGround(createRandom(seed));
      const [from, to] = [anywhere(), anywhere()];
      const jumped = findPath(grid, from, to, { opensDoors });
      // A walker's own costs rule jumping out, even if they are all 0.
      const stepped = findPath(grid, from, to, { opensDoors, extraCost: () => 0 });
      expect(jumped.status).toBe(stepped.status);
      expect(costOf(grid, jumped.points)).toBeCloseTo(costOf(grid, stepped.points), 6);
    }),
  );
});

test("a jump goes on down a corridor that is longer than any one run", () => {
  const grid = createGrid({ width: 5000, height: 2, blocked: (x, y) => y === 1 && x < 4999 });
  for (const x of [3000, 0]) expect(findPath(grid, centre(x, 0), centre(4999, 1)).length).toBe(5000 - x);
});

test("in haste it finds a way whenever there is one, and on the whole a little longer", () => {
  const costs = { hasty: 0, cheapest: 0 };
  fc.assert(
    fc.property(fc.nat(), fc.constantFrom(1.3, 10), (seed, haste) => {
      const { grid, anywhere } = evenGround(createRandom(seed));
      for (const [from, to] of Array.from({ length: 8 }, () => [anywhere(), anywhere()])) {
        const [hasty, cheapest] = [haste, 1].map((haste) =>
          findPath(grid, from, to, { opensDoors: true, haste }),
        );
        expect(hasty.status).toBe(cheapest.status);
        expect(hasty.points.at(-1)).toEqual(cheapest.points.at(-1));
        costs.hasty += costOf(grid, hasty.points);
        costs.cheapest += costOf(grid, cheapest.points);
      }
    }),
    { numRuns: 100 },
  );
  expect(costs.hasty / costs.cheapest).toBeGreaterThan(1);
  expect(costs.hasty / costs.cheapest).toBeLessThan(1.2);
});

test("in haste it crosses a cluttered map on a budget that the cheapest path overruns", () => {
  const random = createRandom(1);
  const blocked = (x, y) => x % 2 === 1 && y % 2 === 1 && randomFloat(random) < 0.8;
  const grid = createGrid({ width: 201, height: 201, blocked });
  const statusAt = (haste) =>
    findPath(grid, centre(0, 0), centre(200, 160), { maxNodes: 3000, haste }).status;
  expect([1, 1.5].map(statusAt)).toEqual(["budget", "found"]);
  expect(() => statusAt(0.5)).toThrow("haste must be a finite number from 1 to 10");
});

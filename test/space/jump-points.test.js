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

/** Wider than a word of bits, and with diagonals longer than one jump. */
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
  return { grid, anywhere, isFitted: (point) => fitted.has(cellOf(point)) };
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
      const { grid, anywhere, isFitted } = evenGround(random);
      for (let change = 0; change < 6; change++) {
        const from = anywhere();
        const field = createDistanceField(grid, [from], { opensDoors });
        for (const to of Array.from({ length: 5 }, anywhere)) {
          const path = findPath(grid, from, to, { opensDoors });
          statuses.add(path.status);
          if (path.status === "found")
            expect(costOf(grid, path.points)).toBeCloseTo(distanceAt(field, to), 6);
          else expect(distanceAt(field, to)).toBe(Infinity);
          // What earlier searches left in the cache changes nothing.
          if (change === 5) expect(findPath(copyGrid(grid), from, to, { opensDoors })).toEqual(path);
        }
        for (const { id, open } of grid.doors)
          if (randomFloat(random) < 0.3) setDoor(grid, id, { open: !open });
        for (const cell of Array.from({ length: 10 }, anywhere))
          if (!isFitted(cell)) setCell(grid, cell, { terrain: isBlocked(grid, cell) ? "floor" : "wall" });
      }
    }),
    { numRuns: 120 },
  );
  expect(statuses).toEqual(new Set(["found", "unreachable"]));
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

test("opening a door forgets only the runs in the three rows and three columns round it", () => {
  const [side, doorX, doorY] = [60, 30, 50];
  const grid = createGrid({
    width: side,
    height: side,
    blocked: (x, y) => x === doorX && y !== doorY,
    doors: [{ id: "door", cells: [centre(doorX, doorY)] }],
  });
  const statusOfTrip = () => findPath(grid, centre(2, 2), centre(57, 2)).status;
  expect(statusOfTrip()).toBe("unreachable");
  const isFar = (_, i) =>
    Math.min(Math.abs(((i >> 2) % side) - doorX), Math.abs(Math.floor(i / 4 / side) - doorY)) > 1;
  const farRuns = grid.cache.halts.runs.filter(isFar);
  expect(farRuns.filter((run) => run > 0).length).toBeGreaterThan(1000);

  setDoor(grid, "door", { open: true });
  expect(grid.cache.halts.runs.filter(isFar)).toEqual(farRuns);
  expect(statusOfTrip()).toBe("found");
});

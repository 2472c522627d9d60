import {
  ACOUSTICS_OPTIONS,
  createDistanceField,
  createGrid,
  distanceAt,
  findPath,
  flood,
  routeSound,
  setCell,
  setDoor,
  smoothPath,
  splineRoute,
  stepDownhill,
} from "earshot";
import fc from "fast-check";
import { expect, test } from "vitest";
import { anyScene, cellsOf, centre, gridOf, openRows, pointsAlong, symbolAt } from "../support/maps.js";
import { isSame, moveCost } from "./cheapest-costs.js";

/** `v` is an open door that needs "vents", `w` one that needs "water", and `V` a closed one that needs "vents". */
const NEEDS = { v: "vents", V: "vents", w: "water" };

function gridFor({ rows, links = [] }) {
  const doors = cellsOf(rows, "vVw").map((cell, i) => {
    const symbol = symbolAt(rows, cell);
    return { id: `hatch${i}`, cells: [cell], open: symbol !== "V", needs: NEEDS[symbol] };
  });
  return gridOf(rows, { doors, links });
}

const anyLink = fc.record({
  length: fc.integer({ min: 1, max: 6 }),
  oneWay: fc.boolean(),
  needs: fc.constantFrom(null, null, "vents", "water"),
});

/** Either end may be in a cell that the walker has no pass for. Half the maps have no costs, and get jump point search. */
const anyJourney = fc
  .record({
    scene: fc.oneof(anyScene(6, "........##vvvwV", 9), anyScene(6, "......##vvvwV39", 7)),
    ends: fc.noBias(fc.tuple(fc.nat(), fc.nat())),
    links: fc.array(anyLink, { maxLength: 3 }),
    walker: fc.record({
      opensDoors: fc.boolean(),
      isPlayer: fc.boolean(),
      passes: fc.option(fc.subarray(["vents", "water"]), { nil: undefined }),
    }),
  })
  .map(({ scene: { rows, spots }, ends, links, walker }) => {
    const open = cellsOf(rows, ".vw39");
    const [from, to] = ends.map((end) => open[end % open.length]);
    const joined = links.map((link, i) => ({ ...link, id: `link${i}`, from: spots[i], to: spots[i + 3] }));
    return { rows, links: joined.filter((link) => !isSame(link.from, link.to)), walker, from, to };
  });

const holds = ({ passes, isPlayer }, pass) => !pass || (passes ? passes.includes(pass) : isPlayer);
const isBarred = ({ rows, walker }, point) => !holds(walker, NEEDS[symbolAt(rows, point)]);

/** What one move costs by the rules that `findPath` documents, read from the characters alone. */
function costOf(journey, from, to, link) {
  const { rows, walker } = journey;
  const crosses = (a, b) => !isBarred(journey, b) || NEEDS[symbolAt(rows, a)] === NEEDS[symbolAt(rows, b)];
  const corners = [
    { x: from.x, y: to.y },
    { x: to.x, y: from.y },
  ];
  const isAllowed = link
    ? holds(walker, link.needs) && !(link.oneWay && isSame(link.to, from))
    : corners.every((corner) => crosses(from, corner) && crosses(corner, to));
  if (!isAllowed) return Infinity;
  journey.plain ??= {
    rows: rows.map((row) => row.replaceAll("V", "+")),
    walker: { ...walker, keys: [], shunnedDoors: [] },
  };
  return moveCost(journey.plain, from, to, link);
}

/** Bellman and Ford's relaxation, over every pair of cells: the cost from the source to each cell, or to it in reverse. */
function allCosts(journey, source, reverse = false) {
  const cells = cellsOf(journey.rows);
  const moves = cells.flatMap((from, a) =>
    cells.flatMap((to, b) => {
      const isNear = Math.hypot(from.x - to.x, from.y - to.y) < 1.5;
      const ways = [...(isNear ? [undefined] : []), ...journey.links];
      const cost = a === b ? Infinity : Math.min(...ways.map((link) => costOf(journey, from, to, link)));
      return cost < Infinity ? [reverse ? [b, a, cost] : [a, b, cost]] : [];
    }),
  );
  const costs = cells.map((cell) => (isSame(cell, source) ? 0 : Infinity));
  for (let round = 0; round < cells.length; round++)
    for (const [a, b, cost] of moves) costs[b] = Math.min(costs[b], costs[a] + cost);
  return (point) => costs[cells.findIndex((cell) => isSame(cell, point))];
}

const linkTo = ({ links }, point) => links.find(({ id }) => id === point.link);
const walkCost = (journey, points) =>
  points.slice(1).reduce((sum, to, i) => sum + costOf(journey, points[i], to, linkTo(journey, to)), 0);

test("a path is found exactly when passes and one-way links allow one, and it is the cheapest", () => {
  const statuses = new Set();
  fc.assert(
    fc.property(anyJourney, (journey) => {
      const { from, to, walker } = journey;
      const best = isBarred(journey, to) ? Infinity : allCosts(journey, from)(to);
      const { status, points } = findPath(gridFor(journey), from, to, walker);
      statuses.add(`${status} ${isBarred(journey, from)}`);
      expect(status).toBe(best < Infinity ? "found" : "unreachable");
      if (status === "found") expect(walkCost(journey, points)).toBeCloseTo(best, 5);
    }),
    { numRuns: 400 },
  );
  expect(statuses.size).toBe(4);
});

test("jump point search agrees with a flood round and through large barred areas", () => {
  const anyBox = fc.tuple(fc.nat(23), fc.nat(23), fc.nat(9), fc.nat(9), fc.constantFrom("v", "v", "w", "#"));
  const anyCell = fc.tuple(fc.nat(23), fc.nat(23)).map(([x, y]) => centre(x, y));
  const boxes = fc.noBias(fc.array(anyBox, { minLength: 2, maxLength: 7 }));
  fc.assert(
    fc.property(boxes, fc.noBias(anyCell), fc.subarray(["vents", "water"]), (all, from, passes) => {
      const paint = (x, y) =>
        all.findLast(([left, top, w, h]) => x >= left && x <= left + w && y >= top && y <= top + h)?.[4];
      const rows = openRows(24, 24).map((row, y) => Array.from(row, (_, x) => paint(x, y) ?? ".").join(""));
      // Only a cell's pass makes it a junction here: the grid is not told of the doors that gave the passes.
      const doors = ["v", "w"].flatMap((id) => {
        const cells = cellsOf(rows, id);
        return cells.length > 0 ? { id, cells, open: true, needs: NEEDS[id] } : [];
      });
      const grid = { ...gridOf(rows, { doors }), doors: [] };
      const { cells, costs } = flood(grid, [from], { passes });
      for (const to of cellsOf(rows, ".vw").filter((_, i) => i % 13 === 0)) {
        const { status, length } = findPath(grid, from, to, { passes });
        const cost = costs[cells.indexOf(Math.floor(to.y) * 24 + Math.floor(to.x))];
        const isReached = cost !== undefined && !isBarred({ rows, walker: { passes } }, to);
        expect(status).toBe(isReached ? "found" : "unreachable");
        if (isReached) expect(length).toBeCloseTo(cost, 5);
      }
    }),
    { numRuns: 80 },
  );
});

test("a flood has the costs from its source, and a distance field those to it", () => {
  fc.assert(
    fc.property(anyJourney, (journey) => {
      const { rows, from, walker } = journey;
      const grid = gridFor(journey);
      const [outward, inward] = [false, true].map((reverse) => allCosts(journey, from, reverse));
      const { cells, costs } = flood(grid, [from], walker);
      const field = createDistanceField(grid, [from], walker);
      for (const cell of cellsOf(rows, ".vw39")) {
        const index = Math.floor(cell.y) * grid.width + Math.floor(cell.x);
        expect(costs[cells.indexOf(index)] ?? Infinity).toBeCloseTo(outward(cell), 5);
        expect(distanceAt(field, cell)).toBeCloseTo(isBarred(journey, from) ? Infinity : inward(cell), 5);
        const next = stepDownhill(field, cell);
        const ways = next ? [undefined, ...journey.links] : [];
        if (next) expect(Math.min(...ways.map((link) => costOf(journey, cell, next, link)))).toBeLessThan(99);
      }
    }),
    { numRuns: 150 },
  );
});

test("a smoothed path and a curved route never enter a barred cell, and the closest path ends in none", () => {
  fc.assert(
    fc.property(anyJourney, (journey) => {
      const { from, to, walker } = journey;
      fc.pre(!isBarred(journey, from));
      const grid = gridFor(journey);
      const { points } = findPath(grid, from, to, { ...walker, closest: true });
      const isLoop = findPath(grid, points.at(-1), from, walker).status === "found";
      const route = isLoop ? splineRoute(grid, [from, points.at(-1)], walker) : [];
      for (const way of [smoothPath(grid, points, walker), route]) {
        const walked = way.slice(1).flatMap((end, i) => (end.link ? end : pointsAlong(way[i], end, 0.05)));
        expect(walked.filter((point) => isBarred(journey, point))).toEqual([]);
      }
    }),
    { numRuns: 300 },
  );
});

test("one who has the pass gets a straight line through the same cells", () => {
  const grid = gridFor({ rows: [".......", "..vvv..", "......."] });
  const [from, to] = [centre(0, 1), centre(6, 1)];
  const corners = (walker) => smoothPath(grid, findPath(grid, from, to, walker).points, walker).length;
  expect(corners({ passes: ["vents"] })).toBe(2);
  expect(corners({})).toBeGreaterThan(2);
});

test("a door still needs its pass after it has swung, and after its cell has been edited", () => {
  const grid = gridFor({ rows: [".V."] });
  const status = (passes) => findPath(grid, centre(0, 0), centre(2, 0), { opensDoors: true, passes }).status;
  for (const open of [true, false, true]) {
    setDoor(grid, "hatch0", { open });
    setCell(grid, centre(1, 0), { terrain: "floor", light: 0.5 });
    expect([status([]), status(["vents"])]).toEqual(["unreachable", "found"]);
  }
});

test("a playerOnly link that needs a pass takes both", () => {
  const links = [{ id: "vent", from: centre(0, 0), to: centre(2, 0), playerOnly: true, needs: "vents" }];
  const status = (walker) => findPath(gridOf([".#."], { links }), centre(0, 0), centre(2, 0), walker).status;
  expect(status({ isPlayer: true })).toBe("found");
  expect(status({ passes: ["vents"] })).toBe("unreachable");
  expect(status({ isPlayer: true, passes: [] })).toBe("unreachable");
});

test("sound goes both ways along a one-way link that needs a pass", () => {
  const [top, bottom] = [centre(0, 0), centre(19, 0)];
  const links = [{ id: "chute", from: top, to: bottom, oneWay: true, needs: "vents" }];
  const grid = gridOf([`.${"#".repeat(18)}.`], { links });
  const acoustics = { doorMuffle: 0, wallMuffle: ACOUSTICS_OPTIONS.wallMuffle.default };
  expect(routeSound(grid, top, bottom, 6, acoustics).distance).toBe(2);
  expect(routeSound(grid, bottom, top, 6, acoustics).distance).toBe(2);
});

test("passes, needs and oneWay are checked", () => {
  const spec = { width: 2, height: 1, blocked: () => false };
  const link = { id: "a", from: centre(0, 0), to: centre(1, 0) };
  expect(() => createGrid({ ...spec, links: [{ ...link, oneWay: "yes" }] })).toThrow(/"oneWay" of link "a"/);
  expect(() => createGrid({ ...spec, links: [{ ...link, needs: ["vents"] }] })).toThrow(/"needs" of link/);
  expect(() => createGrid({ ...spec, doors: [{ id: "d", cells: [link.to], needs: 1 }] })).toThrow(/"needs"/);
  expect(() => findPath(createGrid(spec), link.from, link.to, { passes: "vents" })).toThrow(/passes/);
});

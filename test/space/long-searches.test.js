import {
  areaAt,
  copyGrid,
  createGrid,
  findPath,
  flood,
  routeSound,
  setCell,
  soundField,
  cellAt,
  distance,
} from "earshot";
import fc from "fast-check";
import { expect, test } from "vitest";
import { searchPath } from "../../src/space/paths/find-path.js";
import { routeSounds } from "../../src/space/sound/acoustics.js";
import { anyRows, anyScene, cellsOf, centre, gridOf, openRows } from "../support/maps.js";

const ACOUSTICS = { doorMuffle: 2, wallMuffle: 6 };

test("a search in slices of any size gives the path of a whole one", () => {
  const check = ({ rows, spots: [from, to] }, slice, radius, closest) => {
    const grid = gridOf(rows);
    const work = { done: 0, pauseAt: slice };
    const slices = searchPath(grid, from, to, { radius, closest }, work);
    let step;
    while (!(step = slices.next()).done) {
      // Another search runs during each pause.
      findPath(grid, to, from);
      work.pauseAt += slice;
    }
    expect(step.value).toEqual(findPath(grid, from, to, { radius, closest }));
  };
  const sizes = fc.integer({ min: 1, max: 9 });
  fc.assert(fc.property(anyScene(2, "........#", 16), sizes, fc.constantFrom(0.3, 0.9), fc.boolean(), check));
});

test("a goal that is locked in is given up without a search of the whole map", () => {
  const ring = (x, y) => Math.max(Math.abs(x - 200), Math.abs(y - 200));
  const grid = createGrid({
    width: 256,
    height: 256,
    blocked: (x, y) => ring(x, y) === 3 && !(x === 203 && y === 200),
    cost: (x) => 1 + (x % 2),
    doors: [{ id: "vault", cells: [centre(203, 200)], key: "key" }],
  });
  const work = { done: 0, pauseAt: Infinity };
  const walker = { opensDoors: true };
  expect(searchPath(grid, centre(5, 5), centre(200, 200), walker, work).next().value.status).toBe(
    "unreachable",
  );
  expect(work.done).toBeLessThan(2000);
  expect(findPath(grid, centre(5, 5), centre(200, 200), { ...walker, keys: ["key"] }).status).toBe("found");
  const { points } = findPath(grid, centre(190, 200), centre(200, 200), { ...walker, closest: true });
  expect(points.at(-1)).toEqual(centre(196, 200));
});

test("one costly cell is walked round, and does not switch jump point search off", () => {
  const grid = createGrid({ width: 200, height: 200, blocked: (x, y) => x === 100 && y < 190 });
  const search = () => {
    const work = { done: 0, pauseAt: Infinity };
    return { ...searchPath(grid, centre(5, 5), centre(195, 5), {}, work).next().value, ...work };
  };
  const before = search();
  const muddy = before.points[50];
  setCell(grid, muddy, { cost: 50 });
  const after = search();
  expect(after.points).not.toContainEqual(muddy);
  expect(after.length).toBeLessThan(before.length + 1);
  // A* would expand over 15,000 cells.
  expect(after.done).toBeLessThan(1500);
});

test("with a few costly cells, which come and go, a path costs what Dijkstra's algorithm gives", () => {
  const anyCell = fc.record({ x: fc.nat(19), y: fc.nat(19) }).map(({ x, y }) => centre(x, y));
  const anyChange = fc.constantFrom({ cost: 1 }, { cost: 1.5 }, { cost: 9 }, { terrain: "wall" });
  const check = (edits, from, to) => {
    const grid = gridOf(openRows(20, 20));
    for (const [cell, change] of edits) {
      setCell(grid, cell, change);
      const { cells, costs } = flood(grid, [from]);
      const { status, points } = findPath(grid, from, to);
      const costAt = (point) => 1 + grid.extraCost[cellAt(grid, point)];
      const steps = points
        .slice(1)
        .map((next, i) => (distance(points[i], next) * (costAt(points[i]) + costAt(next))) / 2);
      const cost = status === "found" ? steps.reduce((sum, step) => sum + step, 0) : -1;
      expect(cost).toBeCloseTo(costs[cells.indexOf(cellAt(grid, to))] ?? -1, 6);
    }
  };
  fc.assert(
    fc.property(
      fc.array(fc.tuple(anyCell, anyChange), { maxLength: 24, size: "max" }),
      anyCell,
      anyCell,
      check,
    ),
  );
});

test("areas that are mended after each change are those of a grid that is labelled afresh", () => {
  const check = (rows, edits) => {
    const grid = gridOf(rows);
    const cells = cellsOf(rows);
    const partsOf = (each) =>
      cells.map((cell) => areaAt(each, cell)).map((area, _, all) => area && 1 + all.indexOf(area));
    partsOf(grid);
    for (const [index, terrain] of edits) {
      setCell(grid, cells[index % cells.length], { terrain });
      expect(partsOf(grid)).toEqual(partsOf(copyGrid(grid)));
    }
  };
  fc.assert(
    fc.property(anyRows("...##"), fc.array(fc.tuple(fc.nat(), fc.constantFrom("wall", "floor"))), check),
  );
});

test("a flood with maxCells is the start of the whole one, and says that it was cut short", () => {
  const check = ({ rows, spots }, maxCells, radius) => {
    const whole = flood(gridOf(rows), spots, { radius });
    const part = flood(gridOf(rows), spots, { radius, maxCells });
    expect(part.cells).toEqual(whole.cells.slice(0, maxCells));
    if (whole.cells.length > maxCells) expect(part.isCutShort).toBe(true);
  };
  fc.assert(fc.property(anyScene(1, "........#", 12), fc.nat(60), fc.constantFrom(0.3, 0.9), check));
});

test("a sound is heard the same alone, among others, and by a whole sound field", () => {
  const check = ({ rows, spots: [listener, ...places] }, range) => {
    const grid = gridOf(rows);
    const alone = places.map((place) => routeSound(grid, place, listener, range, ACOUSTICS));
    const sources = places.map((position) => ({ position, range }));
    const round = (route) => route && [route.distance.toFixed(6), route.direction];
    expect(routeSounds(grid, sources, listener, ACOUSTICS).map(round)).toEqual(alone.map(round));
    const { cells, distances } = soundField(grid, listener, range, ACOUSTICS);
    const byField = places.map((place) => distances[cells.indexOf(cellAt(grid, place))]?.toFixed(6));
    expect(alone.map((route) => route?.distance.toFixed(6))).toEqual(byField);
  };
  fc.assert(fc.property(anyScene(5, ".....##", 18), fc.constantFrom(6.1, 15.1, 40.1), check), {
    numRuns: 300,
  });
});

import {
  cellAt,
  copyGrid,
  createGrid,
  createRandom,
  distance,
  findPath,
  flood,
  moveBody,
  queryPositions,
  randomIndex,
  setCell,
  setDoor,
  smoothPath,
  zoneAt,
  zoneExits,
} from "earshot";
import { parseLevel } from "earshot/levels";
import fc from "fast-check";
import { expect, test } from "vitest";
import { cellsOf, centre, gridOf, pointsAlong } from "../support/maps.js";

const SIDE = 16;
const coordinate = fc.noBias(fc.nat(SIDE - 1));
const anyPillars = fc.array(fc.record({ x: coordinate, y: coordinate }), {
  minLength: 4,
  maxLength: 30,
  size: "max",
});
const anyRadius = fc.noBias(fc.integer({ min: 51, max: 220 })).map((hundredths) => hundredths / 100);
const gridWith = (pillars, side = SIDE) =>
  createGrid({ width: side, height: side, blocked: (x, y) => pillars.some((p) => p.x === x && p.y === y) });

function clearance(pillars, { x, y }, side = SIDE) {
  const gap = (p) => Math.hypot(Math.max(p.x - x, 0, x - p.x - 1), Math.max(p.y - y, 0, y - p.y - 1));
  return Math.min(x, y, side - x, side - y, ...pillars.map(gap));
}

/** The places, an eighth of a cell apart, where a body has room, grouped by which it can slide between. */
function regions(pillars, radius) {
  const across = 8 * SIDE;
  const pointOf = (node) => ({ x: (node % across) / 8, y: Math.floor(node / across) / 8 });
  const left = new Set(
    [...Array(across * across).keys()].filter((node) => clearance(pillars, pointOf(node)) >= radius),
  );
  const found = [];
  for (const first of left) {
    const region = [first];
    left.delete(first);
    for (const node of region)
      for (const step of [1, -1, across, -across]) if (left.delete(node + step)) region.push(node + step);
    found.push(region.map(pointOf));
  }
  return found;
}

const leastClearance = (pillars, points) =>
  Math.min(
    ...points
      .slice(1)
      .flatMap((to, i) => pointsAlong(points[i], to, 0.05).map((at) => clearance(pillars, at))),
  );

test("a wide body's path is found when it fits, and neither the path nor its smoothing touches a wall", () => {
  const statuses = new Set();
  fc.assert(
    fc.property(anyPillars, anyRadius, fc.nat(), fc.nat(), (pillars, radius, first, second) => {
      // The margin covers what a slide of an eighth of a cell can graze.
      const places = regions(pillars, radius * 1.01).flatMap((points, region) =>
        points.filter(({ x, y }) => x % 0.5 === 0 && y % 0.5 === 0).map((point) => ({ point, region })),
      );
      fc.pre(places.length > 0);
      const [from, to] = [first, second].map((pick) => places[pick % places.length]);
      const grid = gridWith(pillars);
      const { status, points } = findPath(grid, from.point, to.point, { radius });
      statuses.add(status);
      if (from.region === to.region) expect(status).toBe("found");
      if (status !== "found") return;
      expect([points[0], points.at(-1)]).toEqual([from.point, to.point]);
      expect(leastClearance(pillars, points)).toBeGreaterThan(radius - 1e-5);
      expect(leastClearance(pillars, smoothPath(grid, points, { radius }))).toBeGreaterThan(radius - 1e-5);
      expect(flood(grid, [from.point], { radius }).cells).toContain(cellAt(grid, to.point));
    }),
    { numRuns: 60 },
  );
  expect(statuses).toEqual(new Set(["found", "unreachable"]));
});

test("a body passes between two corners at any slant if it is 1% narrower than the gap, and not if it is wider", () => {
  for (let across = 1; across <= 7; across++) {
    for (let down = across === 1 ? 1 : 0; down <= 7 && Math.hypot(across, down) < 7.9; down++) {
      // One block fills the top left corner and one the bottom right, and the gap joins the other two.
      const blocked = (x, y) => (x < 16 && y < 16) || (x >= 16 + across && y >= 16 + down);
      const grid = createGrid({
        width: 40,
        height: 40,
        blocked: down === 0 ? (x, y) => y === 16 && (x < 16 || x >= 16 + across) : blocked,
      });
      const statusAt = (share) =>
        findPath(grid, centre(30, 6), centre(6, 30), { radius: (share * Math.hypot(across, down)) / 2 })
          .status;
      expect([across, down, statusAt(0.99), statusAt(1.001)]).toEqual([across, down, "found", "unreachable"]);
    }
  }
});

test("however a wide body is pushed, it overlaps no wall and passes no gap that is too narrow", () => {
  const part = fc.noBias(fc.integer({ min: -300, max: 300 })).map((n) => n / 50);
  const shifts = fc.array(fc.record({ x: part, y: part }), { minLength: 10 });
  fc.assert(
    fc.property(anyPillars, anyRadius, shifts, (pillars, radius, pushes) => {
      const start = centre(8, 8);
      const apart = pillars.filter((pillar) => clearance([pillar], start) >= radius);
      const grid = gridWith(apart);
      let body = start;
      for (const push of pushes) {
        body = moveBody(grid, body, push, radius);
        expect(clearance(apart, body)).toBeGreaterThan(radius - 1e-5);
      }
      expect(findPath(grid, start, body, { radius: radius * 0.98 }).status).toBe("found");
    }),
  );
});

test("a wide body goes by a door that it can open, by a link, and round a zone that it has no pass for", () => {
  const rows = ["....#....", "....+....", "....+....", "....#...."];
  const [from, to] = [centre(1, 1), centre(7, 2)];
  const statusOn = (grid, walker) => findPath(grid, from, to, { radius: 0.9, ...walker }).status;
  expect([{}, { opensDoors: true }].map((walker) => statusOn(gridOf(rows), walker))).toEqual([
    "unreachable",
    "found",
  ]);

  const sealed = rows.map((row) => row.replace("+", "#"));
  const stairs = gridOf(sealed, { links: [{ id: "stairs", from: centre(3, 0), to: centre(5, 3) }] });
  expect(findPath(stairs, from, to, { radius: 0.9 }).points).toContainEqual({ x: 6, y: 3, link: "stairs" });

  const zones = [{ id: "duct", needs: "vents", bounds: { x: 4, y: 1, width: 1, height: 1 } }];
  const ducted = gridOf(
    rows.map((row) => row.replace("+", ".")),
    { zones },
  );
  expect([{}, { passes: ["vents"] }].map((walker) => statusOn(ducted, walker))).toEqual([
    "unreachable",
    "found",
  ]);
});

test("a grid that has been searched and then changed gives wide bodies the same floods as a new one", () => {
  const random = createRandom(1);
  const pick = (items) => items[randomIndex(random, items.length)];
  const rows = Array.from({ length: 12 }, (_, y) => `......${"##++.#..++##"[y]}......`);
  const zones = [{ id: "duct", needs: "vents", bounds: { x: 6, y: 6, width: 1, height: 2 } }];
  const grid = gridOf(rows, { zones });
  const floor = cellsOf(rows, ".");
  const sizes = new Set();
  for (let i = 0; i < 150; i++) {
    const cell = pick(floor);
    setCell(grid, cell, { terrain: pick(["wall", "low"]) });
    setDoor(grid, pick(grid.doors).id, { open: pick([true, false]) });
    const walker = {
      radius: i % 5 === 0 ? 0.51 + i / 200 : pick([0.7, 1.1]),
      opensDoors: pick([true, false]),
      passes: pick([[], ["vents"]]),
    };
    const [used, fresh] = [grid, copyGrid(grid)].map((each) => flood(each, [centre(2, 5)], walker));
    expect(used).toEqual(fresh);
    sizes.add(used.cells.length);
    setCell(grid, cell, { terrain: "floor" });
  }
  expect(sizes.size).toBeGreaterThan(10);
});

test("a position query offers a wide body only places where it has room", () => {
  const grid = gridOf(["..........", "..........", "#########.", ".........."]);
  const query = { name: "anywhere", within: 30, needsTarget: false, considerations: [] };
  const { candidates } = queryPositions(grid, query, { from: { x: 2, y: 1 }, walker: { radius: 0.9 } });
  expect(candidates.length).toBeGreaterThan(6);
  for (const { position } of candidates)
    expect(distance(moveBody(grid, position, { x: 0, y: 0 }, 0.9), position)).toBe(0);
});

test("a wide body passes the end of a thin wall only where it has room", () => {
  const edges = [0, 1, 2, 5].map((y) => ({ from: { x: 3, y }, to: { x: 4, y }, kind: "fence" }));
  const grid = createGrid({ width: 8, height: 6, blocked: () => false, edges });
  const statusAt = (radius) => findPath(grid, { x: 2, y: 2 }, { x: 6, y: 2 }, { radius }).status;
  expect([1, 1.01].map(statusAt)).toEqual(["found", "unreachable"]);
  expect(moveBody(grid, { x: 2, y: 4 }, { x: 5, y: 0 }, 1.01).x).toBeLessThan(4);
});

test("thin walls split a level into rooms, which are left only by the gaps in them", () => {
  const edges = [0, 1, 2, 4, 5, 6].map((y) => ({ from: { x: 6, y }, to: { x: 7, y }, kind: "wall" }));
  const grid = createGrid({ width: 14, height: 7, blocked: () => false, edges });
  const [west, east] = [6, 7].map((x) => zoneAt(grid, centre(x, 0)));
  expect([zoneAt(grid, centre(0, 6)), zoneAt(grid, centre(13, 6))]).toEqual([west, east]);
  expect(west).not.toBe(east);
  expect(zoneExits(grid, west)).toMatchObject([{ to: east, position: { y: 3.5 } }]);
});

test("a room that needs a pass is read from a level, and keeps out those who lack it", () => {
  const map = ["#########", "#..+1+..#", "#########", "", "1: room name=duct needs=vents"].join("\n");
  const { grid } = parseLevel(map);
  const statusWith = (passes) =>
    findPath(grid, centre(1, 1), centre(7, 1), { opensDoors: true, passes }).status;
  expect([[], ["vents"]].map(statusWith)).toEqual(["unreachable", "found"]);
});

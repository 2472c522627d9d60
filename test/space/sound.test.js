import {
  ACOUSTICS_OPTIONS,
  bearing,
  canSee,
  cellAt,
  centreOf,
  distance,
  findPath,
  pointAt,
  resolveOptions,
  routeSound,
  soundField,
} from "earshot";
import fc from "fast-check";
import { expect, test } from "vitest";
import { anyScene, cellsOf, centre, gridOf, openRows } from "../support/maps.js";
import { anyJourney, gridFor } from "./cheapest-costs.js";

const ACOUSTICS = resolveOptions(ACOUSTICS_OPTIONS);
const SOUNDPROOF = { doorMuffle: 1000, wallMuffle: 1000 };

/** How `s` is heard at `l`. */
function hear(rows, range = 30, spec = {}) {
  const [[source], [listener]] = [cellsOf(rows, "s"), cellsOf(rows, "l")];
  return routeSound(gridOf(rows, spec), source, listener, range, ACOUSTICS);
}

test("an open door is louder than a closed one, which is louder than a wall and above silence", () => {
  const [open, closed, wall] = ["/", "+", "#"].map((gap) => hear(["..#..", `l.${gap}.s`, "..#.."]).distance);
  expect([open, closed, wall]).toEqual([4, 4 + ACOUSTICS.doorMuffle, 4 + ACOUSTICS.wallMuffle]);
  expect(open).toBeLessThan(closed);
  expect(closed).toBeLessThan(wall);
  expect(hear(["l.+.s"], 8)).not.toBeNull();
  expect(hear(["l.#.s"], 8)).toBeNull();
});

test("each cell of wall muffles, a diagonal wall does too, and a low wall does not", () => {
  expect(hear(["l##s"]).distance).toBe(3 + 2 * ACOUSTICS.wallMuffle);
  expect(hear(["l#", "#s"]).distance).toBe(2 + ACOUSTICS.wallMuffle);
  expect(hear(["l~~s"]).distance).toBe(3);
});

test("in the open a sound comes straight from its source, and ends at its range", () => {
  const grid = gridOf(openRows(9, 9));
  const [source, listener] = [
    { x: 4.25, y: 5.25 },
    { x: 1.25, y: 1.25 },
  ];
  const route = routeSound(grid, source, listener, 5.01, ACOUSTICS);
  expect(route.distance).toBe(5);
  expect(route.direction).toBeCloseTo(Math.atan2(4, 3), 12);
  expect(routeSound(grid, source, listener, 5, ACOUSTICS)).toBeNull();
});

test.each(["/", "+"])("a sound from the next room arrives from the doorway %s", (door) => {
  const rows = [".....###....", ".....###....", `.....${door}......`, ".....###....", ".....###...."];
  const grid = gridOf(rows);
  const [doorway] = cellsOf(rows, door);
  for (const listener of cellsOf(rows, ".").filter(({ x }) => x < 4)) {
    for (const source of cellsOf(rows, ".").filter(({ x }) => x > 8)) {
      const { direction } = routeSound(grid, source, listener, 30, ACOUSTICS);
      const heardAt = pointAt(listener, direction, distance(listener, doorway));
      expect(distance(heardAt, doorway)).toBeLessThan(1);
    }
  }
});

test("a sound comes through a link, from the listener's end of it", () => {
  const rows = ["l..####...s", "...####...."];
  const links = [{ id: "stairs", from: centre(0, 1), to: centre(9, 0), length: 3, playerOnly: true }];
  expect(hear(rows, 6)).toBeNull();
  expect(hear(rows, 6, { links })).toEqual({ distance: 5, direction: Math.PI / 2 });
});

test("a sound in view takes a link that is shorter than the straight line", () => {
  const links = [{ id: "tube", from: centre(0, 1), to: centre(9, 1), length: 1 }];
  expect(hear(["l........s", ".........."], 30, { links })).toEqual({ distance: 3, direction: Math.PI / 2 });
});

test("through soundproof walls, a sound goes no further than a path, and no less than a straight line", () => {
  fc.assert(
    fc.property(anyScene(2), ({ rows, spots: [source, listener] }) => {
      const grid = gridOf(rows);
      const path = findPath(grid, listener, source);
      const route = routeSound(grid, source, listener, 500, SOUNDPROOF);
      expect(route !== null).toBe(path.status === "found");
      if (route === null) return;
      expect(route.distance).toBeLessThan(path.length + 1e-9);
      expect(route.distance).toBeGreaterThan(
        Math.max(distance(source, listener), path.length * Math.SQRT1_2) - 1e-9,
      );
    }),
    { numRuns: 300 },
  );
});

test("a sound field agrees with the route from each cell, nearest first", () => {
  fc.assert(
    fc.property(anyJourney, fc.constantFrom(3.1, 9.1, 40), (journey, range) => {
      const grid = gridFor(journey);
      const listener = journey.from;
      const { cells, distances, heardFrom } = soundField(grid, listener, range, ACOUSTICS);
      expect(distances).toEqual(distances.toSorted((a, b) => a - b));
      for (const source of cellsOf(journey.rows)) {
        const i = cells.indexOf(cellAt(grid, source));
        const route = routeSound(grid, source, listener, range, ACOUSTICS);
        if (i < 0) {
          expect(route).toBeNull();
          continue;
        }
        const origin = centreOf(grid, heardFrom[i]);
        expect(route).toEqual({ distance: distances[i], direction: bearing(listener, origin) });
        expect(canSee(grid, listener, origin) || distance(listener, origin) < 1.5).toBe(true);
      }
    }),
  );
});

test("a sound made against a wall is heard in full, and one off the map fainter by how far off it is", () => {
  const grid = gridOf(["....#"]);
  const from = (x, range = 20) => routeSound(grid, { x, y: 0.5 }, centre(2, 0), range, ACOUSTICS);
  expect(from(4.5).distance).toBe(2);
  expect(from(-8).distance - from(-3).distance).toBeCloseTo(5, 9);
  expect(from(-3).direction).toBe(Math.PI);
  expect(from(-1e9)).toBeNull();
});

test.each([
  [/source\.x/, [{ x: NaN, y: 0 }, centre(0, 0), 5, ACOUSTICS]],
  [/listener\.y/, [centre(0, 0), { x: 0 }, 5, ACOUSTICS]],
  [/range/, [centre(0, 0), centre(2, 0), -1, ACOUSTICS]],
  [/wallMuffle/, [centre(0, 0), centre(2, 0), 5, { doorMuffle: 1 }]],
  [/acoustics/, [centre(0, 0), centre(2, 0), 5]],
])("sound refuses a bad %s", (name, given) => {
  expect(() => routeSound(gridOf([".#."]), ...given)).toThrow(name);
});

import {
  beliefAround,
  beliefAt,
  centreOf,
  chanceAt,
  chanceByZone,
  createOccupancyModel,
  predict,
} from "earshot";
import fc from "fast-check";
import { expect, test } from "vitest";
import { anyScene, cellsOf, centre, gridOf, openRows } from "../support/maps.js";

const PLAIN = {
  types: { hider: 1, wanderer: 0, evader: 0 },
  hidingPlaces: 0.2,
  corners: 0,
  favouriteHidingPlaces: [],
  favouriteZones: [],
};
const EVADER = { ...PLAIN, types: { hider: 0, wanderer: 0, evader: 1 } };
const sumOf = (values) => values.reduce((sum, value) => sum + value, 0);
const chanceWhere = (grid, map, where) =>
  sumOf(
    Array.from(grid.flags, (_, cell) => centreOf(grid, cell)).map(
      (at) => where(at) * chanceAt(grid, map, at),
    ),
  );

/** The belief once every runner has arrived. Nobody sets off again. */
function afterFlight(grid, from, habits, heading = null) {
  const model = createOccupancyModel(grid, { restlessness: 0, targetWalkSpeed: 0 });
  const map = beliefAt(model, from, heading);
  while (map.flight) predict(model, map, 0.5, { habits: { ...PLAIN, ...habits } });
  return map;
}

test("a liking for corners favours a closet over open floor, whether its walls are thick or thin", () => {
  const rows = openRows(21, 11);
  const thick = gridOf(["...................#.", ...rows.slice(1)]);
  const thin = gridOf(rows, { edges: [{ from: { x: 19, y: 0 }, to: { x: 20, y: 0 }, kind: "wall" }] });
  for (const grid of [thick, thin]) {
    // The other corner is its mirror image, and has no closet.
    const favour = (corners) => {
      const map = afterFlight(grid, centre(10, 5), { corners });
      return chanceAt(grid, map, centre(20, 0)) / chanceAt(grid, map, centre(0, 0));
    };
    expect(favour(0)).toBeCloseTo(1, 1);
    expect(favour(0.9)).toBeGreaterThan(3);
  }
});

test("a runner is not expected to double back far, although it may", () => {
  const grid = gridOf(openRows(41, 1));
  const behind = (heading) =>
    chanceWhere(grid, afterFlight(grid, centre(20, 0), {}, heading), ({ x }) => x < 12);
  expect(behind(null)).toBeGreaterThan(0.2);
  expect(behind(0)).toBeLessThan(0.03);
  expect(behind(0)).toBeGreaterThan(0.005);
});

test("a zone or a hiding place draws belief after several finds, and hardly after one", () => {
  const zones = ["west", "middle", "east"].map((id, i) => ({
    id,
    bounds: { x: 7 * i, y: 0, width: 7, height: 5 },
  }));
  const hidingPlaces = [0, 20].map((x) => ({ id: `locker-${x}`, position: centre(x, 2) }));
  const grid = gridOf(openRows(21, 5), { zones, hidingPlaces });
  const byZone = (finds) => {
    const chances = chanceByZone(
      grid,
      afterFlight(grid, centre(10, 2), { favouriteZones: [{ id: "east", finds }] }),
    );
    return ["east", "west"].map((id) => chances.find(({ zone }) => zone === id).chance);
  };
  const byPlace = (finds) =>
    afterFlight(grid, centre(10, 2), { favouriteHidingPlaces: [{ id: "locker-0", finds }] }).hidden;
  for (const pairAfter of [byZone, byPlace]) {
    const [never, once, often] = [0, 1, 3].map(pairAfter).map(([favourite, other]) => favourite / other);
    expect(never).toBeCloseTo(1, 3);
    expect(once).toBeLessThan(1.5);
    expect(often).toBeGreaterThan(2);
  }
});

test("belief in an evader drifts away from the nearest searcher, and belief in a wanderer does not", () => {
  const grid = gridOf(openRows(61, 9));
  const model = createOccupancyModel(grid);
  const meanX = (habits, searchers) => {
    const map = beliefAround(model, centre(30, 4), 3);
    for (let step = 0; step < 20; step++) predict(model, map, 0.1, { habits, searchers });
    return chanceWhere(grid, map, ({ x }) => x);
  };
  expect(meanX(EVADER, [centre(20, 4)])).toBeGreaterThan(32.5);
  expect(meanX(EVADER, [centre(2, 4), centre(40, 4)])).toBeLessThan(28.5);
  expect(meanX({ ...PLAIN, types: { hider: 0, wanderer: 1, evader: 0 } }, [centre(20, 4)])).toBeCloseTo(
    30.5,
    2,
  );
});

test("drifting keeps the sum at any step length, and takes belief nowhere that a wanderer could not go", () => {
  fc.assert(
    fc.property(anyScene(3), fc.constantFrom(0.1, 3), ({ rows, spots: [from, ...searchers] }, dt) => {
      // A fence down the whole map.
      const edges = rows.map((_, y) => ({ from: { x: 0, y }, to: { x: 1, y }, kind: "fence" }));
      const grid = gridOf(rows, { edges });
      const model = createOccupancyModel(grid);
      const map = beliefAround(model, from, 1);
      for (let step = 0; step < 10; step++) predict(model, map, dt, { habits: EVADER, searchers });
      expect(chanceWhere(grid, map, () => 1)).toBeCloseTo(1, 4);
      expect(Math.min(...map.moving)).toBe(0);
      expect(chanceWhere(grid, map, ({ x }) => x < 1 !== from.x < 1)).toBe(0);
      for (const wall of cellsOf(rows, "#")) expect(chanceAt(grid, map, wall)).toBe(0);
    }),
    { numRuns: 40 },
  );
});

import * as earshot from "earshot";
import fc from "fast-check";
import { expect, test } from "vitest";
import { anyScene, cellsOf, centre, gridOf, openRows, symbolAt } from "../support/maps.js";
import { beliefIn } from "../support/squads.js";
import { isSealed, storyFrame, storyGrid, storySquad } from "../support/stories.js";

const { beliefAt, chanceAt, createOccupancyModel, distance, predict } = earshot;
const sight = earshot.resolveOptions(earshot.SIGHT_OPTIONS);
const acoustics = earshot.resolveOptions(earshot.ACOUSTICS_OPTIONS);
const sum = (values) => values.reduce((a, b) => a + b, 0);
const massOver = (grid, map, cells) => sum(cells.map((cell) => chanceAt(grid, map, cell)));
const wait = (model, map, seconds) => {
  for (let step = 0; step < seconds * 10; step++) predict(model, map, 0.1);
};

/** The cells that can be walked to, found without the library. */
function reachable(rows, start) {
  const found = new Map([[`${start.x},${start.y}`, start]]);
  for (const { x, y } of found.values()) {
    for (const next of [
      { x: x + 1, y },
      { x: x - 1, y },
      { x, y: y + 1 },
      { x, y: y - 1 },
    ]) {
      if (".+".includes(symbolAt(rows, next))) found.set(`${next.x},${next.y}`, next);
    }
  }
  return [...found.values()];
}

test("whatever is observed, belief sums to 1 over the cells that the target could reach, and is 0 elsewhere", () => {
  const observation = fc.tuple(
    fc.nat(3),
    fc.double({ min: -3, max: 3, noNaN: true }),
    fc.integer({ min: 1, max: 30 }),
  );
  const holds = ({ rows, spots: [start] }, observations) => {
    const grid = gridOf(rows);
    const model = createOccupancyModel(grid);
    const map = beliefAt(model, start, 1);
    const inside = reachable(rows, start);
    for (const [kind, angle, size] of observations) {
      const at = inside[size % inside.length];
      const look = { view: earshot.viewOf(earshot.createEye(grid, at, angle, sight)), thoroughness: 100 };
      if (kind === 0) predict(model, map, size / 10);
      if (kind === 1) earshot.observeEmpty(model, map, Array(size * 3).fill(look));
      if (kind === 2) earshot.observeSilence(model, map, Array(size).fill(at), acoustics, size);
      if (kind === 3 && !rows.join().includes("L")) {
        earshot.observeSound(
          model,
          map,
          earshot.soundOrigins(model, at, { direction: angle, loudness: size / 30 }, acoustics),
          0.1,
        );
      }
      const chances = cellsOf(rows).map((cell) => chanceAt(grid, map, cell));
      expect(chances.every((chance) => chance >= 0 && chance < 1.00001)).toBe(true);
      expect(massOver(grid, map, inside)).toBeCloseTo(1, 5);
      expect(chances.filter((chance) => chance > 0).length).toBe(
        inside.filter((cell) => chanceAt(grid, map, cell) > 0).length,
      );
    }
  };
  const scenes = fc.oneof(anyScene(1, "......###~+", 14), anyScene(1, "......##L", 14));
  fc.assert(fc.property(scenes, fc.array(observation, { minLength: 10, maxLength: 20 }), holds));
});

test("a squad's beliefs sum to 1 on every frame, and stay out of walls and a sealed room", () => {
  let checked = 0;
  const holds = (seed) => {
    const squad = storySquad(storyGrid(), seed);
    const isFloor = (cell) => earshot.getCell(squad.grid, cell).terrain === "floor" && !isSealed(cell);
    for (let frame = 0; frame < 450; frame++) {
      storyFrame(squad, seed, frame);
      for (const track of frame % 4 === 0 ? earshot.tracksOf(squad) : []) {
        expect(beliefIn(squad, isFloor, track) + sum(track.belief.hidden)).toBeCloseTo(1, 5);
        expect(beliefIn(squad, (cell) => !isFloor(cell), track)).toBe(0);
        checked++;
      }
    }
  };
  fc.assert(fc.property(fc.nat(1000), holds), { numRuns: 10 });
  expect(checked).toBeGreaterThan(500);
});

test("belief keeps up with a runner, and favours the way that it was heading", () => {
  const rows = openRows(101, 1);
  const model = createOccupancyModel(gridOf(rows));
  const map = beliefAt(model, centre(50, 0), 0);
  wait(model, map, 4);
  const around = (x) =>
    massOver(
      model.grid,
      map,
      cellsOf(rows).filter((cell) => Math.abs(cell.x - x) <= 2),
    );
  expect(around(50 + 4 * 4.5)).toBeGreaterThan(0.2);
  expect(around(50 + 4 * 4.5)).toBeGreaterThan(2 * around(50 - 4 * 4.5));
  expect(around(50 + 8 * 4.5)).toBeLessThan(1e-3);
});

test("the window covers the belief, not the map", () => {
  const model = createOccupancyModel(earshot.createGrid({ width: 1024, height: 1024, blocked: () => false }));
  const map = beliefAt(model, centre(500, 500));
  wait(model, map, 10);
  expect(map.still.length).toBeLessThan(130 * 130);
});

test("silence counts against a moving target and not a still one; an empty view against both", () => {
  const model = createOccupancyModel(gridOf(openRows(30, 1)));
  const map = earshot.beliefOver(model, [2, 25], [1, 1]);
  const [near, far] = [2, 25].map((x) => (0 - map.top) * map.width + x - map.left);
  earshot.observeSilence(model, map, [centre(0, 0)], acoustics, 1);
  expect(map.still[near] / map.still[far]).toBeCloseTo(1);
  expect(map.moving[near] / map.moving[far]).toBeCloseTo(Math.exp(-1));
  earshot.observeEmpty(model, map, [{ view: { cells: [2], clarity: [0.5] }, thoroughness: 1 }]);
  expect(map.still[near] / map.still[far]).toBeCloseTo(0.5);
  expect(map.moving[near] / map.moving[far]).toBeCloseTo(0.5 * Math.exp(-1));
});

test("unlocking a door or knocking out a wall lets belief through, and a new wall pushes it out", () => {
  const rows = ["....L....#...."];
  const model = createOccupancyModel(gridOf(rows));
  const { grid } = model;
  const map = beliefAt(model, centre(1, 0));
  const beyond = (x) => (wait(model, map, 10), massOver(grid, map, cellsOf(rows).slice(x)));
  expect(beyond(4)).toBe(0);
  earshot.setDoor(grid, "door0", { locked: false });
  expect(beyond(4)).toBeGreaterThan(0.1);
  expect(beyond(9)).toBe(0);
  earshot.setCell(grid, centre(9, 0), { terrain: "floor" });
  expect(beyond(9)).toBeGreaterThan(0.03);

  const buried = beliefAt(model, centre(0, 0));
  earshot.setCell(grid, centre(0, 0), { terrain: "wall" });
  predict(model, buried, 0.1);
  expect(chanceAt(grid, buried, centre(1, 0))).toBeCloseTo(1);
});

test("a sound of a known kind is placed near where it was made, through a doorway too", () => {
  const rows = ["......#.......", "..............", "......#.......", "......#.......", "......#......."];
  const model = createOccupancyModel(gridOf(rows));
  const listener = centre(1, 1);
  for (const position of [centre(4, 4), centre(12, 1)]) {
    const [sound] = earshot.hearNoises(
      model.grid,
      { position: listener },
      [{ position, range: 15 }],
      acoustics,
    );
    const origins = earshot.soundOrigins(model, listener, sound, acoustics, 15);
    expect(distance(earshot.bestGuess(model, listener, origins, {}), position)).toBeLessThan(2.5);
  }
});

import {
  ACOUSTICS_OPTIONS,
  AWARENESS_OPTIONS,
  cellAt,
  clarityAt,
  createEye,
  createMeter,
  hearNoises,
  resolveOptions,
  SIGHT_OPTIONS,
  stepMeter,
  viewOf,
} from "earshot";
import fc from "fast-check";
import { expect, test } from "vitest";
import { anyScene, cellsOf, centre, gridOf, openRows } from "../support/maps.js";

const sight = resolveOptions(SIGHT_OPTIONS);
const eyeIn = (light) =>
  createEye(gridOf(openRows(41, 41), { light: () => light }), centre(20, 20), 0, sight);

test("the cone has its stated width and range, and close by all is sensed", () => {
  const eye = eyeIn(1);
  for (const cell of cellsOf(openRows(41, 41))) {
    const [dx, dy] = [cell.x - 20.5, cell.y - 20.5];
    if (Math.abs(dy) === dx) continue;
    const isSeen = Math.hypot(dx, dy) < 1.5 || (Math.hypot(dx, dy) <= 12 && Math.abs(dy) < dx);
    expect(clarityAt(eye, cell) > 0, `${dx}, ${dy}`).toBe(isSeen);
  }
});

test("distance, darkness and a low stance each weaken sight, and shorten it", () => {
  const [near, far] = [centre(23, 20), centre(30, 20)];
  const plain = clarityAt(eyeIn(1), near);
  for (const weaker of [
    clarityAt(eyeIn(1), far),
    clarityAt(eyeIn(0), near),
    clarityAt(eyeIn(1), near, 0.5),
  ]) {
    expect(weaker).toBeGreaterThan(0);
    expect(weaker).toBeLessThan(plain);
  }
  expect([
    clarityAt(eyeIn(0), far),
    clarityAt(eyeIn(1), far, 0.5),
    clarityAt(eyeIn(1), centre(20, 20), 0),
  ]).toEqual([0, 0, 0]);
});

test("a cell is in a view exactly as clearly as a target in it would be spotted", () => {
  const agrees = ({ rows, spots: [from] }, facing, visibility) => {
    const grid = gridOf(rows, { light: (x, y) => ((x + y) % 3) / 2 });
    const eye = createEye(grid, { x: from.x + 0.21, y: from.y - 0.37 }, facing, sight);
    const { cells, clarity } = viewOf(eye, visibility);
    for (const cell of cellsOf(rows, "."))
      expect(clarity[cells.indexOf(cellAt(grid, cell))] ?? 0).toBe(clarityAt(eye, cell, visibility));
  };
  fc.assert(
    fc.property(
      anyScene(1, "......#~", 14),
      fc.integer({ min: -3, max: 3 }),
      fc.constantFrom(0.5, 1),
      agrees,
    ),
  );
});

test("a listener learns only a kind, a loudness and the direction of the doorway", () => {
  const grid = gridOf(["...#...", "...#...", "...#...", ".......", "...#..."]);
  const noise = { position: centre(4, 0), range: 10, kind: "bottle", source: "thief" };
  const sounds = hearNoises(
    grid,
    { position: centre(0, 3) },
    [noise, { ...noise, range: 5 }],
    resolveOptions(ACOUSTICS_OPTIONS),
  );
  expect(sounds).toEqual([
    { kind: "bottle", loudness: expect.closeTo(0.3, 1), direction: expect.closeTo(0, 0) },
  ]);
});

test("the meter fills in noticeSeconds, holds, and empties in forgetSeconds", () => {
  const options = resolveOptions(AWARENESS_OPTIONS, { noticeSeconds: 2, holdSeconds: 1, forgetSeconds: 4 });
  const meter = createMeter();
  const after = (seconds, stimulus) => {
    for (let step = 0; step < seconds * 8; step++) stepMeter(meter, stimulus, 1 / 8, options);
    return meter.level;
  };
  expect([after(1, 1), after(1, 0.5), after(5, 1), after(1, 0), after(2, 0), after(9, 0)]).toEqual([
    0.5, 0.75, 1, 1, 0.5, 0,
  ]);
});

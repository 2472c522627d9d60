import { createGrid, createSecurityCamera, stepSecurityCamera } from "earshot";
import fc from "fast-check";
import { expect, test } from "vitest";

// A wall at x = 6 cuts the cone short.
const grid = createGrid({ width: 12, height: 9, blocked: (x) => x === 6 });
const position = { x: 0.5, y: 4.5 };
const player = { id: "player", position: { x: 4.5, y: 4.5 } };
/** Sums of it are exact. */
const DT = 1 / 16;

/** The reports from one time to another, each with the time that it came `at`. */
function watch(camera, from, to, targets) {
  const reports = [];
  for (let time = from + DT; time <= to; time += DT)
    for (const report of stepSecurityCamera(grid, camera, DT, { time, targets }))
      reports.push({ ...report, at: time });
  return reports;
}

test("it reports where a target was as its meter filled, after the delay", () => {
  const camera = createSecurityCamera({ position, sweepAngle: 0, reportSeconds: 3, confidence: 0.6 });
  // At half its range, clarity is 0.625, which fills the meter in 0.5 / 0.625 = 0.8 s: on the 13th step.
  expect(watch(camera, 0, 1, [player])).toEqual([]);
  expect(watch(camera, 1, 10, [])).toEqual([
    { target: "player", position: player.position, time: 13 * DT, confidence: 0.6, at: 13 * DT + 3 },
  ]);
});

test("a glimpse is forgotten, and never reported", () => {
  const camera = createSecurityCamera({ position, sweepAngle: 0 });
  watch(camera, 0, 0.5, [player]);
  expect(camera.meter.level).toBeCloseTo(0.625);
  expect([watch(camera, 0.5, 5, []), camera.meter.level]).toEqual([[], 0]);
});

test("it sweeps to each side of its aim and back", () => {
  const camera = createSecurityCamera({ position, aim: 1, sweepAngle: 0.5, sweepSeconds: 8 });
  for (const [i, facing] of [1.5, 1, 0.5, 1].entries()) {
    watch(camera, 2 * i, 2 * i + 2, []);
    expect(camera.facing).toBeCloseTo(facing);
  }
});

test("of two targets, it names the one that it sees better", () => {
  const near = { id: "zed", position: { x: 2.5, y: 4.5 } };
  const [report] = watch(createSecurityCamera({ position, sweepAngle: 0 }), 0, 3, [player, near]);
  expect(report).toMatchObject({ target: "zed", position: near.position });
});

test("a target behind a wall changes nothing", () => {
  const run = (targets) => {
    const camera = createSecurityCamera({ position });
    return [watch(camera, 0, 9, targets), camera];
  };
  const alone = run([player]);
  expect(alone[0]).not.toEqual([]);
  const behind = fc.record({
    x: fc.double({ min: 7, max: 11.9, noNaN: true }),
    y: fc.double({ min: 0, max: 8.9, noNaN: true }),
  });
  fc.assert(
    fc.property(behind, (place) => {
      expect(run([player, { id: "other", position: place }])).toEqual(alone);
    }),
    { numRuns: 20 },
  );
});

test("a copy through JSON goes on as the camera does", () => {
  const camera = createSecurityCamera({ position, sweepAngle: 0.2 });
  watch(camera, 0, 1.5, [player]);
  const copy = JSON.parse(JSON.stringify(camera));
  const reports = watch(camera, 1.5, 9, [player]);
  expect(reports.length).toBeGreaterThan(1);
  expect(watch(copy, 1.5, 9, [player])).toEqual(reports);
});

test("bad input is refused by name", () => {
  expect(() => createSecurityCamera({ position, sweepAngel: 1 })).toThrow(/sweepAngel/);
  expect(() => createSecurityCamera({ position, confidence: 2 })).toThrow(/confidence/);
  expect(() => createSecurityCamera({ position: { x: 1 } })).toThrow(/position\.y/);
  const camera = createSecurityCamera({ position });
  expect(() => stepSecurityCamera(grid, camera, DT, { targets: [] })).toThrow(/time/);
  expect(() => stepSecurityCamera(grid, camera, DT, { time: 0 })).toThrow(/targets/);
  expect(() => stepSecurityCamera(grid, camera, NaN, { time: 0, targets: [] })).toThrow(/dt/);
});

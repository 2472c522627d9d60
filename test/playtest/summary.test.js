import { summarizeRuns } from "earshot/playtest";
import fc from "fast-check";
import { expect, test } from "vitest";

const run = (fields) => ({ outcome: "won", seconds: 1, states: {}, metrics: {}, ...fields });
const winning = (won, count) =>
  summarizeRuns(Array.from({ length: count }, (_, i) => run({ outcome: i < won ? "won" : "lost" })));

test("four runs sum up as they do on paper", () => {
  const summary = summarizeRuns([
    run({ seconds: 100, states: { patrol: 150, chase: 50 }, metrics: { noises: 1, firstSeen: 30 } }),
    run({ outcome: "lost", seconds: 9, states: { patrol: 18 }, metrics: { noises: 2, firstSeen: 6 } }),
    run({ outcome: "lost", seconds: 20, states: { search: 40 }, metrics: { noises: 0 } }),
    run({ outcome: "timeout", seconds: 71, states: { patrol: 132, search: 10 }, metrics: { noises: 7 } }),
  ]);
  expect(summary).toMatchObject({ runs: 4, won: 1, lost: 2, timeout: 1, winRate: 0.25 });
  expect(summary.seconds).toEqual({ min: 9, median: 45.5, mean: 50, max: 100 });
  expect(summary.states).toEqual({ patrol: 0.75, chase: 0.125, search: 0.125 });
  expect(summary.metrics).toEqual({ noises: 2.5, firstSeen: 18 });
});

test("the median is the middle of the sorted lengths, however many are alike", () => {
  fc.assert(
    fc.property(fc.array(fc.nat(12), { minLength: 1 }), (lengths) => {
      const doubled = [...lengths, ...lengths].sort((a, b) => a - b);
      const { median } = summarizeRuns(lengths.map((seconds) => run({ seconds }))).seconds;
      expect(median).toBe((doubled[lengths.length - 1] + doubled[lengths.length]) / 2);
    }),
  );
});

test("each end of the interval is a chance from which the rate lies 1.96 standard errors away", () => {
  fc.assert(
    fc.property(fc.integer({ min: 1, max: 200 }), fc.integer({ min: 1, max: 200 }), (won, lost) => {
      const { runs, winRate, winInterval } = winning(won, won + lost);
      const score = (chance) => (winRate - chance) / Math.sqrt((chance * (1 - chance)) / runs);
      expect(score(winInterval.low)).toBeCloseTo(1.96, 3);
      expect(score(winInterval.high)).toBeCloseTo(-1.96, 3);
    }),
  );
});

test("when every run ends alike the interval reaches the rate, and still leaves room for doubt", () => {
  for (let count = 1; count <= 100; count++) {
    const doubt = 3.8415 / (count + 3.8415);
    expect(winning(0, count).winInterval).toEqual({ low: 0, high: expect.closeTo(doubt, 4) });
    expect(winning(count, count).winInterval).toEqual({ low: expect.closeTo(1 - doubt, 4), high: 1 });
  }
});

test("no runs are refused", () => {
  expect(() => summarizeRuns([])).toThrow(/no runs/);
});

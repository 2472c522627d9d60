import { expect, test } from "vitest";
import { measureEffect } from "../../bench/emergence/effect.ts";
import { EXPERIMENTS, SWITCHES } from "../../bench/emergence/experiments.ts";

/** For each experiment in turn, enough to tell its effect from chance. */
const SEEDS = [2, 20, 8, 6, 6, 100];

test.each(EXPERIMENTS.map((experiment, i) => [experiment.claim, experiment, SEEDS[i]]))(
  "%s, more than in its control",
  (_, experiment, seeds) => {
    expect(measureEffect(experiment, 1, seeds).low).toBeGreaterThan(0);
  },
);

test("the three switches together rescue more", () => {
  expect(measureEffect(SWITCHES.at(-1), 1, 16).low).toBeGreaterThan(0);
});

test("an effect's interval is that of the paired differences", () => {
  const measure = (seed, hasCause) => 100 * seed + (hasCause ? [1, 3][seed] : 0);
  expect(measureEffect({ measure }, 0, 2)).toEqual({ with: 52, without: 50, low: 2 - 1.96, high: 2 + 1.96 });
});

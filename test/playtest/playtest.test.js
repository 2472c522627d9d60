import { parseLevel } from "earshot/levels";
import { playRun, playtest, summarizeRuns } from "earshot/playtest";
import { expect, test, vi } from "vitest";
import { gateOf, race } from "./race.js";

test("each run is the one that its seed gives alone, in seed order", () => {
  const spec = { bot: "idle", settings: { length: 40 } };
  const { game, runs } = playtest(race, { ...spec, runs: 3, seed: 8 });
  expect(game).toBe("race");
  expect(runs).toEqual([8, 9, 10].map((seed) => playRun(race, { ...spec, seed })));
});

test("by default the skilled bot plays seeds 1 to 100", () => {
  const seeds = Array.from({ length: 100 }, (_, i) => i + 1);
  const won = seeds.filter((seed) => gateOf(seed) >= 90).length;
  expect(playtest(race).summary).toMatchObject({ runs: 100, won, lost: 100 - won, timeout: 0 });
});

const options = { ...race.options, wet: { default: false, about: "Whether it rains." } };

test("a sweep takes each seed through every combination, and sums up each by itself", () => {
  const sweep = { length: [100, 70], wet: [false, true] };
  const { runs, summary } = playtest({ ...race, options }, { runs: 20, sweep });
  const combinations = sweep.length.flatMap((length) => sweep.wet.map((wet) => ({ length, wet })));
  const alone = combinations.map((settings) => playtest({ ...race, options }, { runs: 20, settings }).runs);
  expect(runs).toEqual(alone[0].flatMap((_, i) => alone.map((each) => each[i])));
  expect(summary).toEqual({
    ...summarizeRuns(runs),
    sweep: combinations.map((settings, i) => ({ settings, ...summarizeRuns(alone[i]) })),
  });
});

test("the result survives JSON", () => {
  const result = playtest(race, { runs: 5 });
  expect(JSON.parse(JSON.stringify(result))).toStrictEqual(result);
});

test("progress is told of each run before the next begins", () => {
  const log = [];
  const create = (setup) => log.push(`start ${setup.seed}`) && race.create(setup);
  playtest({ ...race, create }, { runs: 2, onRun: ({ seed }) => log.push(`end ${seed}`) });
  expect(log).toEqual(["start 1", "end 1", "start 2", "end 2"]);
});

test("a game's own level is built once for all the runs", () => {
  const yard = vi.fn(() => parseLevel("####\n#..#\n####"));
  playtest({ ...race, levels: { yard } }, { runs: 3 });
  expect(yard).toHaveBeenCalledOnce();
});

test.each([
  [{ runs: 0 }, /runs must be a whole number from 1 to 1000000/],
  [{ runs: 2.5 }, /runs must be a whole number/],
  [{ runs: 1e9 }, /runs must be a whole number/],
  [{ run: 5 }, /Did you mean "runs"/],
  [{ runs: 2, seed: Number.MAX_SAFE_INTEGER }, /seed must be a whole number/],
  [{ sweep: { lenght: [1] } }, /Did you mean "length"/],
  [{ sweep: { length: 5 } }, /sweep of length must be a list/],
  [{ sweep: { length: [] } }, /has no values/],
  [{ sweep: { length: [1, 501] } }, /from 0 to 500/],
  [{ sweep: { length: [1, 2, 1] } }, /has 1 twice/],
  [{ sweep: { length: [1] }, settings: { length: 2 } }, /both set and swept/],
  [{ sweep: { length: [1, 2] }, runs: 500_001 }, /make 1000002, and the most is 1000000/],
  [{ sweep: { length: Array(1001).fill(1) } }, /over 1000 combinations/],
  [{ onRun: true }, /onRun must be a function/],
])("%o is refused before anything is played", (spec, message) => {
  const create = vi.fn(race.create);
  expect(() => playtest({ ...race, create }, spec)).toThrow(message);
  expect(create).not.toHaveBeenCalled();
});

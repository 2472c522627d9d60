import { parseLevel } from "earshot/levels";
import { playRun, playtest } from "earshot/playtest";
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
  [{ onRun: true }, /onRun must be a function/],
])("%o is refused before anything is played", (spec, message) => {
  const create = vi.fn(race.create);
  expect(() => playtest({ ...race, create }, spec)).toThrow(message);
  expect(create).not.toHaveBeenCalled();
});

import { execFile } from "node:child_process";
import { promisify } from "node:util";
import { describe, expect, test } from "vitest";
import { games } from "../../games/registry.js";

// Through the built command line, which is several times faster than code that vitest has loaded.
async function playtest(game, count, ...flags) {
  const command = ["dist/apps/cli/main.js", "playtest", game, "--runs", String(count), "--json", ...flags];
  const { stdout } = await promisify(execFile)(process.execPath, command);
  const { runs } = JSON.parse(stdout);
  expect(runs).toHaveLength(count);
  return { runs, percentWon: (100 * runs.filter(({ outcome }) => outcome === "won").length) / count };
}

// Fairness is defined over 100 runs of each kind, which is too long for every push.
const sample = (idle, skilled, harmless) =>
  process.env.EARSHOT_ALL_RUNS ? { idle: 100, skilled: 100, harmless: 100 } : { idle, skilled, harmless };

const TRIALS = [
  ...games.map(({ name }) => ({ title: name, game: name, runs: sample(10, 40, 20) })),
  {
    title: "hunt's manor",
    game: "hunt",
    flags: ["--level", "manor"],
    runs: sample(2, 12, 4),
    counted: ["lockersOpened", "bodiesFound", "stairsTaken"],
  },
];

describe.for(TRIALS)("in $title", { timeout: 300_000 }, ({ game, flags = [], runs, counted = [] }) => {
  test(`the idle bot wins none of ${runs.idle}`, async () => {
    expect((await playtest(game, runs.idle, ...flags, "--bot", "idle")).percentWon).toBe(0);
  });

  test(`the skilled bot wins from 25% to 90% of ${runs.skilled}`, async () => {
    const played = await playtest(game, runs.skilled, ...flags, "--bot", "skilled");
    expect(played.percentWon).toBeGreaterThanOrEqual(25);
    expect(played.percentWon).toBeLessThanOrEqual(90);
    expect(counted.filter((name) => played.runs.some(({ metrics }) => metrics[name] > 0))).toEqual(counted);
  });

  test(`the skilled bot wins at least 95% of ${runs.harmless} when the enemies are harmless`, async () => {
    const { percentWon } = await playtest(game, runs.harmless, ...flags, "--set", "harmless=true");
    expect(percentWon).toBeGreaterThanOrEqual(95);
  });
});

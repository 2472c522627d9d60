import { execFile } from "node:child_process";
import { promisify } from "node:util";
import { describe, expect, test } from "vitest";
import { games } from "../../games/registry.js";

// Through the built command line, which is several times faster than code that vitest has loaded.
async function play(game, count, ...flags) {
  const command = ["dist/apps/cli/main.js", "playtest", game, "--runs", String(count), "--json", ...flags];
  const { stdout } = await promisify(execFile)(process.execPath, command);
  const { runs } = JSON.parse(stdout);
  expect(runs).toHaveLength(count);
  return { runs, percentWon: (100 * runs.filter(({ outcome }) => outcome === "won").length) / count };
}

const playtests = new Map();

/** Two tests that ask for the same runs share them. */
function playtest(...request) {
  const key = request.join(" ");
  if (!playtests.has(key)) playtests.set(key, play(...request));
  return playtests.get(key);
}

// Fairness is defined over 100 runs of each kind, which is too long for every push. `npm run bench -- fairness` plays those.
const sample = (idle, skilled, harmless) => ({ idle, skilled, harmless });

/** A run of gala, with its forty guests, costs several of any other game's. */
const GALA_RUNS = sample(1, 6, 1);

/** dread is tried on each of its levels. */
const DREAD_RUNS = { cottage: sample(1, 10, 2), villa: sample(1, 8, 1), mansion: sample(1, 6, 1) };

const TRIALS = [
  ...Object.entries(DREAD_RUNS).map(([level, runs]) => ({
    title: `dread's ${level}`,
    game: "dread",
    flags: ["--level", level],
    runs,
  })),
  ...games
    .filter(({ name }) => name !== "dread")
    .map(({ name }) => ({
      title: name,
      game: name,
      runs: name === "gala" ? GALA_RUNS : sample(2, 16, 4),
    })),
  {
    title: "hunt's manor",
    game: "hunt",
    flags: ["--level", "manor"],
    runs: sample(1, 8, 2),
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

test(
  "in gala, the brazen bot wins less than half as often as the skilled",
  { timeout: 600_000 },
  async () => {
    const skilled = await playtest("gala", GALA_RUNS.skilled, "--bot", "skilled");
    const brazen = await playtest("gala", GALA_RUNS.skilled, "--bot", "brazen");
    expect(brazen.percentWon).toBeLessThan(skilled.percentWon / 2);
    const rungs = new Set(skilled.runs.flatMap(({ states }) => Object.keys(states)));
    expect(rungs).toEqual(new Set(["unaware", "suspicious", "alert", "crisis"]));
  },
);

test.for(Object.entries(DREAD_RUNS))(
  "in dread's %s, the sprinter wins less than half as often as the skilled, who meets all four states",
  { timeout: 600_000 },
  async ([level, runs]) => {
    const skilled = await playtest("dread", runs.skilled, "--level", level, "--bot", "skilled");
    const sprinter = await playtest(
      "dread",
      Math.max(3, runs.harmless),
      "--level",
      level,
      "--bot",
      "sprinter",
    );
    expect(sprinter.percentWon).toBeLessThan(skilled.percentWon / 2);
    const states = new Set(skilled.runs.flatMap(({ states }) => Object.keys(states)));
    expect(states).toEqual(new Set(["afraid", "attack", "investigate", "passive"]));
  },
);

import { playRun } from "earshot/playtest";
import { describe, expect, test } from "vitest";
import { games } from "../../games/registry.js";

// All in one process, since compiling a game afresh costs as much as a dozen runs of it.
function play(name, count, { level, ...setup }) {
  const game = games.find((game) => game.name === name);
  const runs = Array.from({ length: count }, (_, i) =>
    playRun(game, { ...setup, seed: i + 1, level: level && game.levels[level]() }),
  );
  return { runs, percentWon: (100 * runs.filter(({ outcome }) => outcome === "won").length) / count };
}

const playtests = new Map();

/** Two tests that ask for the same runs share them. */
function playtest(...request) {
  const key = JSON.stringify(request);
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
    level,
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
    level: "manor",
    runs: sample(1, 8, 2),
    counted: ["lockersOpened", "bodiesFound", "stairsTaken"],
  },
];

describe.for(TRIALS)("in $title", { timeout: 300_000 }, ({ game, level, runs, counted = [] }) => {
  test(`the idle bot wins none of ${runs.idle}`, () => {
    expect(playtest(game, runs.idle, { level, bot: "idle" }).percentWon).toBe(0);
  });

  test(`the skilled bot wins from 25% to 90% of ${runs.skilled}`, () => {
    const played = playtest(game, runs.skilled, { level, bot: "skilled" });
    expect(played.percentWon).toBeGreaterThanOrEqual(25);
    expect(played.percentWon).toBeLessThanOrEqual(90);
    expect(counted.filter((name) => played.runs.some(({ metrics }) => metrics[name] > 0))).toEqual(counted);
  });

  test(`the skilled bot wins at least 95% of ${runs.harmless} when the enemies are harmless`, () => {
    const { percentWon } = playtest(game, runs.harmless, { level, settings: { harmless: true } });
    expect(percentWon).toBeGreaterThanOrEqual(95);
  });
});

test("in gala, the brazen bot wins less than half as often as the skilled", { timeout: 600_000 }, () => {
  const skilled = playtest("gala", GALA_RUNS.skilled, { bot: "skilled" });
  const brazen = playtest("gala", GALA_RUNS.skilled, { bot: "brazen" });
  expect(brazen.percentWon).toBeLessThan(skilled.percentWon / 2);
  const rungs = new Set(skilled.runs.flatMap(({ states }) => Object.keys(states)));
  expect(rungs).toEqual(new Set(["unaware", "suspicious", "alert", "crisis"]));
});

test.for(Object.entries(DREAD_RUNS))(
  "in dread's %s, the sprinter wins less than half as often as the skilled, who meets all four states",
  { timeout: 600_000 },
  ([level, runs]) => {
    const skilled = playtest("dread", runs.skilled, { level, bot: "skilled" });
    const sprinter = playtest("dread", Math.max(3, runs.harmless), { level, bot: "sprinter" });
    expect(sprinter.percentWon).toBeLessThan(skilled.percentWon / 2);
    const states = new Set(skilled.runs.flatMap(({ states }) => Object.keys(states)));
    expect(states).toEqual(new Set(["afraid", "attack", "investigate", "passive"]));
  },
);

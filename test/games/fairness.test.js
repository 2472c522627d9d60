import { execFile } from "node:child_process";
import { promisify } from "node:util";
import { describe, expect, test } from "vitest";
import { games } from "../../games/registry.js";

// Through the built command line, which is several times faster than code that vitest has loaded.
async function countWins(game, ...flags) {
  const command = ["dist/apps/cli/main.js", "playtest", game, "--runs", "100", "--json", ...flags];
  const { stdout } = await promisify(execFile)(process.execPath, command);
  const { runs } = JSON.parse(stdout);
  expect(runs).toHaveLength(100);
  return runs.filter(({ outcome }) => outcome === "won").length;
}

describe.each(games.map(({ name }) => name))("over 100 runs of %s", { timeout: 300_000 }, (game) => {
  test("the idle bot never wins", async () => {
    expect(await countWins(game, "--bot", "idle")).toBe(0);
  });

  test("the skilled bot wins from 25 to 90", async () => {
    const wins = await countWins(game, "--bot", "skilled");
    expect(wins).toBeGreaterThanOrEqual(25);
    expect(wins).toBeLessThanOrEqual(90);
  });

  test("the skilled bot wins at least 95 when the enemies are harmless", async () => {
    expect(await countWins(game, "--bot", "skilled", "--set", "harmless=true")).toBeGreaterThanOrEqual(95);
  });
});

import { GAME_TICKS_PER_SECOND } from "earshot/playtest";
import { announce } from "../announce.js";
import { chooseGames } from "../choose-games.js";
import { cpuTime } from "../cpu-time.js";
import type { Flags } from "../flags.js";
import { MEGABYTE } from "../heap.js";
import { soak } from "./soak.js";

const HOUR = 3600;

/** `count` is the hours of game time for each game, and `game` names the only one to play. */
export function benchSoak({ count = 10, seed = 1, game }: Flags): boolean {
  const chosen = chooseGames(game);
  console.log(`${count} h of game time each\n`);
  console.log(
    "| Game | Rounds | Longest | Restores | Doors | Longest hold-up | Heap growth | Faults | CPU |",
  );
  console.log("| --- | --- | --- | --- | --- | --- | --- | --- | --- |");
  const failures = chosen.flatMap((game) => {
    const start = cpuTime();
    const { rounds, heapGrowth, faults } = soak(game, count * HOUR, seed);
    const cells = [
      game.name,
      rounds.length,
      `${(Math.max(...rounds.map(({ ticks }) => ticks)) / GAME_TICKS_PER_SECOND / 60).toFixed(0)} min`,
      rounds.reduce((sum, { restores }) => sum + restores, 0),
      rounds.reduce((sum, { slams }) => sum + slams, 0),
      `${Math.max(...rounds.map(({ longestHoldUp }) => longestHoldUp)).toFixed(1)} s`,
      `${(heapGrowth / MEGABYTE).toFixed(2)} MB`,
      faults.length,
      `${((cpuTime() - start) / 1e6).toFixed(0)} s`,
    ];
    console.log(`| ${cells.join(" | ")} |`);
    return faults.map(({ check, message }) => `${game.name}, ${check}. ${message}`);
  });
  for (const failure of failures) console.log(`\n${failure}`);
  console.log();
  return announce([["No fault", failures.length === 0]]);
}

import { GAME_TICKS_PER_SECOND } from "earshot/playtest";
import { chooseGames } from "../choose-games.js";
import type { Flags } from "../flags.js";
import { soak } from "./soak.js";

const HOUR = 3600;
const MEGABYTE = 1024 * 1024;

/** `count` is the hours of game time for each game, and `game` names the only one to play. */
export function benchSoak({ count = 10, seed = 1, game }: Flags): boolean {
  const chosen = chooseGames(game);
  console.log(`${count} h of game time each\n`);
  console.log(
    "| Game | Rounds | Longest | Restores | Doors | Longest hold-up | Heap growth | Faults | CPU |",
  );
  console.log("| --- | --- | --- | --- | --- | --- | --- | --- | --- |");
  const failures = chosen.flatMap((game) => {
    const start = process.cpuUsage();
    const { rounds, heapGrowth, faults } = soak(game, count * HOUR, seed);
    const { user, system } = process.cpuUsage(start);
    const cells = [
      game.name,
      rounds.length,
      `${(Math.max(...rounds.map(({ ticks }) => ticks)) / GAME_TICKS_PER_SECOND / 60).toFixed(0)} min`,
      rounds.reduce((sum, { restores }) => sum + restores, 0),
      rounds.reduce((sum, { slams }) => sum + slams, 0),
      `${Math.max(...rounds.map(({ longestHoldUp }) => longestHoldUp)).toFixed(1)} s`,
      `${(heapGrowth / MEGABYTE).toFixed(2)} MB`,
      faults.length,
      `${((user + system) / 1e6).toFixed(0)} s`,
    ];
    console.log(`| ${cells.join(" | ")} |`);
    return faults.map(({ check, message }) => `${game.name}, ${check}. ${message}`);
  });
  for (const failure of failures) console.log(`\n${failure}`);
  console.log(`\nNo fault: ${failures.length === 0 ? "met" : "MISSED"}`);
  return failures.length === 0;
}

import { execFileSync } from "node:child_process";
import { fileURLToPath } from "node:url";
import { announce } from "../announce.js";
import { chooseGames } from "../choose-games.js";
import type { Flags } from "../flags.js";
import { MEGABYTE } from "../heap.js";
import type { Cost } from "./cost.js";
import { type Held, memoryOf } from "./memory.js";

const MOST_EXTRA = 0.25;
const COST_OF_ONE = fileURLToPath(new URL("cost-of-one.js", import.meta.url));
/** The default, for a recorder and for an inspector. */
const BUDGET = 64 * MEGABYTE;

/** `count` is the minutes of play, and `game` names the only one to play. */
export function benchRecording({ count = 30, seed = 1, game }: Flags): boolean {
  const games = chooseGames(game);
  console.log("What recording adds to a run, in CPU microseconds a tick\n");
  console.log("| Game | Plain | Recorded | Extra |\n| --- | --- | --- | --- |");
  const areCheap = games.map((game) => {
    const printed = execFileSync(process.execPath, [COST_OF_ONE, game.name, String(seed)], {
      encoding: "utf8",
    });
    const { plain, recorded, extra }: Cost = JSON.parse(printed);
    console.log(
      `| ${game.name} | ${plain.toFixed(1)} | ${recorded.toFixed(1)} | ${(extra * 100).toFixed(0)}% |`,
    );
    return extra <= MOST_EXTRA;
  });

  console.log(`\nThe heap after ${count} minutes of play, against ${BUDGET / MEGABYTE} MB each\n`);
  console.log(
    "| Game | Recording | Reaches back | History | Reaches back |\n| --- | --- | --- | --- | --- |",
  );
  const doFit = games.map((game) => {
    const { recording, history } = memoryOf(game, seed, count, BUDGET);
    console.log(`| ${game.name} | ${cellsOf(recording)} | ${cellsOf(history)} |`);
    return Math.max(recording.bytes, history.bytes) <= BUDGET;
  });

  console.log();
  return announce([
    [`Recording adds at most ${MOST_EXTRA * 100}%`, areCheap.every(Boolean)],
    ["Recordings and histories keep to their budgets", doFit.every(Boolean)],
  ]);
}

function cellsOf({ bytes, seconds }: Held): string {
  return `${(bytes / MEGABYTE).toFixed(1)} MB | ${seconds.toFixed(0)} s`;
}

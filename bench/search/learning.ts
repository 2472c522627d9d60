import { announce, type Check } from "../announce.js";
import { FIRST_REPORTED_SEED, type Flags } from "../flags.js";
import { percent } from "./compare.js";
import type { Habit } from "./players.js";
import { type Histories, HUNTS, playRematches, SECONDS } from "./rematch.js";

interface Row {
  readonly habit: Habit;
  /** What the player did in the earlier hunts. Each makes a line of the table. */
  readonly earlier: readonly Habit[];
  readonly hasLockers: boolean;
  /** After hunts of the same habit: the least that must be found, and how much sooner, in per cent. */
  readonly least?: { readonly found?: number; readonly sooner?: number };
}

const ROWS: readonly Row[] = [
  { habit: "hider", earlier: ["hider", "evader"], hasLockers: false, least: { found: 92 } },
  { habit: "evader", earlier: ["evader", "hider"], hasLockers: false, least: { found: 82 } },
  { habit: "locker", earlier: ["locker", "hider"], hasLockers: true, least: { sooner: 30 } },
  { habit: "hider", earlier: ["locker"], hasLockers: true },
  { habit: "evader", earlier: ["locker"], hasLockers: true },
  { habit: "regular", earlier: ["regular"], hasLockers: false },
];

/** The most that a change of habit may cost, in points. */
const COST_OF_CHANGE = 5;

/** Prints how one guard does after some hunts of a player, against a first meeting. */
export function benchLearning({ count = 1000, seed = FIRST_REPORTED_SEED }: Flags): boolean {
  console.log(
    `A first meeting, and after ${HUNTS} hunts. ${count} paired episodes a cell, from seed ${seed}.`,
  );
  const histories: Histories = new Map();
  const table: Record<string, object> = {};
  const checks: Check[] = [];
  for (const { habit, earlier, hasLockers, least = {} } of ROWS) {
    const { first, after } = playRematches(habit, earlier, hasLockers, { count, seed, histories });
    earlier.forEach((old, i) => {
      const name = `${habit} after ${old}`;
      const [before, now] = [first, after[i]].map(summarise);
      const sooner = percent(before.seconds - now.seconds, before.seconds);
      table[hasLockers ? `${name}, with lockers` : name] = {
        "first, %": before.found,
        "after, %": now.found,
        "first, s": before.seconds,
        "after, s": now.seconds,
        "sooner, %": sooner,
      };
      const { found, sooner: gain } =
        old === habit ? least : { found: before.found - COST_OF_CHANGE, sooner: undefined };
      if (found !== undefined) checks.push([`${name}: at least ${found.toFixed(1)}%`, now.found >= found]);
      if (gain !== undefined) checks.push([`${name}: at least ${gain}% sooner`, sooner >= gain]);
    });
  }
  console.table(table);
  return announce(checks);
}

/** In the mean time, a player who was never found counts as the whole search. */
function summarise(times: readonly number[]): { found: number; seconds: number } {
  const sum = times.reduce((total, seconds) => total + Math.min(seconds, SECONDS), 0);
  return {
    found: percent(times.filter((seconds) => seconds < Infinity).length, times.length),
    seconds: Number((sum / times.length).toFixed(2)),
  };
}

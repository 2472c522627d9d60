import type { Summary } from "earshot/playtest";
import { announce } from "../announce.js";
import { FIRST_REPORTED_SEED, type Flags } from "../flags.js";
import { measurePlaytest } from "../playtest/measure.js";
import { roundTo } from "../round-to.js";

/** The share of the lulls, and of the quick chases, that the director may leave. */
const MOST_LEFT = 0.5;

/** Prints how the skilled bot's runs of `station` go with the pacing director and without, and at each difficulty. */
export function benchPacing({ count = 200, seed = FIRST_REPORTED_SEED }: Flags): boolean {
  const play = (runs: number, setting: string): Record<string, number> => {
    const { printed } = measurePlaytest(`station --runs ${runs} --seed ${seed} --set ${setting} --json`);
    const { metrics, winRate } = (JSON.parse(printed) as { summary: Summary }).summary;
    const total = (name: string): number => Math.round(runs * metrics[name]);
    return {
      runs,
      "won, %": roundTo(100 * winRate, 1),
      lulls: total("longLulls"),
      chases: total("chases"),
      "quick chases": total("quickChases"),
    };
  };
  const [directed, alone] = [true, false].map((director) => play(count, `director=${director}`));
  const [easy, hard] = ["easy", "hard"].map((difficulty) =>
    play(Math.ceil(count / 4), `difficulty=${difficulty}`),
  );
  console.table({ "Normal, no hints": alone, Normal: directed, Easy: easy, Hard: hard });
  return announce([
    ["half of the lulls of over 90 s are gone", directed.lulls <= MOST_LEFT * alone.lulls],
    [
      "half of the chases within 15 s of the last are gone",
      directed["quick chases"] <= MOST_LEFT * alone["quick chases"],
    ],
    [
      "more is won on easy, and less on hard",
      easy["won, %"] > directed["won, %"] && hard["won, %"] < directed["won, %"],
    ],
  ]);
}

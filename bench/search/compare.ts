import type { Grid } from "earshot";
import { type Contender, playEpisode, type Scenario } from "./episode.js";
import { generateHouse, generateStoreys } from "./house.js";

const LOCKERS = 10;

/** An episode is kept only if the player gets away from every contender, so all are judged on the same ones. */
export function compare(
  scenario: Scenario,
  contenders: Record<string, Contender>,
  count: number,
  seed: number,
): Record<string, number> {
  const names = Object.keys(contenders);
  const found = names.map(() => 0);
  for (let kept = 0; kept < count; seed++) {
    const house = houseFor(scenario, seed);
    const results: number[] = [];
    for (const name of names) {
      const result = playEpisode(house, seed, scenario, contenders[name]);
      if (result === null) break;
      results.push(result);
    }
    if (results.length < names.length) continue;
    kept++;
    results.forEach((seconds, i) => (found[i] += Number(seconds < Infinity)));
  }
  return Object.fromEntries(names.map((name, i) => [name, percent(found[i], count)]));
}

export function houseFor({ habit }: Scenario, seed: number): Grid {
  return habit === "stairs" ? generateStoreys(seed) : generateHouse(seed, habit === "locker" ? LOCKERS : 0);
}

export function percent(part: number, whole: number): number {
  return Math.round((1000 * part) / whole) / 10;
}

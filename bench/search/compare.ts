import type { Grid } from "earshot";
import { gridOf } from "../racing/moving-ai.js";
import { type Contender, playEpisode, type Scenario } from "./episode.js";
import { generateHouse, generateStoreys } from "./house.js";

export const LOCKERS = 10;

const publicMaps = new Map<string, Grid>();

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
    const results = playPaired(houseFor(scenario, seed), seed, scenario, Object.values(contenders));
    if (!results) continue;
    kept++;
    results.forEach((seconds, i) => (found[i] += Number(seconds < Infinity)));
  }
  return Object.fromEntries(names.map((name, i) => [name, percent(found[i], count)]));
}

/** The seconds that each contender took, or null if the player did not get away from one of them. */
export function playPaired(
  grid: Grid,
  seed: number,
  scenario: Scenario,
  contenders: readonly Contender[],
): number[] | null {
  const results: number[] = [];
  for (const contender of contenders) {
    const result = playEpisode(grid, seed, scenario, contender);
    if (result === null) return null;
    results.push(result);
  }
  return results;
}

export function houseFor({ habit, map, grid }: Scenario, seed: number): Grid {
  if (grid) return grid;
  if (map !== undefined) return publicMaps.get(map) ?? publicMaps.set(map, gridOf(map)).get(map)!;
  return habit === "stairs" ? generateStoreys(seed) : generateHouse(seed, habit === "locker" ? LOCKERS : 0);
}

export function percent(part: number, whole: number): number {
  return Math.round((1000 * part) / whole) / 10;
}

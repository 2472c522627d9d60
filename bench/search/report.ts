import { announce } from "../announce.js";
import { FIRST_REPORTED_SEED, type Flags } from "../flags.js";
import { BASELINES } from "./baselines.js";
import { compare } from "./compare.js";
import type { Contender, Scenario } from "./episode.js";
import { benchLockers, benchStairs } from "./fittings.js";
import { HARDER_SCENARIOS, MAIN_SCENARIOS } from "./scenarios.js";

const RIVAL = "Least recently seen";
const SKILLS = [0, 0.25, 0.5, 0.75, 1];

/** Prints how often Earshot finds each kind of player, and says whether the targets are met. */
export function benchSearch({ count = 1000, seed = FIRST_REPORTED_SEED }: Flags): boolean {
  const { Earshot: found } = tabulate(
    { ...MAIN_SCENARIOS, ...HARDER_SCENARIOS },
    { Earshot: {} },
    count,
    seed,
  );

  const skills = Object.fromEntries(SKILLS.map((skill) => [`skill ${skill}`, { options: { skill } }]));
  const rates = Object.values(tabulate({ Hider: MAIN_SCENARIOS.Hider }, skills, count, seed)).map(
    ({ Hider }) => Hider,
  );

  return announce([
    ...Object.entries(MAIN_SCENARIOS).map(
      ([name, { target }]) => [`${name}: at least ${target}%`, found[name] >= target] as const,
    ),
    ["The rate rises with skill", rates.every((rate, i) => i === 0 || rate > rates[i - 1])],
    ...benchLockers(count, seed),
    ...benchStairs(count, seed),
  ]);
}

/** Prints how often each other way of searching finds them. Only one rival plays the harder scenarios. */
export function benchBaselines({ count = 400, seed = FIRST_REPORTED_SEED }: Flags): boolean {
  const tables = [
    tabulate(MAIN_SCENARIOS, { ...BASELINES, Earshot: {} }, count, seed),
    tabulate(HARDER_SCENARIOS, { [RIVAL]: BASELINES[RIVAL], Earshot: {} }, count, seed),
  ];
  return announce(
    tables.flatMap(({ Earshot, [RIVAL]: rival }) =>
      Object.keys(Earshot).map(
        (name) => [`${name}: no less than "${RIVAL}"`, Earshot[name] >= rival[name]] as const,
      ),
    ),
  );
}

/** Prints the share found, and returns it by contender and then by scenario. */
function tabulate(
  scenarios: Record<string, Scenario>,
  contenders: Record<string, Contender>,
  count: number,
  seed: number,
): Record<string, Record<string, number>> {
  console.log(`Found, %. ${count} paired episodes a cell, from seed ${seed}.`);
  const rows = Object.entries(scenarios).map(
    ([name, scenario]) => [name, compare(scenario, contenders, count, seed)] as const,
  );
  console.table(Object.fromEntries(rows));
  const column = (contender: string) =>
    Object.fromEntries(rows.map(([name, found]) => [name, found[contender]]));
  return Object.fromEntries(Object.keys(contenders).map((contender) => [contender, column(contender)]));
}

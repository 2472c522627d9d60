import { announce } from "../announce.js";
import { FIRST_REPORTED_SEED, type Flags } from "../flags.js";
import { BASELINES } from "./baselines.js";
import { compare } from "./compare.js";
import type { Contender, Scenario } from "./episode.js";
import { benchLockers, benchStairs } from "./fittings.js";

const RIVAL = "Last known position, then a growing radius";
const LEAD_OVER_RIVAL = 25;

/** Each with the least that Earshot must find, in per cent. */
const SCENARIOS: Record<string, Scenario & { readonly target: number }> = {
  Hider: { habit: "hider", guards: 1, seconds: 60, target: 85 },
  Mover: { habit: "mover", guards: 1, seconds: 60, target: 88 },
  Evader: { habit: "evader", guards: 1, seconds: 60, target: 70 },
  "Round the corner": { habit: "corner", guards: 1, seconds: 60, target: 90 },
  "Hider, 3 guards": { habit: "hider", guards: 3, seconds: 60, target: 95 },
};

const CONTENDERS: Record<string, Contender> = { ...BASELINES, Earshot: {} };

const SKILLS = [0, 0.25, 0.5, 0.75, 1];

/** Prints how often each way of searching finds each kind of player, and says whether the targets are met. */
export function benchSearch({ count = 400, seed = FIRST_REPORTED_SEED }: Flags): boolean {
  console.log(`Found, %. ${count} paired episodes a cell, each in its own house, from seed ${seed}.`);
  const columns = Object.entries(SCENARIOS).map(
    ([name, scenario]) => [name, compare(scenario, CONTENDERS, count, seed)] as const,
  );
  const row = (contender: string) =>
    Object.fromEntries(columns.map(([name, found]) => [name, found[contender]]));
  console.table(Object.fromEntries(Object.keys(CONTENDERS).map((contender) => [contender, row(contender)])));

  const skills = Object.fromEntries(SKILLS.map((skill) => [`skill ${skill}`, { options: { skill } }]));
  const bySkill = compare(SCENARIOS.Hider, skills, count, seed);
  console.table({ Hider: bySkill });

  const rates = Object.values(bySkill);
  return announce([
    ...Object.entries(SCENARIOS).map(
      ([name, { target }]) => [`${name}: at least ${target}%`, row("Earshot")[name] >= target] as const,
    ),
    [
      `Hider: ${LEAD_OVER_RIVAL} points over a growing radius`,
      row("Earshot").Hider - row(RIVAL).Hider >= LEAD_OVER_RIVAL,
    ],
    ["The rate rises with skill", rates.every((rate, i) => i === 0 || rate > rates[i - 1])],
    ...benchLockers(count, seed),
    ...benchStairs(count, seed),
  ]);
}

import { measureEffect } from "./effect.js";
import { EXPERIMENTS, SWITCHES } from "./experiments.js";

/** Prints each effect beside its control, and says whether every behaviour emerged. The switches have no target. */
export function benchEmergence({ count = 200, seed = 100_000 }: { count?: number; seed?: number }): boolean {
  console.log(`${count} paired seeds from ${seed}.`);
  const all = [...EXPERIMENTS, ...SWITCHES].map((each) => ({
    ...each,
    effect: measureEffect(each, seed, count),
  }));
  const round = (value: number): number => Number(value.toFixed(2));
  console.table(
    all.map(({ claim, control, effect }) => ({
      claim,
      with: round(effect.with),
      control,
      without: round(effect.without),
      "difference, 95%": `${round(effect.low)} to ${round(effect.high)}`,
    })),
  );
  const behaviours = all.slice(0, EXPERIMENTS.length);
  for (const { claim, effect } of behaviours) console.log(`${effect.low > 0 ? "met   " : "MISSED"} ${claim}`);
  return behaviours.every(({ effect }) => effect.low > 0);
}

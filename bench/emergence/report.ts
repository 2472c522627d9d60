import { announce } from "../announce.js";
import { FIRST_REPORTED_SEED, type Flags } from "../flags.js";
import { roundTo } from "../round-to.js";
import { measureEffect } from "./effect.js";
import { EXPERIMENTS, SWITCHES } from "./experiments.js";

/** Prints each effect beside its control, and says whether every behaviour emerged. The switches have no target. */
export function benchEmergence({ count = 200, seed = FIRST_REPORTED_SEED }: Flags): boolean {
  console.log(`${count} paired seeds from ${seed}.`);
  const all = [...EXPERIMENTS, ...SWITCHES].map((each) => ({
    ...each,
    effect: measureEffect(each, seed, count),
  }));
  console.table(
    all.map(({ claim, control, effect }) => ({
      claim,
      with: roundTo(effect.with, 2),
      control,
      without: roundTo(effect.without, 2),
      "difference, 95%": `${roundTo(effect.low, 2)} to ${roundTo(effect.high, 2)}`,
    })),
  );
  return announce(all.slice(0, EXPERIMENTS.length).map(({ claim, effect }) => [claim, effect.low > 0]));
}

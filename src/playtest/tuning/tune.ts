import { checkFields, checkFunction, checkObject } from "../../core/checks.js";
import type { Options, Settings } from "../../core/options.js";
import type { Game } from "../game.js";
import { playRun, type Run } from "../play-run.js";
import { RUN_FIELDS } from "../prepare-run.js";
import { planTuning, type TuningSpec } from "./plan.js";
import { resultsOf, type Tuned } from "./results.js";
import { addOutcome, batchesOf, createSearch } from "./search.js";

/** What `tune` varies, and which win rates it looks for. `vary` and `winRates` are required. */
export interface TuneSpec<Declared extends Options = Options> extends TuningSpec<Declared> {
  /** Called with each run as it ends, for example to show progress. */
  readonly onRun?: (run: Run) => void;
}

/**
 * Finds the settings at which a bot wins at each wanted rate, and confirms them on new seeds. Like `playtest`, it is
 * synchronous, uses one thread, and throws if a run throws.
 *
 * 1. A survey spends 15% of one rate's runs on nine settings. It is repeated up to twice at other settings, if a rate
 *    seems out of range or the curve may turn.
 * 2. The search fits a curve to the results, plays 2.5% of the runs where the curve meets the rate, and repeats.
 * 3. The last 30% of the runs confirm the answer. Only these are reported, because the runs that chose a setting are
 *    biased in its favour.
 *
 * The search can miss a peak that is narrower than a sixteenth of the range, or a rate on a cliff that is only a few
 * steps wide.
 *
 * ```ts
 * const { results } = tune(game, { vary: { speed: [3, 5] }, winRates: [0.8, 0.5, 0.2] });
 * ```
 */
export function tune<World, Input, View, Declared extends Options>(
  game: Game<World, Input, View, Declared>,
  spec: TuneSpec<Declared>,
): Tuned {
  checkObject("The options", spec);
  checkFields("option", spec, [...RUN_FIELDS, "vary", "winRates", "runs", "onRun"]);
  const { onRun = () => {}, ...tuningSpec } = spec;
  checkFunction("onRun", onRun);
  const search = createSearch(planTuning(game, tuningSpec));
  for (const batch of batchesOf(search)) {
    for (const trial of batch) {
      const { seed, bot } = trial;
      const settings = trial.settings as Settings<Declared>;
      const run = playRun(game, { seed, bot, settings, level: search.plan.level });
      addOutcome(trial, run.outcome);
      onRun(run);
    }
  }
  return resultsOf(search);
}

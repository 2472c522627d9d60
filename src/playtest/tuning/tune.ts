import { checkFields, checkFunction, checkObject } from "../../core/checks.js";
import type { Options, Settings } from "../../core/options.js";
import type { Game } from "../game.js";
import { playRun, type Run } from "../play-run.js";
import { RUN_FIELDS } from "../prepare-run.js";
import { planTuning, type TuningSpec } from "./plan.js";
import { resultsOf, type Tuned } from "./results.js";
import { addOutcome, batchesOf, createSearch } from "./search.js";

export interface TuneSpec<Declared extends Options = Options> extends TuningSpec<Declared> {
  /** Called as each run ends, to show progress. */
  readonly onRun?: (run: Run) => void;
}

/** Finds the settings at which a bot wins at each of the wanted rates, and confirms them on fresh seeds. */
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

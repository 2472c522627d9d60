import { checkFields, checkFunction, checkObject } from "../core/checks.js";
import type { Options } from "../core/options.js";
import type { Game } from "./game.js";
import { planPlaytest, type PlanSpec, runAt } from "./plan.js";
import { playRun, type Run } from "./play-run.js";
import { RUN_FIELDS } from "./prepare-run.js";
import { createTally, type Summary, summaryOf, tallyRun } from "./summary.js";

/** Which runs `playtest` plays. Every field is optional. */
export interface PlaytestSpec<Declared extends Options = Options> extends PlanSpec<Declared> {
  /** Called with each run as it ends, for example to show progress. */
  readonly onRun?: (run: Run) => void;
}

/** The result of `playtest`: every run, and their summary. */
export interface Playtest {
  /** The game's name. */
  readonly game: string;
  /** The runs, in order of seed. */
  readonly runs: readonly Run[];
  readonly summary: Summary;
}

/**
 * Has a bot play a game many times, and returns the runs with a summary. It plays the seeds `seed`, `seed + 1` and so
 * on, each with every setting of the sweep.
 *
 * It is synchronous, uses one thread, and also works in a browser. If a run throws, this function throws. Unlike
 * `earshot playtest`, it does not handle hangs, timers or unhandled rejections.
 */
export function playtest<World, Input, View, Declared extends Options>(
  game: Game<World, Input, View, Declared>,
  spec: PlaytestSpec<Declared> = {},
): Playtest {
  checkObject("The options", spec);
  checkFields("option", spec, [...RUN_FIELDS, "runs", "sweep", "onRun"]);
  const { onRun = () => {}, ...planSpec } = spec;
  checkFunction("onRun", onRun);
  const plan = planPlaytest(game, planSpec);

  const tally = createTally(plan);
  const runs = Array.from({ length: plan.size }, (_, index) => {
    const run = playRun(game, { ...runAt(plan, index), level: plan.level });
    tallyRun(tally, run);
    onRun(run);
    return run;
  });
  return { game: game.name, runs, summary: summaryOf(tally)! };
}

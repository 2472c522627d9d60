import { checkFields, checkObject, checkWholeNumber } from "../core/checks.js";
import { refuse } from "../core/input-error.js";
import { type Options, resolveOptions } from "../core/options.js";
import type { Game } from "./game.js";
import { PLAYTEST_OPTIONS } from "./options.js";
import { playRun, type Run } from "./play-run.js";
import { prepareRun, RUN_FIELDS, type RunSpec } from "./prepare-run.js";
import { summarizeRuns, type Summary } from "./summary.js";

export interface PlaytestSpec<Declared extends Options = Options> extends RunSpec<Declared> {
  readonly runs?: number;
  /** Called as each run ends, to show progress. */
  readonly onRun?: (run: Run) => void;
}

export interface Playtest {
  /** The game's name. */
  readonly game: string;
  /** In seed order. */
  readonly runs: readonly Run[];
  readonly summary: Summary;
}

/** Plays `runs` runs on the seeds `seed`, `seed + 1` and so on. */
export function playtest<World, Input, View, Declared extends Options>(
  game: Game<World, Input, View, Declared>,
  spec: PlaytestSpec<Declared> = {},
): Playtest {
  checkObject("The options", spec);
  checkFields("option", spec, [...RUN_FIELDS, "runs", "onRun"]);
  const { runs: wanted, onRun = () => {}, ...runSpec } = spec;
  const count = resolveOptions(PLAYTEST_OPTIONS, { runs: wanted }).runs;
  const first = prepareRun(game, runSpec);
  checkWholeNumber("seed", first.seed, 0, PLAYTEST_OPTIONS.seed.max - (count - 1));
  if (typeof onRun !== "function") refuse("onRun", "a function", onRun);

  const runs = Array.from({ length: count }, (_, i) => {
    const run = playRun(game, { ...first, seed: first.seed + i });
    onRun(run);
    return run;
  });
  return { game: game.name, runs, summary: summarizeRuns(runs) };
}

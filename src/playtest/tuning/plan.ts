// What `tune` has been asked, once it is checked.
import { checkList, checkNumber, checkWholeNumber } from "../../core/checks.js";
import { InputError } from "../../core/input-error.js";
import { type Options, resolveOptions, type Settings } from "../../core/options.js";
import type { Level } from "../../levels/level.js";
import type { Game } from "../game.js";
import { PLAYTEST_OPTIONS } from "../options.js";
import { checkGame, prepareRun, type RunSpec } from "../prepare-run.js";
import type { Variant } from "../sweep.js";
import { layLine, type Vary } from "./line.js";

/** The numeric options that `tune` takes. */
export const TUNE_OPTIONS = {
  runs: {
    default: 1000,
    min: 100,
    max: 50_000,
    unit: "",
    whole: true,
    about: "The most runs to play for each win rate, with its confirmation.",
  },
  seed: PLAYTEST_OPTIONS.seed,
} as const satisfies Options;

export const WIN_RATE = { min: 0.01, max: 0.99 };
const MOST_TARGETS = 20;

export interface TuningSpec<Declared extends Options = Options> extends RunSpec<Declared> {
  /** The options to vary, and their ranges. An option cannot be both here and in `settings`. */
  readonly vary: Vary<Declared>;
  /** The win rates to find, each from 0.01 to 0.99. Give from 1 to 20 of them. */
  readonly winRates: readonly number[];
  /** The most runs to play for each win rate, including its confirmation. The default is 1,000. */
  readonly runs?: number;
}

export interface TuningPlan {
  /** The first. */
  readonly seed: number;
  readonly bot: string;
  /** Before the line changes them. */
  readonly settings: Settings<Options>;
  readonly level?: Level;
  readonly line: readonly Variant[];
  readonly targets: readonly number[];
  /** The most runs, for all the targets. */
  readonly size: number;
}

export function planTuning<World, Input, View, Declared extends Options>(
  game: Game<World, Input, View, Declared>,
  { vary, winRates, runs: wanted, ...spec }: TuningSpec<Declared>,
): TuningPlan {
  const { runs } = resolveOptions(TUNE_OPTIONS, { runs: wanted });
  const first = prepareRun(checkGame(game), spec);
  const line = layLine(game.options, vary, spec.settings ?? {});
  checkList("winRates", winRates);
  winRates.forEach((rate, i) => checkNumber(`winRates[${i}]`, rate, WIN_RATE.min, WIN_RATE.max));
  const targets = [...new Set(winRates)];
  if (targets.length === 0 || targets.length > MOST_TARGETS)
    throw new InputError(`There are ${targets.length} win rates to find. Give from 1 to ${MOST_TARGETS}.`);
  const size = runs * targets.length;
  checkWholeNumber("seed", first.seed, 0, PLAYTEST_OPTIONS.seed.max - (size - 1));
  return { ...first, line, targets, size };
}

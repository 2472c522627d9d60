// Which runs a playtest is made of, whoever plays them.
import { checkWholeNumber } from "../core/checks.js";
import { InputError } from "../core/input-error.js";
import { type Options, resolveOptions, type Settings } from "../core/options.js";
import type { Level } from "../levels/level.js";
import type { Game } from "./game.js";
import { PLAYTEST_OPTIONS } from "./options.js";
import { checkGame, prepareRun, type RunSpec } from "./prepare-run.js";
import { expandSweep, type Sweep, type Variants } from "./sweep.js";

export interface PlanSpec<Declared extends Options = Options> extends RunSpec<Declared> {
  /** How many runs to play with each setting. The default is 100, and the limit is 1,000,000 in total. */
  readonly runs?: number;
  /** Values to compare, such as `{ skill: [0.2, 0.6, 1] }`. An option cannot be both here and in `settings`. */
  readonly sweep?: Sweep<Declared>;
}

export interface Plan<Declared extends Options = Options> extends Variants {
  /** The first. */
  readonly seed: number;
  readonly bot: string;
  /** Before the sweep changes them. */
  readonly settings: Settings<Declared>;
  readonly level?: Level;
  /** How many runs there are, over all the settings. */
  readonly size: number;
}

export function planPlaytest<World, Input, View, Declared extends Options>(
  game: Game<World, Input, View, Declared>,
  { runs: wanted, sweep = {}, ...spec }: PlanSpec<Declared>,
): Plan<Declared> {
  const { runs } = resolveOptions(PLAYTEST_OPTIONS, { runs: wanted });
  const first = prepareRun(checkGame(game), spec);
  checkWholeNumber("seed", first.seed, 0, PLAYTEST_OPTIONS.seed.max - (runs - 1));
  const { swept, variants } = expandSweep(game.options, sweep, spec.settings ?? {});
  const size = runs * variants.length;
  if (size > PLAYTEST_OPTIONS.runs.max) {
    throw new InputError(
      `${runs} runs of ${variants.length} settings make ${size}, and the most is ${PLAYTEST_OPTIONS.runs.max}. Ask for fewer.`,
    );
  }
  return { ...first, swept, variants, size };
}

/** Each seed goes through every setting before the next, so that a playtest that is cut short is still balanced. */
export function runAt<Declared extends Options>(
  { seed, bot, settings, variants }: Plan<Declared>,
  index: number,
): Pick<Plan<Declared>, "seed" | "bot" | "settings"> {
  return {
    seed: seed + Math.floor(index / variants.length),
    bot,
    settings: { ...settings, ...variants[index % variants.length] },
  };
}

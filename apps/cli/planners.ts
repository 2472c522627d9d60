// From the flags of `playtest` or `tune` to its plan. For a user's module, this runs on a thread.
import type { Options, Settings } from "earshot";
import type { Level } from "earshot/levels";
import type { Game } from "earshot/playtest";
import { type Plan, planPlaytest } from "../../src/playtest/plan.js";
import { planTuning, type TuningPlan } from "../../src/playtest/tuning/plan.js";
import { isRefusal } from "../is-refusal.js";
import { parseSettings } from "../parse-settings.js";
import { chooseLevel } from "./choose-level.js";
import { parseSweep } from "./playtest/parse-sweep.js";
import type { PlaytestFlags, RunFlags } from "./playtest/request.js";
import { parseVary, type TuneFlags } from "./tune/flags.js";

export interface FlagsOf {
  readonly playtest: PlaytestFlags;
  readonly tune: TuneFlags;
}

export interface PlanOf {
  readonly playtest: Plan;
  readonly tune: TuningPlan;
}

export type PlannerName = keyof PlanOf;

const PLANNERS: { [Name in PlannerName]: (game: Game, flags: FlagsOf[Name]) => Promise<PlanOf[Name]> } = {
  async playtest(game, flags) {
    const sweep = parseSweep(game.options, flags.sweep ?? []);
    return planPlaytest(game, { ...(await specFor(game, flags, sweep)), sweep });
  },
  async tune(game, flags) {
    const vary = parseVary(game.options, flags.vary);
    return planTuning(game, { ...(await specFor(game, flags, vary)), vary, winRates: flags.winRate });
  },
};

export function planBy<Name extends PlannerName>(
  name: Name,
  game: Game,
  flags: FlagsOf[Name],
): Promise<PlanOf[Name]> {
  return PLANNERS[name](game, flags);
}

/** The level is tried with the first value of each option that is `changed` from run to run. */
async function specFor(
  game: Game,
  flags: RunFlags,
  changed: Partial<Record<string, readonly unknown[]>>,
): Promise<
  Pick<RunFlags, "runs" | "seed" | "bot"> & { settings: Settings<Options>; level: Level | undefined }
> {
  const { runs, seed, bot, set = [] } = flags;
  const resolved = parseSettings(game.options, set, "--set");
  const named = set.map((assignment) => assignment.split("=")[0].trim());
  const settings = Object.fromEntries(named.map((name) => [name, resolved[name]]));
  const first = Object.entries(changed).map(([name, values]) => [name, values![0]]);
  const level = await chooseLevel(judgeOfLevels(game), flags, {
    seed,
    settings: { ...resolved, ...Object.fromEntries(first) },
  });
  return { runs, seed, bot, settings, level };
}

/** It may refuse a level. Any other fault is left for its run to report, so that the rest are still played. */
function judgeOfLevels(game: Game): Game {
  const create: Game["create"] = (setup) => {
    try {
      game.create(setup);
    } catch (error) {
      if (isRefusal(error)) throw error;
    }
  };
  return { ...game, create };
}

import type { Game } from "earshot/playtest";
import { type Plan, planPlaytest } from "../../../src/playtest/plan.js";
import { isRefusal } from "../../is-refusal.js";
import { parseSettings } from "../../parse-settings.js";
import { chooseLevel } from "../choose-level.js";
import { parseSweep } from "./parse-sweep.js";
import type { PlaytestFlags } from "./request.js";

export async function planFor(game: Game, flags: PlaytestFlags): Promise<Plan> {
  const { runs, seed, bot, set = [] } = flags;
  const sweep = parseSweep(game.options, flags.sweep ?? []);
  const resolved = parseSettings(game.options, set, "--set");
  const named = set.map((assignment) => assignment.split("=")[0].trim());
  const settings = Object.fromEntries(named.map((name) => [name, resolved[name]]));
  const first = Object.entries(sweep).map(([name, values]) => [name, values![0]]);
  const level = await chooseLevel(judgeOfLevels(game), flags, {
    seed,
    settings: { ...resolved, ...Object.fromEntries(first) },
  });
  return planPlaytest(game, { runs, seed, bot, settings, sweep, level });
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

import { type Option, type Random, resolveOptions } from "earshot";
import type { Game, Setup } from "earshot/playtest";
import { anyOf } from "./inputs.js";

/** The options that make a round last when they are at their most, in whichever games have them. */
const LASTING = ["timeLimit", "lanternSeconds", "offerings", "groves", "harmless", "playOn"];

/** Any of the game's levels, with its switches and choices drawn at random. A long round is hard to lose or win. */
export function drawSetup(game: Game, seed: number, isLong: boolean, random: Random): Setup {
  const drawn = Object.entries(game.options).map(([name, option]) => {
    if (LASTING.includes(name)) return [name, isLong ? mostOf(option) : option.default];
    if ("max" in option) return [name, option.default];
    return [name, anyOf<unknown>(random, "choices" in option ? option.choices : [false, true])];
  });
  const levels = Object.values(game.levels ?? {});
  return {
    seed,
    settings: resolveOptions(game.options, Object.fromEntries(drawn)),
    level: levels.length > 0 ? anyOf(random, levels)() : undefined,
  };
}

function mostOf(option: Option): number | boolean {
  return "max" in option ? option.max : true;
}

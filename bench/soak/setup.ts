import { type Random, resolveOptions } from "earshot";
import type { Game, Setup } from "earshot/playtest";
import { anyOf } from "./inputs.js";

/** What makes a round last, in whichever games have them. */
const LASTING = ["timeLimit", "lanternSeconds", "offerings", "groves", "quota"];

/** Any of the game's levels, with its switches and choices drawn at random. A long round is hard to lose or win. */
export function drawSetup(game: Game, seed: number, isLong: boolean, random: Random): Setup {
  const drawn = Object.entries(game.options).map(([name, option]) => {
    if (name === "harmless") return [name, isLong];
    if ("max" in option) return [name, isLong && LASTING.includes(name) ? option.max : option.default];
    return [name, anyOf<unknown>(random, "choices" in option ? option.choices : [false, true])];
  });
  const levels = Object.values(game.levels ?? {});
  return {
    seed,
    settings: resolveOptions(game.options, Object.fromEntries(drawn)),
    level: levels.length > 0 ? anyOf(random, levels)() : undefined,
  };
}

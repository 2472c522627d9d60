// A registry of games that take no time to play.
import { InputError } from "earshot";
import { parseLevel } from "earshot/levels";
import { race } from "../playtest/race.js";

/** Reports which level it was given. */
const survey = {
  ...race,
  name: "survey",
  options: { strict: { default: false, about: "Whether to crash." } },
  levels: { yard: () => parseLevel("###\n#.#\n###"), "long hall": () => parseLevel("#####\n#...#\n#####") },
  create({ level, settings }) {
    if (settings.strict) throw new TypeError("A fault in the game.");
    if (level.grid.height < 3) throw new InputError(`${level.name}: It is too low. Add a row.`);
    return { width: level.grid.width };
  },
  outcome: () => "won",
  metrics: (world) => world,
};

export const games = [race, survey];

import { type Options, parseOption, resolveOptions, type Settings } from "earshot";
import { refuse, within } from "../../../src/core/input-error.js";

/** A game's settings, from the KEY=VALUE of each `--set`. Of two for one key, the later wins. */
export function parseSettings(declared: Options, assignments: readonly string[]): Settings<Options> {
  const given = assignments.map((assignment) => {
    const split = assignment.indexOf("=");
    if (split < 0) refuse("--set", "KEY=VALUE, with no space round the =", assignment);
    const key = assignment.slice(0, split).trim();
    return [key, within("--set", () => parseOption(declared, key, assignment.slice(split + 1)))];
  });
  return resolveOptions(declared, Object.fromEntries(given));
}

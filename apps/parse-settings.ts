import { type Options, parseOption, resolveOptions, type Settings } from "earshot";
import { refuse, within } from "../src/core/input-error.js";

/** A game's settings, from a list of KEY=VALUE. Of two for one key, the later wins. Messages name the `source`. */
export function parseSettings(
  declared: Options,
  assignments: readonly string[],
  source: string,
): Settings<Options> {
  const given = assignments.map((assignment) => {
    const split = assignment.indexOf("=");
    if (split < 0) refuse(source, "KEY=VALUE, with no space round the =", assignment);
    const key = assignment.slice(0, split).trim();
    return [key, within(source, () => parseOption(declared, key, assignment.slice(split + 1)))];
  });
  return resolveOptions(declared, Object.fromEntries(given));
}

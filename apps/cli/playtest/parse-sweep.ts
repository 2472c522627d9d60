import { InputError, type Options, parseOption } from "earshot";
import type { Sweep } from "earshot/playtest";
import { refuse, within } from "../../../src/core/input-error.js";

/** From a list of KEY=A,B,C. */
export function parseSweep(declared: Options, assignments: readonly string[]): Sweep {
  const sweep = new Map<string, Sweep[string]>();
  for (const assignment of assignments) {
    const split = assignment.indexOf("=");
    if (split < 0) refuse("--sweep", "KEY=A,B,C, with no spaces", assignment);
    const key = assignment.slice(0, split).trim();
    if (sweep.has(key))
      throw new InputError(`--sweep names ${key} twice. Give all its values at once: ${key}=A,B,C`);
    const texts = assignment.slice(split + 1).split(",");
    sweep.set(
      key,
      within("--sweep", () => texts.map((text) => parseOption(declared, key, text))),
    );
  }
  return Object.fromEntries(sweep);
}

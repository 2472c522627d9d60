import { InputError, type Options, parseOption } from "earshot";
import type { Vary } from "earshot/playtest";
import { refuse, within } from "../../../src/core/input-error.js";
import { WIN_RATE } from "../../../src/playtest/tuning/plan.js";
import type { RunFlags } from "../playtest/request.js";

export interface TuneFlags extends RunFlags {
  readonly vary: readonly string[];
  readonly winRate: readonly number[];
}

/** From a list of KEY=LOW..HIGH. */
export function parseVary(declared: Options, assignments: readonly string[]): Vary {
  const vary = new Map<string, [number, number]>();
  for (const assignment of assignments) {
    // With three dots, nobody could tell whether the second number is 5 or .5.
    const parts = assignment.includes("...") ? null : /^([^=]+)=(.+)\.\.(.+)$/.exec(assignment);
    if (!parts) refuse("--vary", "KEY=LOW..HIGH, with two dots and no spaces, as in speed=2..5", assignment);
    const key = parts[1].trim();
    if (vary.has(key)) throw new InputError(`--vary names ${key} twice. Give it one range.`);
    const endAt = (text: string): number => Number(within("--vary", () => parseOption(declared, key, text)));
    vary.set(key, [endAt(parts[2]), endAt(parts[3])]);
  }
  return Object.fromEntries(vary);
}

/** Adds a rate such as "0.5" or "50%" to those before it. */
export function parseWinRate(text: string, earlier: readonly number[] = []): number[] {
  const rate = Number(text.trim().replace(/\s*%$/, "e-2"));
  if (!(rate >= WIN_RATE.min && rate <= WIN_RATE.max))
    refuse("--win-rate", `from ${WIN_RATE.min} to ${WIN_RATE.max}, written as 0.5 or as 50%`, text);
  return [...earlier, rate];
}

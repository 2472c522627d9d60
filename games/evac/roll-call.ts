import { ABOARD, type Horde, ruleNamesOf } from "earshot";
import type { Headcount, RuleNames, World } from "./state.js";

/** As `actors.kind` counts them. */
export const ZOMBIE = 0;
export const SURVIVOR = 1;

export function stateName(kind: string, rule: string): string {
  return `${kind}: ${rule}`;
}

/** How many followed each rule in the last tick. */
export function callRoll({ actors: { kind, rule }, kinds }: Horde, names: RuleNames): Record<string, number> {
  const counts = names.map((rules) => new Int32Array(rules.length));
  for (let id = 0; id < kind.length; id++) if (kind[id] !== ABOARD) counts[kind[id]][rule[id]]++;
  return Object.fromEntries(
    names.flatMap((rules, k) => rules.map((name, r) => [stateName(kinds[k], name), counts[k][r]])),
  );
}

/** Which rules there are depends on the switches. */
export function rollOf(horde: Horde): Pick<World, "ruleNames" | "roll"> {
  const ruleNames = ruleNamesOf(horde).map((names) => ["stand", ...names]);
  return { ruleNames, roll: callRoll(horde, ruleNames) };
}

export function headcountOf({ counts, rescued }: Horde): Headcount {
  return { zombies: counts.zombie, survivors: counts.survivor, rescued };
}

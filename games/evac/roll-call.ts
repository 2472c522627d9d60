import { ABOARD, type Horde } from "earshot";

/** As `actors.kind` counts them. */
export const ZOMBIE = 0;
export const SURVIVOR = 1;

/** By kind, the names of its rules as `actors.rule` counts them. The first is for one that followed none. */
export type RuleNames = readonly (readonly string[])[];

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

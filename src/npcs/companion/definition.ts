import { refuse } from "../../core/input-error.js";
import type { Behavior } from "../../decide/behavior.js";
import { stup } from "../../decide/planning/stup.js";
import { type Blueprint, type CompanionNeed, type ThingKind, USUAL } from "./blueprint.js";
import { checkBlueprint, verbsOf } from "./check-blueprint.js";
import type { Thinker } from "./domain.js";
import { perform } from "./perform.js";
import { wander } from "./wander.js";

/** A kind of creature, checked and ready. Any number of companions can share one. */
export interface CompanionDefinition {
  readonly blueprint: Blueprint;
  readonly needs: readonly (readonly [string, CompanionNeed])[];
  readonly kinds: ReadonlyMap<string, ThingKind>;
  readonly decider: Behavior<Thinker>;
}

export function defineCompanion(blueprint: Blueprint): CompanionDefinition {
  checkBlueprint(blueprint);
  const { needs = {}, kinds, idle = wander(), cutoff, maxNodes = USUAL.maxNodes } = blueprint;
  const decider: Behavior<Thinker> = stup<Thinker>({
    planner: ({ domain }) => domain.planner,
    facts: (thinker) => thinker.domain.factsOf(thinker),
    goals: ({ wanted }) => wanted,
    verbs: Object.fromEntries(
      verbsOf(blueprint).map((verb) => [verb, perform(blueprint, verb, () => decider)]),
    ),
    // Every thinker is a mind.
    idle: idle as Behavior<unknown> as Behavior<Thinker>,
    cutoff,
    maxNodes,
  });
  return { blueprint, needs: Object.entries(needs), kinds: new Map(Object.entries(kinds)), decider };
}

export function checkDefinition(definition: CompanionDefinition): void {
  if (!(definition?.kinds instanceof Map)) refuse("definition", "what defineCompanion() gives", definition);
}

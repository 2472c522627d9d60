import { refuse } from "../../core/input-error.js";
import type { Behavior } from "../../decide/behavior.js";
import { stup } from "../../decide/planning/stup.js";
import { type Blueprint, USUAL } from "./blueprint.js";
import { checkBlueprint, verbsOf } from "./check-blueprint.js";
import { inPlainWords } from "./plain-words.js";
import { type Nature, noteChoice } from "./think.js";
import type { Thinker } from "./domain.js";
import { perform } from "./perform.js";
import { wander } from "./walk.js";

/** A checked `Blueprint`, made by `defineCompanion`. Any number of companions can share one. */
export interface CompanionDefinition extends Nature {
  /** The behaviour that chooses goals and carries out their plans. */
  readonly decider: Behavior<Thinker>;
}

/**
 * Checks the description of a planning companion, and returns a definition for `createCompanion` or `companionKind`.
 * Throws an `InputError` if the description is invalid.
 *
 * The cost of an action is its time in seconds, including the walk. Every walk is measured from where the companion
 * stands when it plans, so it may choose the nearest pond instead of the one on its way.
 *
 * A companion that knows more than 48 things plans with only some of them: up to eight of the nearest for each
 * combination of kind and facts, and eight others that change each second.
 */
export function defineCompanion(blueprint: Blueprint): CompanionDefinition {
  checkBlueprint(blueprint);
  const { needs = {}, kinds, idle = wander(), cutoff, maxNodes = USUAL.maxNodes } = blueprint;
  const planning = stup<Thinker>({
    planner: ({ domain }) => domain.planner,
    facts: (thinker) => thinker.domain.factsOf(thinker),
    goals: ({ wanted }) => wanted,
    verbs: Object.fromEntries(verbsOf(blueprint).map((verb) => [verb, perform(blueprint, verb)])),
    // Only on arrival, so that danger can still call off the walk.
    commitsWhen: ({ agent }) => agent.memory.progress !== null,
    onChoice: noteChoice,
    idle,
    cutoff,
    maxNodes,
  });
  const decider = inPlainWords(planning);
  return { blueprint, needs: Object.entries(needs), kinds: new Map(Object.entries(kinds)), decider };
}

export function checkDefinition(definition: CompanionDefinition): void {
  if (!(definition?.kinds instanceof Map)) refuse("definition", "what defineCompanion() gives", definition);
}

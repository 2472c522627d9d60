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

/** A kind of creature, checked and ready. Any number of companions can share one. */
export interface CompanionDefinition extends Nature {
  readonly decider: Behavior<Thinker>;
}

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

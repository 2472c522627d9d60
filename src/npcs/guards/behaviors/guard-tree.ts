import type { Behavior } from "../../../decide/behavior.js";
import { selector } from "../../../decide/tree/selector.js";
import { type AgentContext } from "../../../world/index.js";
import { chase } from "./chase.js";
import { freeze } from "./freeze.js";
import { investigate } from "./investigate.js";
import { patrol } from "./patrol.js";
import { search } from "./search.js";

/**
 * Builds a guard's default behaviour tree: `selector(freeze(), chase(), search(), investigate(), patrol())`. Each
 * branch fails at once unless it applies, and an earlier branch interrupts a later one. `guardKind` puts `flee()` in
 * front of this tree.
 */
export function guardTree<Data>(): Behavior<AgentContext<Data>> {
  return selector(freeze(), chase(), search(), investigate(), patrol());
}

import type { Behavior } from "../../../decide/behavior.js";
import { selector } from "../../../decide/tree/selector.js";
import { type AgentContext } from "../../../world/index.js";
import { chase } from "./chase.js";
import { freeze } from "./freeze.js";
import { investigate } from "./investigate.js";
import { patrol } from "./patrol.js";
import { search } from "./search.js";

/** Each branch fails at once unless it applies, and an earlier one pre-empts a later. */
export function guardTree<Data>(): Behavior<AgentContext<Data>> {
  return selector(freeze(), chase(), search(), investigate(), patrol());
}

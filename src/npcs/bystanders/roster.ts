// Who is in the crowd, which may change between any two steps.
import { findById } from "../../core/checks.js";
import { abortBehavior } from "../../decide/behavior.js";
import { checkAtRest } from "../at-rest.js";
import type { BystanderSpec } from "./admit.js";
import { letGo } from "./behaviors/perform.js";
import type { Bystander } from "./bystander-view.js";
import { contextOf } from "./context.js";
import { type Crowd, join, updateViews } from "./crowd.js";

export function addBystander<Data>(crowd: Crowd<Data>, spec: BystanderSpec<Data>): Bystander<Data> {
  checkAtRest("Crowd", crowd, "addBystander");
  return join(crowd, spec, "bystander", []);
}

/** Its place and its partner are freed. */
export function removeBystander<Data>(crowd: Crowd<Data>, id: string): void {
  checkAtRest("Crowd", crowd, "removeBystander");
  const { state, tree } = crowd.team;
  const context = contextOf(crowd.team, findById("bystander", state.bystanders, id), crowd.onTrace);
  abortBehavior(tree, context.body.behavior, context, context.trace);
  // It may have been buttonholed in the last tick, after its own turn to think.
  letGo(context);
  state.bystanders = state.bystanders.filter((other) => other.id !== id);
  crowd.bystanders = crowd.bystanders.filter((other) => other.id !== id);
  updateViews(crowd);
}

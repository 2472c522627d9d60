import { action } from "../../../decide/action.js";
import type { Behavior } from "../../../decide/behavior.js";
import { guard } from "../../../decide/tree/decorators.js";
import { isParalysed } from "../../../sense/fear.js";
import type { GuardContext } from "../context.js";
import { inState } from "./in-state.js";

/** Stands rooted while fear paralyses it. It still sees and hears, and acts on that once it recovers. */
export function freeze<Data>(): Behavior<GuardContext<Data>> {
  type Context = GuardContext<Data>;
  return inState(
    "afraid",
    guard<Context>(
      "it is paralysed by fear",
      (context) => isParalysed(context.guard.fear),
      action<Context>("tremble", () => "running"),
    ),
  );
}

import type { Behavior } from "../../../decide/behavior.js";
import { guard } from "../../../decide/tree/decorators.js";
import { selector } from "../../../decide/tree/selector.js";
import { type AgentContext, inState, needsParts } from "../../../world/index.js";
import { shutDoor, switchLamp } from "./chores.js";
import { holdPost, watchEmptyPost } from "./posts.js";
import { roam } from "./roam.js";
import { walkRoute } from "./walk-route.js";

/** Sees to what is amiss near by. Otherwise it walks its route for ever, or roams, or holds its post. */
export function patrol<Data>(): Behavior<AgentContext<Data>> {
  type Context = AgentContext<Data>;
  const branch = selector<Context>(
    watchEmptyPost(),
    shutDoor(),
    switchLamp(),
    guard<Context>("it has a route", ({ agent }) => agent.route.length > 1, walkRoute()),
    guard<Context>("it roams", ({ agent }) => agent.options.roams && agent.route.length === 0, roam()),
    holdPost(),
  );
  return needsParts("patrol", ["body"], inState("patrol", branch));
}

import type { Behavior } from "../../../decide/behavior.js";
import { guard } from "../../../decide/tree/decorators.js";
import { selector } from "../../../decide/tree/selector.js";
import { type AgentContext, inState, needsParts } from "../../../world/index.js";
import { shutDoor, switchLamp } from "./chores.js";
import { holdPost, watchEmptyPost } from "./posts.js";
import { roam } from "./roam.js";
import { walkRoute } from "./walk-route.js";

/**
 * A tree branch for a guard with nothing urgent to do, in the state `patrol`. It does the first of these that applies:
 *
 * 1. Watch a colleague's empty post. If the colleague does not come back, the guard emits `noticed` once, with the
 *    `kind` "missing" and the colleague's id as `object`, and makes a short search. `checksPosts` turns this off.
 * 2. Shut a door or switch a lamp that is not as it `shouldBe`. The nearest team-mate within 24 cells walks to the door
 *    or the lamp's `switch`, and emits `close-door`, `switch-on` or `switch-off`. If the game does nothing, the guard
 *    asks again when it next sees the fault, after at least a minute. That wait doubles each time. `closesDoors` and
 *    `switchesLights` turn this off.
 * 3. Walk its `route` in a loop, if that has two or more stops. At a stop with a `facing`, the guard stays until it has
 *    turned. Two stops in one place are made one after the other.
 * 4. Roam, if it has no route and `roams` is true. The guard walks to places that its team has not seen for longest,
 *    and waits `patrolPause` at each. It does not check for a way back before it takes a one-way link.
 * 5. Hold its post, which is its only stop or the place where it started.
 *
 * A guard knows only the posts of allies who were there when the world began, and who neither roam nor have a route. An
 * active colleague who shares its belief is never missed. A suspended or removed one is missed after 2 seconds, and any
 * other after `missingSeconds`. Nobody is missed during a hunt or an investigation that the guard knows of, or for 20
 * seconds afterwards. A colleague whose body has been found is not missed as well.
 */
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

// The steps that keep it from enemies: running, taking cover and hiding.
import type { Point } from "../../../core/point.js";
import { action } from "../../../decide/action.js";
import type { Behavior, Status } from "../../../decide/behavior.js";
import { hideIn, takeTurn } from "../../../world/index.js";
import { findCover, findEscape, findHidingPlace, findNook } from "../places.js";
import { quietened, walkWarily } from "../route.js";
import type { FollowerContext } from "../state.js";

/** Enemies move, so a place is chosen again after this many seconds, once the budget allows. */
const CHOICE_SECONDS = 0.6;
const ARRIVED = 0.2;

interface Errand {
  place: Point;
  chosenAt: number;
}

/** Runs to the place that `find` gives. `arrive` says how the step ends once it is there. */
function runTo(
  name: string,
  find: (context: FollowerContext) => Point,
  arrive: (context: FollowerContext) => Status,
): Behavior<FollowerContext> {
  const choose = (context: FollowerContext): Errand => {
    context.agent.memory.route = null;
    return { place: find(context), chosenAt: context.time };
  };
  return action<FollowerContext, Errand>(name, {
    remembers: { place: "point", chosenAt: "number" },
    start: choose,
    tick(context, errand) {
      if (context.time >= errand.chosenAt + CHOICE_SECONDS && takeTurn(context, 0))
        Object.assign(errand, choose(context));
      const status = walkWarily(context, errand.place, quietened(context), ARRIVED);
      return status === "success" ? arrive(context) : status;
    },
  });
}

export function runAway(): Behavior<FollowerContext> {
  return runTo("run away", findEscape, () => "running");
}

/** If even the best place is watched, it stays there and goes on looking for a better one. */
export function takeCover(): Behavior<FollowerContext> {
  return runTo("take cover", findCover, ({ agent, time }) =>
    agent.memory.watchedAt < time ? "success" : "running",
  );
}

export function crouchInCover(): Behavior<FollowerContext> {
  return runTo("crouch in cover", findNook, ({ agent }) => {
    agent.memory.cover = agent.position;
    return "success";
  });
}

/** A place that turns out to be occupied is not tried again, and the next nearest is. */
export function getIntoHidingPlace(): Behavior<FollowerContext> {
  return action<FollowerContext, { id: string | null }>("get into a hiding place", {
    remembers: { "id?": "id" },
    start: () => ({ id: null }),
    tick(context, errand) {
      const { memory } = context.agent;
      const id = (errand.id ??= findHidingPlace(context)?.id ?? null);
      if (id === null) return "failure";
      const status = hideIn(context, id, quietened(context));
      if (status !== "failure") return status;
      memory.taken = [...memory.taken, id];
      errand.id = null;
      return "running";
    },
  });
}

// With no trail, it walks its route or to what it has not seen for longest, peers into corners, and tries some hiding places.
import { beliefOver } from "../../../believe/occupancy/beliefs.js";
import { distance } from "../../../core/point.js";
import { randomFloat } from "../../../core/random.js";
import { action, condition } from "../../../decide/action.js";
import type { Behavior } from "../../../decide/behavior.js";
import { guard } from "../../../decide/tree/decorators.js";
import { parallel } from "../../../decide/tree/parallel.js";
import { selector } from "../../../decide/tree/selector.js";
import { resumingSequence } from "../../../decide/tree/sequence.js";
import type { HidingPlace } from "../../../space/grid/fittings.js";
import { canTouch } from "../../../space/sight/line-of-sight.js";
import { modelOf, openHidingPlace, secondsUnseen, viewAround } from "../../../world/index.js";
import { chooseGlance, type Glance, GLANCE, lookAhead } from "../../guards/behaviors/glance.js";
import { roam } from "../../guards/behaviors/roam.js";
import { walkRoute } from "../../guards/behaviors/walk-route.js";
import type { MonsterContext } from "../state.js";

/** In cells: it considers a hiding place that it prowls this near to. It remembers so many that it has considered. */
const PASSING = { cells: 3, remembered: 8 };
/** It turns its head only for floor that has gone unseen for this many seconds. */
const STALE_SECONDS = 30;

export function prowl(): Behavior<MonsterContext> {
  return selector<MonsterContext>(
    pry(),
    parallel<MonsterContext>(
      selector<MonsterContext>(
        guard<MonsterContext>("it has a route", ({ agent }) => agent.route.length > 1, walkRoute()),
        roam(),
      ),
      peer(),
    ),
  );
}

function peer(): Behavior<MonsterContext> {
  return action<MonsterContext, { glance: Glance }>("peer about", {
    remembers: { glance: GLANCE },
    start: ({ time }) => ({ glance: lookAhead(time) }),
    tick(context, head) {
      if (context.time >= head.glance.until) head.glance = glanceAtStaleFloor(context);
      context.gaze = head.glance.direction ?? context.gaze;
      return "running";
    },
  });
}

function glanceAtStaleFloor(context: MonsterContext): Glance {
  const cells = viewAround(context).cells.filter((cell) => secondsUnseen(context, cell) > STALE_SECONDS);
  if (cells.length === 0) return lookAhead(context.time);
  const { faction } = context.knowledge.ladders[0];
  const belief = beliefOver(
    modelOf(context, { faction }),
    cells,
    cells.map((cell) => secondsUnseen(context, cell) - STALE_SECONDS),
  );
  return chooseGlance(context, { faction, visibility: 1, belief }, 0);
}

/** Now and then it opens a hiding place that it is passing. */
function pry(): Behavior<MonsterContext> {
  const isCurious = action<MonsterContext>("consider it", (context) => {
    const { memory, options, random } = context.agent;
    memory.passed = [...memory.passed.slice(1 - PASSING.remembered), placePassed(context)!.id];
    return randomFloat(random) < options.curiosity ? "success" : "failure";
  });
  const open = action<MonsterContext, string>("open it", {
    remembers: "id",
    start: ({ agent }) => agent.memory.passed.at(-1)!,
    tick: (context, id) => openHidingPlace(context, id),
  });
  const isPassing = condition<MonsterContext>(
    "it is passing a hiding place",
    (context) => placePassed(context) !== undefined,
  );
  return resumingSequence(isPassing, isCurious, open);
}

function placePassed({
  grid,
  agent: { memory, options, position },
}: MonsterContext): HidingPlace | undefined {
  return grid.hidingPlaces.find(
    (place) =>
      distance(place.position, position) <= PASSING.cells + options.radius &&
      !memory.passed.includes(place.id) &&
      canTouch(grid, position, place.position),
  );
}

// Waiting beside a door, out of sight of whoever comes through it.
import { distance, planDistance, type Point } from "../../../core/point.js";
import { orNull } from "../../../core/shape.js";
import { action } from "../../../decide/action.js";
import type { Behavior } from "../../../decide/behavior.js";
import { centreOf } from "../../../space/grid/cells.js";
import { flood } from "../../../space/paths/flood.js";
import type { ZoneExit } from "../../../space/zones/exits.js";
import { zoneAt } from "../../../space/zones/zones.js";
import { lookAt, walkerOf, walkTo } from "../../../world/index.js";
import { type MonsterContext, paceOf } from "../state.js";

/** It waits at most this many cells, beyond its radius, from the doorway. */
const POUNCE = 2;

interface Post {
  readonly place: Point;
  readonly door: Point;
}

/** It succeeds at once if there is no door, and otherwise never ends by itself. */
export function lurk(
  name: string,
  doorOf: (context: MonsterContext) => ZoneExit | null,
): Behavior<MonsterContext> {
  return action<MonsterContext, Post | null>(name, {
    remembers: orNull({ place: "point", door: "point" }),
    start(context) {
      const exit = doorOf(context);
      return exit && { place: placeBeside(context, exit), door: exit.position };
    },
    tick(context, post) {
      if (!post) return "success";
      const { memory } = context.agent;
      memory.isLurking ||=
        walkTo(context, post.place, { speed: paceOf(context, "searchSpeed"), within: 0.3 }) !== "running";
      if (memory.isLurking) lookAt(context, post.door);
      return "running";
    },
    abort: ({ agent }) => void (agent.memory.isLurking = false),
  });
}

/** As far to one side of the way through as it can get, and so against the wall that the door is in. */
function placeBeside(context: MonsterContext, { position: door, beyond, link }: ZoneExit): Point {
  const { grid, agent } = context;
  const { cells } = flood(grid, [door], { ...walkerOf(context), maxCost: POUNCE + agent.options.radius });
  const length = planDistance(door, beyond) || 1;
  const way = { x: (beyond.x - door.x) / length, y: (beyond.y - door.y) / length };
  const merit = (place: Point): number => {
    const [dx, dy] = [place.x - door.x, place.y - door.y];
    const aside =
      link === null
        ? Math.abs(dx * way.y - dy * way.x) - Math.abs(dx * way.x + dy * way.y) / 2
        : planDistance(place, door);
    // Of two sides it takes the nearer, so that it does not cross the doorway.
    return aside - distance(place, agent.position) / 10;
  };
  return cells
    .filter((cell) => !grid.doorIndex.has(cell))
    .map((cell) => centreOf(grid, cell))
    .filter(
      (place) =>
        zoneAt(grid, place) === agent.memory.zone && distance(place, door) <= POUNCE + agent.options.radius,
    )
    .reduce((best, place) => (merit(place) > merit(best) ? place : best), door);
}

import type { Point } from "../../../core/point.js";
import { orNull } from "../../../core/shape.js";
import { action } from "../../../decide/action.js";
import type { Behavior, Status } from "../../../decide/behavior.js";
import { zoneAt } from "../../../space/zones/zones.js";
import { takeTurn, walkTo } from "../../../world/index.js";
import { chooseDoor, type DoorQuestion, isBeside } from "../doors.js";
import type { MonsterContext } from "../state.js";

export interface Roaming extends Omit<DoorQuestion, "aim"> {
  readonly aim: (context: MonsterContext) => Point;
  readonly speed: (context: MonsterContext) => number;
  /** What it does for one tick while no door will do, as on open ground. */
  readonly otherwise: (context: MonsterContext, aim: Point, speed: number) => Status;
}

interface Leg {
  /** The far side of the chosen door, and the zone there. */
  beyond: Point | null;
  to: string | null;
  chooseAt: number;
}

/** With no door chosen it looks for one again after this many seconds. A chosen one is given up after the second figure. */
const RECONSIDER_SECONDS = { none: 2, chosen: 10 };

/** What a choice costs, in cells of work. */
const CHOOSING = 4000;

/** Walks through the door that scores best, and succeeds on the other side. */
export function takeDoor(name: string, roaming: Roaming): Behavior<MonsterContext> {
  return action<MonsterContext, Leg>(name, {
    remembers: { beyond: orNull("point"), to: orNull("text"), chooseAt: "number" },
    start: ({ time }) => ({ beyond: null, to: null, chooseAt: time }),
    tick(context, leg) {
      const { agent, time } = context;
      const [aim, speed] = [roaming.aim(context), roaming.speed(context)];
      if (time >= leg.chooseAt && takeTurn(context, CHOOSING)) {
        const { beyond = null, to = null } = chooseDoor(context, { ...roaming, aim }) ?? {};
        if (beyond) agent.memory.refuge = null;
        Object.assign(leg, { beyond, to, chooseAt: time + RECONSIDER_SECONDS[beyond ? "chosen" : "none"] });
      }
      const { beyond } = leg;
      if (!beyond) return roaming.otherwise(context, aim, speed);
      const status = walkTo(context, beyond, { speed });
      if (status === "failure")
        Object.assign(leg, { beyond: null, chooseAt: time + RECONSIDER_SECONDS.none });
      // The way to the door may cut a corner of the zone that the door leads to.
      const isThrough =
        leg.to !== null && zoneAt(context.grid, agent.position) === leg.to && isBeside(agent, beyond);
      return isThrough || status === "success" ? "success" : "running";
    },
  });
}

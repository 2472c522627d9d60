// Searching: it is not sure which zone its prey is in, or has no trail at all.
import { distance, type Point } from "../../../core/point.js";
import { action } from "../../../decide/action.js";
import type { Behavior, Status } from "../../../decide/behavior.js";
import { rules } from "../../../decide/rules.js";
import { guard } from "../../../decide/tree/decorators.js";
import { selector } from "../../../decide/tree/selector.js";
import { abandonHunts, huntOf, searchArea, walkTo } from "../../../world/index.js";
import { investigate } from "../../guards/behaviors/investigate.js";
import { sweep } from "../../guards/behaviors/sweep.js";
import { chooseDoor, exitsOf, leadsCloser, type Weights } from "../doors.js";
import { type MonsterContext, paceOf } from "../state.js";
import { lurk } from "./lurk.js";
import { prowl } from "./prowl.js";
import { takeDoor } from "./take-door.js";

/** It goes on from door to door while its own zone and those next to it hold less than this share of the belief. */
const WORTH_STAYING = 0.1;

export function search(weights: Weights): Behavior<MonsterContext> {
  const travel = { state: "searching", weights, speed: searchSpeed, accepts: leadsCloser } as const;
  return rules<MonsterContext>(
    {
      name: "go where it was told",
      when: ({ agent }) => agent.memory.visit !== null,
      explain: (_, holds) => (holds ? "the director has sent it" : "the director has sent it nowhere"),
      does: selector(
        guard("it is there", isInArea, action("search the area", arrive), (_, holds) =>
          holds ? "" : "it is not there yet",
        ),
        takeDoor("take a door towards the area", {
          ...travel,
          aim: ({ agent }) => agent.memory.visit!.position,
          otherwise: (context, aim, speed) =>
            walkTo(context, aim, { speed }) === "running" ? "running" : arrive(context),
        }),
      ),
    },
    {
      name: "go towards its prey",
      when: isFarFromPrey,
      explain: (context, holds) =>
        holds
          ? ""
          : !huntOf(context)
            ? "no hunt is on"
            : context.agent.memory.aim
              ? "its prey may be near by"
              : "it has no idea where its prey is",
      does: takeDoor("take a door", { ...travel, aim: ({ agent }) => agent.memory.aim!, otherwise: headFor }),
    },
    { name: "look for its prey", does: comb() },
    {
      name: "lie in ambush",
      when: ({ agent, time }) => time < agent.memory.ambushUntil,
      explain: (_, holds) => (holds ? "it has just lost a hunt" : "it has no ambush planned"),
      does: lurk("wait by a door", (context) => {
        const door = chooseDoor(context, { state: "stalking", weights, aim: context.agent.position });
        if (!door) context.agent.memory.ambushUntil = 0;
        return door;
      }),
    },
    { name: "prowl", does: prowl() },
  );
}

/** Searches as a guard does, by viewpoints, and opens hiding places. It fails if there is nothing to look for. */
export function comb(): Behavior<MonsterContext> {
  const combing = sweep(
    "comb the likely places",
    (context) => huntOf(context)!,
    (context) => searchSpeed(context as MonsterContext),
  );
  return selector<MonsterContext>(
    guard(
      "it is on a hunt",
      (context) => huntOf(context) !== undefined,
      combing,
      (_, holds) => (holds ? "" : "no hunt is on"),
    ),
    investigate(),
  );
}

export function searchSpeed(context: MonsterContext): number {
  return paceOf(context, "searchSpeed");
}

/** It fails once it is as near as it can get, and the next rule then searches from there. */
export function headFor(context: MonsterContext, aim: Point, speed: number): Status {
  return walkTo(context, aim, { speed }) === "running" ? "running" : "failure";
}

function isFarFromPrey(context: MonsterContext): boolean {
  const { zone: own, chances, aim } = context.agent.memory;
  if (!aim || !huntOf(context)) return false;
  const near = [own, ...exitsOf(context).map(({ to }) => to)];
  return (
    chances.reduce((sum, { zone, chance }) => sum + (near.includes(zone) ? chance : 0), 0) < WORTH_STAYING
  );
}

function isInArea({ agent: { memory, position } }: MonsterContext): boolean {
  return distance(position, memory.visit!.position) <= memory.visit!.radius;
}

function arrive(context: MonsterContext): Status {
  const { memory } = context.agent;
  const { position, radius, until } = memory.visit!;
  abandonHunts(context);
  searchArea(context, position, radius, Math.max(0, until - context.time));
  memory.visit = null;
  return "success";
}

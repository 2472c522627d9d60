// What a save must hold of an agent's body, path and search.
import { allOf, amount, between, orAbsent, orNull, type Shape } from "../../core/shape.js";
import type { PlannedPath } from "../movement/mover.js";

export const POSE = { position: "point", facing: "number" };

export function motionShape(fittings: Shape): Shape {
  const run = {
    from: "point",
    to: "point",
    isRecalled: "flag",
    fittings,
    done: amount(),
    slice: between(1, Number.MAX_VALUE),
  } as const;
  const path = {
    goal: "point",
    points: [waypointShape()],
    next: "count",
    isComplete: "flag",
    plannedAt: "number",
  } as const;
  return {
    ...POSE,
    before: POSE,
    velocity: "point",
    isDriven: "flag",
    wedgedAt: orNull("point"),
    isPlaceStale: "flag",
    // A link leads from the point before it.
    path: orNull(allOf(path, ({ points }: PlannedPath) => points.at(0)?.link === undefined)),
    search: orNull({
      goal: "point",
      aim: "point",
      stage: "goal|locks|nearest",
      nearest: orNull("point"),
      since: "number",
      isRedirected: "flag",
      run: orNull(run),
    }),
    climb: orNull({
      lastAt: "number",
      cells: "number",
      "ride?": { link: "id", from: "point", to: "point", length: between(1, 1000), speed: between(0, 1000) },
    }),
    progress: { from: "point", ticks: "count", wanted: "number", furthest: "number", strikes: "count" },
    rightOfWay: {
      since: "number",
      inPassageUntil: "count",
      yieldsUntil: "count",
      corneredFor: "count",
      heldFor: "count",
      insistsUntil: "count",
      way: "point",
      keepsWayUntil: "count",
    },
    obstacles: [{ cell: orNull("count"), door: orNull("text"), until: "number" }],
    doors: [{ door: "text", stage: "asked|passing|closing", since: "number" }],
  };
}

export function waypointShape(): Shape {
  return allOf("point", { link: orAbsent("text") });
}

// Where to go for prey that cannot be reached. The nearest cell in a straight line may be in the next room.
import { distance, isSamePlace, type Point } from "../../core/point.js";
import { clarityAt } from "../../sense/sight.js";
import { centreOf } from "../../space/grid/cells.js";
import { flood } from "../../space/paths/flood.js";
import type { Walker } from "../../space/paths/walker.js";
import { modelFor } from "../beliefs/knowledge.js";
import { spendWork } from "../budget.js";
import type { Context } from "../context.js";
import { eyeAt } from "../senses/eye-at.js";

/** Both walks are followed for so many cells. */
const HORIZON = 32;
/** A cell of its own walk is worth this much of a cell nearer to the prey. */
const WALK_COST = 0.4;
/** The view is tested from at most so many places, which is all that are within the usual range of sight. */
const MOST_RAYS = 500;
/** What one such test costs of the budget. */
const RAY_WORK = 2;

/**
 * A place near the prey with a view of it, or where the agent is if it has one only from there. Failing that, it is the
 * first place that the prey would come out at. Null if none is near.
 */
export function stakeOut(context: Context, prey: Point, faction: string, walker: Walker): Point | null {
  const { grid, agent, engine, knowledge, time } = context;
  const { cells, costs } = flood(grid, [agent.position], { ...walker, maxCost: HORIZON });
  spendWork(context, 2 * cells.length);
  const places = cells.flatMap((cell, i) => {
    const place = centreOf(grid, cell);
    const away = distance(place, prey);
    return away > agent.options.sightRange ? [] : { place, cost: away + WALK_COST * costs[i] };
  });
  // The view is taken from the hunter's eye. On a 3D level, the prey may see places from which it is hidden.
  const hasView = (place: Point): boolean => clarityAt(eyeAt(context, place), prey, 1, 1) > 0;
  const tried = places.sort((a, b) => a.cost - b.cost).slice(0, MOST_RAYS);
  const best = tried.findIndex(({ place }) => hasView(place));
  spendWork(context, RAY_WORK * (best < 0 ? tried.length : best + 1));
  if (best >= 0) return tried[best].place;
  if (agent.contacts.some(({ seenAt, position }) => seenAt === time && isSamePlace(position, prey)))
    return agent.position;
  const reachable = new Set(cells);
  const { target } = modelFor(engine, knowledge, faction);
  const exit = flood(grid, [prey], { ...target, maxCost: HORIZON }).cells.find((cell) => reachable.has(cell));
  return exit === undefined ? null : centreOf(grid, exit);
}

// Where to go for prey that cannot be reached. The nearest cell in a straight line may be in the next room.
import { distance, type Point } from "../../core/point.js";
import { centreOf } from "../../space/grid/cells.js";
import { flood } from "../../space/paths/flood.js";
import type { Walker } from "../../space/paths/walker.js";
import { fieldOfView } from "../../space/sight/field-of-view.js";
import { modelFor } from "../beliefs/knowledge.js";
import { spendWork } from "../budget.js";
import type { Context } from "../context.js";

/** Both walks are followed for so many cells. */
const HORIZON = 32;
/** A cell of its own walk is worth this much of a cell nearer to the prey. */
const WALK_COST = 0.4;

/** A place near the prey with a view of it, or else the first place that the prey would come out at. Null if neither is near. */
export function stakeOut(context: Context, prey: Point, faction: string, walker: Walker): Point | null {
  const { grid, agent, engine, knowledge } = context;
  const { cells, costs } = flood(grid, [agent.position], { ...walker, maxCost: HORIZON });
  spendWork(context, 2 * cells.length);
  const inView = new Set(fieldOfView(grid, prey, agent.options.sightRange));
  let [best, least] = [-1, Infinity];
  cells.forEach((cell, i) => {
    const cost = inView.has(cell) ? distance(centreOf(grid, cell), prey) + WALK_COST * costs[i] : Infinity;
    if (cost < least) [best, least] = [cell, cost];
  });
  if (best >= 0) return centreOf(grid, best);
  const reachable = new Set(cells);
  const { target } = modelFor(engine, knowledge, faction);
  const exit = flood(grid, [prey], { ...target, maxCost: HORIZON }).cells.find((cell) => reachable.has(cell));
  return exit === undefined ? null : centreOf(grid, exit);
}

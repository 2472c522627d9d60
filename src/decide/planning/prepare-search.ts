// All that comes before the search: which actions are worth trying, and the least that the rest of a plan can cost.
import { findLandmarks } from "./landmarks.js";
import type { GivenFacts, Literal, Planner } from "./planner.js";
import {
  allIn,
  explainUnreachable,
  literalsIn,
  type Obstacle,
  relevantActions,
  widenReach,
} from "./reachability.js";
import { createStateSpace, patternOf, type StateSpace } from "./state-space.js";

/** Returns the obstacle instead if the goal is unreachable even when no effect is ever undone. */
export function prepareSearch<Agent>(
  planner: Planner<Agent>,
  state: GivenFacts,
  goal: readonly Literal[],
  costs: readonly number[],
): StateSpace | Obstacle {
  const { actions, facts, needs, gives, givers } = planner;
  const start = facts.map((fact) => state[fact] === true);
  const reachable = widenReach(planner, literalsIn(start), costs, Number.MAX_VALUE);
  const unreachable = goal.filter((literal) => !reachable[literal]);
  if (unreachable.length > 0) return explainUnreachable(planner, unreachable, reachable);

  const isUsable = (action: number): boolean => costs[action] < Infinity && allIn(reachable, needs[action]);
  const usableCosts = costs.map((cost, action) => (isUsable(action) ? cost : Infinity));
  const relevant = relevantActions(planner, goal, isUsable);
  const landmarks = relevant.length > 1 ? findLandmarks(planner, start, goal, usableCosts) : [];
  const pays = actions.map((): number[] => []);
  landmarks.forEach((landmark, i) => landmark.actions.forEach((action) => pays[action].push(i)));
  const moves = relevant.map((action) => ({
    name: actions[action].name,
    cost: costs[action],
    needs: patternOf(needs[action]),
    gives: patternOf(gives[action]),
    pays: pays[action],
  }));
  // An action's cost is shared out among the goal's literals that it gives, so the shares never add up to too much.
  const shareOf = (action: number): number =>
    costs[action] / gives[action].filter((literal) => goal.includes(literal)).length;
  const shares = goal.map((literal) =>
    givers[literal].filter(isUsable).reduce((least, action) => Math.min(least, shareOf(action)), Infinity),
  );
  return createStateSpace(
    start,
    moves,
    goal,
    shares,
    landmarks.map(({ cost }) => cost),
  );
}

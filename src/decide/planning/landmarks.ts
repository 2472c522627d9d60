// The landmark heuristic of the planner. A landmark is a set of actions of which every plan must take one. Without it,
// a search with one expensive step ahead first tries every combination of the cheap steps.
import type { Literal, Planner } from "./planner.js";
import { literalsIn, widenReach } from "./reachability.js";

/** Every plan takes one of these actions. An action costs at least the sum of the landmarks that it is in. */
interface Landmark {
  readonly actions: ReadonlySet<number>;
  readonly cost: number;
}

/** Bounds the work before the search. Stopping early lowers the estimate, which stays admissible. */
const MOST_LANDMARKS = 64;

/**
 * The goal must be reachable at these costs. Each round subtracts a landmark's cost from its actions, until the goal
 * is free.
 */
export function findLandmarks<Agent>(
  planner: Planner<Agent>,
  start: readonly boolean[],
  goal: readonly Literal[],
  costs: readonly number[],
): Landmark[] {
  const unpaid = [...costs];
  const landmarks: Landmark[] = [];
  const isFree = literalsIn(start);
  while (landmarks.length < MOST_LANDMARKS) {
    widenReach(planner, isFree, unpaid, 0);
    const wanted = goal.find((literal) => !isFree[literal]);
    if (wanted === undefined) break;
    const actions = waysTowards(planner, wanted, unpaid, isFree);
    const cost = [...actions].reduce((least, action) => Math.min(least, unpaid[action]), Infinity);
    for (const action of actions) unpaid[action] -= cost;
    landmarks.push({ actions, cost });
  }
  return landmarks;
}

/**
 * The actions with cost left that give a literal, or that give a missing precondition of a free action that does,
 * recursively.
 */
function waysTowards<Agent>(
  { needs, givers }: Planner<Agent>,
  wanted: Literal,
  unpaid: readonly number[],
  isFree: Uint8Array,
): Set<number> {
  const ways = new Set<number>();
  const lacking = new Set([wanted]);
  for (const literal of lacking) {
    for (const action of givers[literal]) {
      if (unpaid[action] === 0) lacking.add(needs[action].find((need) => !isFree[need])!);
      else if (unpaid[action] < Infinity) ways.add(action);
    }
  }
  return ways;
}

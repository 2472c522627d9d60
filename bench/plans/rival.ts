// The package is a bare A*, so the planner round it is written here, to be quick: a state is one small integer, and
// each action's masks are worked out beforehand.
import aStar from "a-star";
import type { Facts } from "earshot";
import type { Task } from "./castaway.js";

interface Node {
  readonly state: number;
  /** Of getting here. */
  readonly cost: number;
}

/** Gives a search, which gives the least cost. */
export function onAStar({ actions, state: start, goal }: Task): () => number {
  const facts = [...new Set(actions.flatMap(({ effects }) => Object.keys(effects)))];
  const maskOf = (some: Facts, value: boolean): number =>
    facts.reduce((mask, fact, bit) => (some[fact] === value ? mask | (1 << bit) : mask), 0);
  const moves = actions.map(({ preconditions, effects, cost }) => ({
    needs: maskOf(preconditions, true),
    gives: maskOf(effects, true),
    takes: maskOf(effects, false),
    cost,
  }));
  const wanted = maskOf(goal, true);
  // The usual safe estimate: for each fact of the goal that is lacking, the cheapest action that gives it.
  const wants = Object.keys(goal).map((fact) => ({
    bit: maskOf({ [fact]: true }, true),
    price: Math.min(...actions.filter(({ effects }) => effects[fact]).map(({ cost }) => cost)),
  }));

  return () => {
    // It sorts its whole queue again whenever a state is reached a second time as cheaply, so it is not shown those.
    const least = new Map<number, number>();
    const neighbor = (node: Node): Node[] => {
      const nodes: Node[] = [];
      for (const move of moves) {
        if ((node.state & move.needs) !== move.needs) continue;
        const state = (node.state & ~move.takes) | move.gives;
        const cost = node.cost + move.cost;
        if (cost >= (least.get(state) ?? Infinity)) continue;
        least.set(state, cost);
        nodes.push({ state, cost });
      }
      return nodes;
    };
    return aStar<Node>({
      start: { state: maskOf(start, true), cost: 0 },
      isEnd: ({ state }) => (state & wanted) === wanted,
      neighbor,
      distance: (from, to) => to.cost - from.cost,
      heuristic: ({ state }) => wants.reduce((sum, { bit, price }) => (state & bit ? sum : sum + price), 0),
      hash: ({ state }) => String(state),
    }).cost;
  };
}

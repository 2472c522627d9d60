// Two quick passes before a search: which facts are reachable if no effect is ever undone (the delete relaxation), and
// which actions are relevant to the goal.
import { quote } from "../../core/input-error.js";
import { factOf, type Facts, type Literal, type Planner } from "./planner.js";

/** By literal, 1 if it holds in a state. */
export function literalsIn(start: readonly boolean[]): Uint8Array {
  const holds = new Uint8Array(2 * start.length);
  start.forEach((value, fact) => (holds[2 * fact + Number(value)] = 1));
  return holds;
}

/** Adds to `reachable` each literal that actions which cost at most `most` could bring about. */
export function widenReach<Agent>(
  { needs, gives }: Planner<Agent>,
  reachable: Uint8Array,
  costs: readonly number[],
  most: number,
): Uint8Array {
  for (let isWidening = true; isWidening;) {
    isWidening = false;
    for (let action = 0; action < costs.length; action++) {
      if (costs[action] > most || !allIn(reachable, needs[action]) || allIn(reachable, gives[action]))
        continue;
      for (const literal of gives[action]) reachable[literal] = 1;
      isWidening = true;
    }
  }
  return reachable;
}

export function allIn(reachable: Uint8Array, literals: readonly Literal[]): boolean {
  for (let i = 0; i < literals.length; i++) if (reachable[literals[i]] === 0) return false;
  return true;
}

/** The usable actions that give something that the goal needs, or that such an action needs. No best plan has others. */
export function relevantActions<Agent>(
  { needs, givers }: Planner<Agent>,
  goal: readonly Literal[],
  isUsable: (action: number) => boolean,
): number[] {
  const relevant = new Set<number>();
  const wanted = new Set(goal);
  for (const literal of wanted) {
    for (const action of givers[literal]) {
      if (relevant.has(action) || !isUsable(action)) continue;
      relevant.add(action);
      for (const need of needs[action]) wanted.add(need);
    }
  }
  return [...relevant].sort((a, b) => a - b);
}

export interface Obstacle {
  /** The facts, with the values wanted of them, that cannot be had and are at the root of it. */
  readonly missing: Facts;
  readonly reason: string;
}

/** Follows unreachable literals back, through the actions that would give them, to where the trail ends. */
export function explainUnreachable<Agent>(
  planner: Planner<Agent>,
  unreachable: readonly Literal[],
  reachable: Uint8Array,
): Obstacle {
  const { actions, needs, givers } = planner;
  const describe = (literal: Literal): string => describeFact(...factOf(planner, literal));
  const trails = new Map(unreachable.map((literal) => [literal, `The goal needs ${describe(literal)}`]));
  const ends: Literal[] = [];
  for (const [literal, trail] of trails) {
    const lacks = givers[literal].flatMap((action) =>
      needs[action].filter((need) => !reachable[need]).map((need) => ({ action, need })),
    );
    if (lacks.length === 0) ends.push(literal);
    for (const { action, need } of lacks) {
      if (!trails.has(need))
        trails.set(need, `${trail}; for that, ${quote(actions[action].name)} needs ${describe(need)}`);
    }
  }
  // With no end, the trail is a circle, such as a key that is behind its own door.
  const roots = ends.length > 0 ? ends : [[...trails.keys()].at(-1)!];
  const cause =
    ends.length === 0
      ? "and every way to that goes round in a circle"
      : givers[roots[0]].length > 0
        ? "and the actions that give that are ruled out"
        : "and no action gives that";
  return {
    missing: Object.fromEntries(roots.map((literal) => factOf(planner, literal))),
    reason: `${trails.get(roots[0])}, ${cause}.`,
  };
}

export function describeFact(fact: string, value: boolean): string {
  return value ? quote(fact) : `${quote(fact)} to be false`;
}

// The ready-made branches had fewer nodes in version 1 of a squad's save. A saved tree that differs in nothing else goes on.
// A user's own nodes keep their state, and so does a patrol. The other branches begin again from what the guard knows.
import { isRecord } from "../../core/shape.js";
import { type Behavior, createBehaviorState, outlineBehavior } from "../../decide/behavior.js";
import type { AgentContext, FirstAgent } from "../../world/index.js";
import { chase } from "./behaviors/chase.js";
import { investigate } from "./behaviors/investigate.js";
import { patrol } from "./behaviors/patrol.js";
import { search } from "./behaviors/search.js";

type Tree = Behavior<AgentContext>;

/** A branch as it was: its outline, and how many slots its state had. */
interface FirstBranch {
  readonly today: () => Tree;
  readonly outline: string;
  readonly size: number;
  readonly upgradeSlots?: (slots: readonly unknown[]) => unknown[];
}

const FIRST_BRANCHES: readonly FirstBranch[] = [
  {
    today: chase,
    size: 1,
    outline: `state chase
  guard a target is in sight
    action run at it`,
  },
  {
    today: search,
    size: 4,
    outline: `state search
  guard a hunt is on
    resuming sequence
      action go to where it was last seen
      action comb the likely places`,
  },
  {
    today: investigate,
    size: 10,
    outline: `state investigate
  guard it has a lead
    selector
      guard it is not there yet
        resuming sequence
          race
            action turn to it
            wait
          action walk over
      guard it is still curious
        action look round
      action shrug it off`,
  },
  {
    today: patrol,
    size: 5,
    upgradeSlots: upgradePatrol,
    outline: `state patrol
  selector
    guard it has a route
      action walk the route
    action hold the post`,
  },
];

/** Gives the outline and the guards as they were saved, if `tree` is not the saved tree with today's branches. */
export function upgradeTree(
  tree: Tree,
  saved: { readonly tree: string; readonly agents: readonly FirstAgent[] },
): typeof saved {
  const byOutline = new Map(FIRST_BRANCHES.map((branch) => [outlineBehavior(branch.today()), branch]));
  const found: { at: number; node: Tree; branch: FirstBranch }[] = [];
  const firstOutline = (node: Tree, at: number): string[] => {
    const branch = byOutline.get(outlineBehavior(node));
    if (branch) {
      found.push({ at, node, branch });
      return branch.outline.split("\n");
    }
    let next = at + node.children.reduce((own, child) => own - child.size, node.size);
    const below = node.children.flatMap((child) => firstOutline(child, (next += child.size) - child.size));
    return [outlineBehavior({ ...node, children: [] }), ...below.map((line) => `  ${line}`)];
  };
  if (firstOutline(tree, 0).join("\n") !== saved.tree) return saved;
  const agents = saved.agents.map((agent) => {
    if (!Array.isArray(agent.behavior?.slots)) return agent;
    const slots = [...agent.behavior.slots];
    for (const { at, node, branch } of found) {
      const upgraded = branch.upgradeSlots?.(slots.slice(at, at + branch.size));
      slots.splice(at, branch.size, ...(upgraded ?? createBehaviorState(node).slots));
    }
    return { ...agent, behavior: { ...agent.behavior, slots } };
  });
  return { tree: outlineBehavior(tree), agents };
}

/** The branches are in the order of `patrol`: an empty post, a door, a lamp, the route, roaming and its own post. */
function upgradePatrol([, isWalking, round, isHolding, duty]: readonly unknown[]): unknown[] {
  const route = [isWalking, isRecord(round) ? { ...round, stop: null } : round];
  const branches = [[0], [0, 0], [0, 0], route, [0, 0], [isHolding, duty]];
  return [
    Math.max(
      0,
      branches.findIndex(([isRunning]) => isRunning),
    ),
    ...branches.flat(),
  ];
}

import b3, { type Node } from "behavior3js";
import {
  action,
  type Behavior,
  type BehaviorState,
  condition,
  createBehaviorState,
  selector,
  sequence,
  tickBehavior,
} from "earshot";
import { BehaviourTree, State } from "mistreevous";
import { nodesOf, type Outline, type Soldier } from "./soldier.js";

/** A mind is all that a library keeps for one agent. */
export interface Library<Mind> {
  readonly name: string;
  createMind(soldier: Soldier): Mind;
  tick(mind: Mind, soldier: Soldier): unknown;
}

const FRAME_SECONDS = 1 / 60;

export function onEarshot(outline: Outline): Library<BehaviorState> {
  const build = (node: Outline): Behavior<Soldier> => {
    if (node.kind === "condition") return condition(node.name, node.holds);
    if (node.kind !== "action") return { selector, sequence }[node.kind](...node.children.map(build));
    const { isDone } = node;
    return action(node.name, (soldier) => (isDone(soldier) ? "success" : "running"));
  };
  const tree = build(outline);
  return {
    name: "Earshot",
    createMind: () => createBehaviorState(tree),
    tick: (state, soldier) => tickBehavior(tree, state, soldier, FRAME_SECONDS),
  };
}

/** One tree, and a blackboard each. Every visit looks a node up by its id, which is quicker as a number than as its own UUID. */
export function onBehavior3(outline: Outline): Library<object> {
  const { SUCCESS, FAILURE, RUNNING } = b3;
  let ids = 0;
  const create = (node: Outline): Node => {
    if (node.kind === "condition") {
      const { holds } = node;
      return new (b3.Class<Soldier>(b3.Condition, {
        tick: ({ target }) => (holds(target) ? SUCCESS : FAILURE),
      }))();
    }
    if (node.kind === "action") {
      const { isDone } = node;
      return new (b3.Class<Soldier>(b3.Action, {
        tick: ({ target }) => (isDone(target) ? SUCCESS : RUNNING),
      }))();
    }
    return new { selector: b3.Priority, sequence: b3.Sequence }[node.kind]({
      children: node.children.map(build),
    });
  };
  const build = (node: Outline): Node => Object.assign(create(node), { id: ++ids });
  const tree = Object.assign(new b3.BehaviorTree(), { id: 1, root: build(outline) });
  return {
    name: "behavior3js",
    createMind: () => new b3.Blackboard(),
    tick: (blackboard, soldier) => tree.tick(soldier, blackboard),
  };
}

/** It needs a tree for each agent. Its composites never look back, so a running tree is reset to make it react. */
export function onMistreevous(outline: Outline): Library<BehaviourTree> {
  const define = (node: Outline): object =>
    "children" in node
      ? { type: node.kind, children: node.children.map(define) }
      : { type: node.kind, call: node.name };
  const definition = { type: "root", child: define(outline) };
  const methods: Record<string, (this: { soldier: Soldier }) => unknown> = {};
  for (const node of nodesOf(outline)) {
    if (node.kind === "condition") {
      methods[node.name] = function () {
        return node.holds(this.soldier);
      };
    } else if (node.kind === "action") {
      methods[node.name] = function () {
        return node.isDone(this.soldier) ? State.SUCCEEDED : State.RUNNING;
      };
    }
  }
  return {
    name: "mistreevous",
    createMind: (soldier) => new BehaviourTree(definition, { __proto__: methods, soldier }),
    tick(tree) {
      if (tree.isRunning()) tree.reset();
      tree.step();
    },
  };
}

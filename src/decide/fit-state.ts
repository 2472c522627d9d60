// Whether a saved behaviour state can go on in a tree. What each kind of node keeps in its slots is listed here, and
// not with the nodes, so that a game that never restores a save ships none of it.
import { isFlicks, RANDOM_SHAPE } from "../core/saved-parts.js";
import { allOf, between, fitsShape, type Shape, wholeBetween } from "../core/shape.js";
import { type Behavior, type BehaviorState, checkBehavior, outlineBehavior } from "./behavior.js";
import type { Machine } from "./machine/machine.js";

/** The most waiting events, recent failures or steps of a plan. Each costs work on the next tick. */
const LONGEST_LIST = 10_000;

const STATE_SHAPE: Shape = {
  slots: ["any"],
  time: isFlicks,
  random: (random) => Number.isFinite(random) || RANDOM_SHAPE,
  events: (events) => events === null || ["text", LONGEST_LIST],
};

/**
 * Checks a saved state against a tree that may have changed. It returns the state if the outlines match and all that
 * the state holds is valid, including each action's `remembers`. Otherwise it returns null, and the agent needs a new
 * state. `tickBehavior` itself checks only the state's size.
 */
export function fitBehaviorState<Context>(
  tree: Behavior<Context>,
  savedOutline: string,
  savedState: unknown,
): BehaviorState | null {
  checkBehavior("The behavior", tree);
  if (savedOutline !== outlineBehavior(tree) || !fitsShape(savedState, STATE_SHAPE)) return null;
  const state = savedState as BehaviorState;
  return state.slots.length === tree.size && fitsAt(tree, state, 0) ? state : null;
}

/** A node's own slots come first, and then each child's. Any slot may be 0. */
function fitsAt<Context>(node: Behavior<Context>, state: BehaviorState, at: number): boolean {
  let next = at + node.children.reduce((own, child) => own - child.size, node.size);
  const own = state.slots.slice(at, next);
  const shapes = slotShapes(node, state.time);
  return (
    own.every((slot, i) => slot === 0 || fitsShape(slot, shapes[i] ?? shapes.at(-1)!)) &&
    (node.kind !== "action" || hasItsMemory(node, own)) &&
    node.children.every((child) => fitsAt(child, state, (next += child.size) - child.size))
  );
}

/** An action with a `start` has a second slot, which holds its memory while it runs. That memory may be 0. */
function hasItsMemory<Context>({ remembers = "any" }: Behavior<Context>, own: readonly unknown[]): boolean {
  const [isRunning, memory] = own;
  return own.length < 2 || (isRunning ? fitsShape(memory, remembers) : memory === 0);
}

/** The shapes of a node's own slots, in order. The last stands for all that follow it. */
function slotShapes<Context>(node: Behavior<Context>, time: number): Shape[] {
  const count = node.children.length;
  const flag = wholeBetween(0, 1);
  const [childIndex, childNumber] = [wholeBetween(0, count - 1), wholeBetween(0, count)];
  const [pastTime, deadline] = [between(0, time), between(0, Infinity)];
  const failures: Shape = [{ key: "id", until: deadline }, LONGEST_LIST];
  switch (node.kind) {
    case "action":
      return [flag, "any"];
    case "wait for":
    case "parallel":
    case "race":
      return [flag];
    case "selector":
    case "resuming selector":
    case "rules":
    case "sequence":
    case "resuming sequence":
    case "checklist":
    case "script":
      // A checklist, and a script that resumes, also keep their target.
      return [childIndex, "text"];
    case "weighted random":
      return [childNumber];
    case "repeat":
    case "retry":
      return ["count"];
    case "wait":
    case "timeout":
      return [deadline];
    case "cooldown":
      // It holds -1 while its child is running.
      return [(slot) => slot === -1 || deadline];
    case "repertoire":
      return [childNumber, pastTime];
    case "utility":
      return [{ key: "id", option: childIndex, target: "text", handicap: between(0, Infinity) }, failures];
    case "stup":
      return [intentionShape(node.name), deadline, failures];
    case "machine": {
      const { states, leafOf } = (node as Machine<Context, string>).chart;
      const isInnermost = (slot: number): boolean => leafOf(states[slot - 1].name).index + 1 === slot;
      return [isInnermost, (forced) => states.some(({ name }) => name === forced), pastTime];
    }
    default:
      // A kind of node from outside this folder can give the shape of its slots as `remembers`.
      return [node.remembers ?? "any"];
  }
}

/** A `stup` is named by the list of its verbs. */
function intentionShape(verbs: string): Shape {
  const isVerb = (verb: string): boolean => `, ${verbs}, `.includes(`, ${verb}, `);
  const step = { name: "id", verb: allOf("text", isVerb), target: "text", committed: "flag" };
  return {
    goal: "id",
    steps: allOf([step, LONGEST_LIST], (steps: unknown[]) => steps.length > 0),
    hasBegunStep: "flag",
  };
}

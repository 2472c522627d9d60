// Random trees of every kind of node, as `buildTree` takes them, and frames for `playTree` to play.
import fc from "fast-check";
import { DECIDERS } from "./any-decider.js";

const LEAVES = ["action", "action", "action", "action", "condition", "wait", "waitForEvent"];
const DECORATORS = ["guard", "guard", "invert", "repeat", "retry", "timeout", "cooldown", "subtree"];
const IN_TURN = ["selector", "selector", "resumingSelector", "sequence", "resumingSequence", "checklist"];
export const TOGETHER = ["parallel", "race"];

function anyTree(depth) {
  const node = (kinds, children) =>
    fc.tuple(fc.constantFrom(...kinds), fc.nat(3), children).map(([kind, n, below]) => [kind, n, ...below]);
  const leaf = node(LEAVES, fc.constant([]));
  if (depth === 0) return leaf;
  const child = anyTree(depth - 1);
  const children = fc.array(child, { minLength: 2, maxLength: 3 });
  const composite = node([...IN_TURN, ...TOGETHER, "weightedRandom"], children);
  const decider = node(Object.keys(DECIDERS), children);
  return fc.oneof(leaf, node(DECORATORS, fc.tuple(child)), composite, composite, decider, decider);
}

const anyFrame = fc.record({
  facts: fc.array(fc.boolean(), { minLength: 4, maxLength: 4 }),
  dt: fc.constantFrom(0, 1 / 30, 0.1),
  events: fc.constantFrom([], [], [], ["ping"], ["ping", "end of hello", "ping"]),
  resets: fc.nat(11).map((n) => n === 0),
});
export const anyRun = fc.noBias(
  fc.tuple(anyTree(4), fc.array(anyFrame, { minLength: 20, maxLength: 30 }), fc.nat()),
);

// Builds trees from plain descriptions and plays them, here or in another process.
import * as earshot from "earshot";
import { DECIDERS } from "./any-decider.js";

const BUILDERS = { ...earshot };
const FORMAT = { name: "tree", version: 1 };

/** A description is `[kind, number, ...children]`. Each node is named for its path, as in "root.0.2". */
export function buildTree([kind, number, ...below], name = "root") {
  const children = below.map((child, i) => buildTree(child, `${name}.${i}`));
  const holds = ({ facts }) => facts[number];
  if (kind === "action") return loggedAction(name, number);
  if (kind in DECIDERS) return DECIDERS[kind](name, number, children);
  if (kind === "waitForEvent") return earshot.waitForEvent("ping");
  if (kind === "condition") return earshot.condition(name, holds);
  if (kind === "guard") return earshot.guard(name, holds, ...children);
  if (kind === "subtree") return earshot.subtree(name, ...children);
  if (kind === "repeat" || kind === "retry") return BUILDERS[kind](number + 1, ...children);
  if (["wait", "timeout", "cooldown"].includes(kind)) return BUILDERS[kind](number / 10, ...children);
  if (kind === "weightedRandom") return earshot.weightedRandom(...children.map((child) => [1, child]));
  return BUILDERS[kind](...children);
}

function loggedAction(name, ticks) {
  return earshot.action(name, {
    remembers: { left: "number" },
    start({ log }) {
      log.push(["start", name]);
      return { left: ticks };
    },
    tick({ log, facts }, memory) {
      log.push(["tick", name]);
      if (memory.left-- > 0) return "running";
      log.push(["end", name]);
      return facts[ticks] || facts[0] ? "success" : "failure";
    },
    abort({ log }, memory) {
      log.push(["abort", name, memory.left]);
    },
  });
}

/** Plays frames of `{ facts, dt, resets, events }` from a seed or a save. Returns each frame's log, and a save. */
export function playTree(description, frames, from, trace) {
  const tree = buildTree(description);
  const state =
    typeof from === "string" ? earshot.readSave(FORMAT, from) : earshot.createBehaviorState(tree, from);
  const played = frames.map(({ facts, dt, resets, events = [] }) => {
    const context = { facts, log: [] };
    for (const event of events) earshot.sendEvent(state, event);
    if (resets) earshot.abortBehavior(tree, state, context, trace);
    const status = resets ? "reset" : earshot.tickBehavior(tree, state, context, dt, trace);
    return { log: context.log, status };
  });
  return { played, save: earshot.writeSave(FORMAT, state) };
}

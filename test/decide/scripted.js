import { action, createBehaviorState, tickBehavior } from "earshot";

/** An action that logs its hooks, and returns what the context holds under its name, or else "running". */
export const scripted = (name) =>
  action(name, {
    start: ({ log }) => {
      log.push(`start ${name}`);
    },
    tick: (context) => context[name] ?? "running",
    abort: ({ log }) => {
      log.push(`abort ${name}`);
    },
  });

/** A function that ticks one agent with the given facts, and returns its hooks and status as one line. */
export function agentOf(tree, state = createBehaviorState(tree)) {
  return (facts = {}, dt = 0.1) => {
    const log = [];
    const status = tickBehavior(tree, state, { ...facts, log }, dt);
    return [...log, status].join(", ");
  };
}

import { checkFields, checkFunction, checkObject, checkText } from "../core/checks.js";
import { deferringErrors } from "../core/deferred-error.js";
import { quote, refuse } from "../core/input-error.js";
import type { Shape } from "../core/shape.js";
import { abortYielding, type Behavior, type Status } from "./behavior.js";

/** The hooks of an action. An action that has started either ends by itself or is aborted, exactly once. */
export interface ActionSpec<Context, Memory> {
  /**
   * Returns what the action remembers until it ends, which must be plain data.
   * Under a utility option or a plan step, `target` is the id that that is aimed at.
   */
  readonly start?: (context: Context, target: string) => Memory;
  /** Runs on every tick, the first included. */
  readonly tick: (context: Context, memory: Memory, dt: number, target: string) => Status;
  /** It was interrupted. This runs before the next action starts. */
  readonly abort?: (context: Context, memory: Memory) => void;
  /** The shape of its memory. If what a save holds has another, as after a patch, the agent's tree starts afresh. */
  readonly remembers?: Shape;
}

/**
 * Creates an action, which is a leaf of a behaviour tree that does something. Pass its hooks, or a bare function that
 * is called on every tick and returns a status.
 */
export function action<Context, Memory = undefined>(
  name: string,
  spec: ActionSpec<Context, Memory> | ((context: Context, target: string) => Status),
): Behavior<Context> {
  checkText("An action's name", name);
  const hooks: ActionSpec<Context, Memory> =
    typeof spec === "function" ? { tick: (context, _memory, _dt, target) => spec(context, target) } : spec;
  checkObject(`Action ${quote(name)}`, hooks);
  checkFields(`hook of action ${quote(name)}`, hooks, ["start", "tick", "abort", "remembers"]);
  const { start, tick, abort, remembers } = hooks;
  checkFunction(`The tick of action ${quote(name)}`, tick);
  if (start !== undefined) checkFunction(`The start of action ${quote(name)}`, start);
  if (abort !== undefined) checkFunction(`The abort of action ${quote(name)}`, abort);

  // The first slot says whether it is running, and the second, if there is a `start`, holds its memory.
  const last = start ? 1 : 0;
  return {
    kind: "action",
    name,
    children: [],
    size: last + 1,
    isCheck: false,
    remembers,
    tick(run, at) {
      const { slots } = run.state;
      if (slots[at] === 0) {
        abortYielding(run);
        run.trace?.({ stage: "chose", part: "behavior", label: name, values: { status: "started" } });
        if (start) slots[at + 1] = start(run.context, run.target);
        slots[at] = 1;
      }
      const status = tick(run.context, (start && slots[at + 1]) as Memory, run.dt, run.target);
      if (status === "running") return status;
      if (status !== "success" && status !== "failure") {
        refuse(`What action ${quote(name)} returns`, '"running", "success" or "failure"', status);
      }
      slots[at] = slots[at + last] = 0;
      run.trace?.({ stage: "chose", part: "behavior", label: name, values: { status } });
      return status;
    },
    abort(run, at) {
      const { slots } = run.state;
      if (slots[at] === 0) return;
      const memory = (start && slots[at + 1]) as Memory;
      slots[at] = slots[at + last] = 0;
      run.trace?.({ stage: "chose", part: "behavior", label: name, values: { status: "aborted" } });
      if (abort) deferringErrors(run, abort)(run.context, memory);
    },
  };
}

/**
 * Words for the trace on why a test held or did not, such as "its fear is 0.4 of 1". It is called only while tracing, and
 * must change nothing. "" leaves the test out of the explanation, and undefined lets its name speak.
 */
export type Explanation<Context> = (context: Context, holds: boolean, target: string) => string | undefined;

/** Creates a condition, which succeeds at once if `holds` returns true and fails otherwise. It must change nothing. */
export function condition<Context>(
  name: string,
  holds: (context: Context, target: string) => boolean,
  explain?: Explanation<Context>,
): Behavior<Context> {
  checkText("A condition's name", name);
  checkFunction(`The test of condition ${quote(name)}`, holds);
  if (explain !== undefined) checkFunction(`The explanation of ${quote(name)}`, explain);
  return {
    kind: "condition",
    name,
    children: [],
    size: 0,
    isCheck: true,
    tick(run) {
      const status = holds(run.context, run.target) ? "success" : "failure";
      if (run.visit && explain)
        run.visit.says = deferringErrors(run, explain)(run.context, status === "success", run.target);
      run.trace?.({ stage: "weighed", part: "behavior", label: name, values: { status } });
      return status;
    },
    abort() {},
  };
}

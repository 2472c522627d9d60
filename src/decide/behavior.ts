// The one lifecycle that every decider shares. A behaviour is a definition, used by any number of agents.
// What it must remember about one agent goes in that agent's slots, in a stretch that starts at `at`.
import { checkNumber } from "../core/checks.js";
import { checkDt, toFlicks } from "../core/clock.js";
import { deferError, deferringErrors, type ErrorHolder, throwDeferred } from "../core/deferred-error.js";
import { InputError, refuse } from "../core/input-error.js";
import { createRandom, type Random } from "../core/random.js";
import type { Shape } from "../core/shape.js";
import type { Tracer } from "../core/trace.js";
import { describeVisit, startVisit, type Visit } from "./visits.js";

/** The result of one tick of a behaviour. */
export type Status = "running" | "success" | "failure";

/**
 * A behaviour tree, a state machine or any other decider. It is a definition that any number of agents share, each with
 * its own `BehaviorState`. Any behaviour can be nested in any other.
 */
export interface Behavior<Context> {
  readonly kind: string;
  readonly name: string;
  readonly children: readonly Behavior<Context>[];
  /** How many slots it uses, its children's included. A slot is 0 while there is nothing to remember. */
  readonly size: number;
  /**
   * Whether it holds only conditions. It then answers at once and starts nothing, so it may be asked again on every
   * tick.
   */
  readonly isCheck: boolean;
  /** For an action: the shape of its memory. */
  readonly remembers?: Shape | undefined;
  /** Runs this node once. Call `tickBehavior` instead. */
  readonly tick: (run: Run<Context>, at: number) => Status;
  /** Aborts whatever is running in it, and does nothing if nothing is. */
  readonly abort: (run: Run<Context>, at: number) => void;
}

/** One agent's progress through one behaviour, as plain data. */
export interface BehaviorState {
  readonly slots: unknown[];
  /** The sum of every `dt`, in flicks. */
  time: number;
  /** A seed until the first draw, so that an agent who never draws carries no generator. */
  random: Random | number;
  /** Those sent since the last tick. */
  events: readonly string[] | null;
}

/** One tick of one agent. */
export interface Run<Context> extends ErrorHolder {
  readonly context: Context;
  readonly state: BehaviorState;
  readonly dt: number;
  trace: Tracer | undefined;
  readonly events: readonly string[] | null;
  /** Those that no decider has acted on yet. If the tick is cut short by an error, they wait for the next. */
  unheeded: readonly string[] | null;
  /** The id of what the nearest utility option or plan step above is aimed at, or "". */
  target: string;
  /** What is running but must be aborted before any action starts, innermost first. */
  yielding: Yielding<Context> | null;
  /** While tracing, the record of the behaviour that is being ticked. */
  visit: Visit | null;
}

interface Yielding<Context> {
  /** Typed as a method, so that a behaviour that asks less of its context, such as a `wait`, fits in any tree. */
  readonly behavior: { abort(run: Run<Context>, at: number): void };
  readonly at: number;
  readonly outer: Yielding<Context> | null;
  /** Set once it has been aborted. */
  hasYielded?: boolean;
}

/**
 * Creates one agent's state for a behaviour. Give each agent its own seed, or all will make the same random choices.
 */
export function createBehaviorState<Context>(behavior: Behavior<Context>, seed = 0): BehaviorState {
  checkBehavior("The behavior", behavior);
  checkNumber("seed", seed);
  return { slots: Array.from({ length: behavior.size }, () => 0), time: 0, random: seed, events: null };
}

/**
 * Runs a behaviour once for one agent, after `dt` seconds of game time. A behaviour that has ended starts afresh on the
 * next tick. Timers run on the sum of every `dt`, so pausing the game freezes them.
 *
 * If one of your functions throws, so does this. The next tick goes on from the same place and calls that function
 * again. An action that had started is not started again, and an event that nothing has acted on is kept.
 *
 * `trace` is told what each decider weighed and chose, under these parts:
 *
 * | `part` | `"weighed"` | `"chose"` |
 * | --- | --- | --- |
 * | `behavior` | Each condition's answer | Each action's start, end and abort |
 * | `machine` | | Each state entered, with `from` and `because` |
 * | `transitions` | Each transition not taken, and what it waits for | |
 * | `rules` | | The rule that won |
 * | `script` | | Each `line` that ends, with its `status` |
 * | `repertoire` | Each activity's `weight`, and whether it `isOpen` | The activity, with each need's level |
 * | `utility` | Each option's `score`, `rank`, and why it was `dropped` | The option, with `best` and `held` |
 * | `stup` | Each goal's `GoalCandidate` | The goal, with its `plan` |
 * | `higher goals` | The same, for a check that leaves the plan as it is | |
 * | `plans` | | A goal that was given up, and why it was `dropped` |
 */
export function tickBehavior<Context>(
  behavior: Behavior<Context>,
  state: BehaviorState,
  context: Context,
  dt: number,
  trace?: Tracer,
): Status {
  checkDt(dt);
  checkFit(behavior, state);
  state.time += toFlicks(dt);
  const run = startRun(context, state, dt, trace, state.events);
  state.events = null;
  const visit = (run.visit = trace ? startVisit(behavior) : null);
  let status: Status = "running";
  try {
    status = behavior.tick(run, 0);
    if (visit) run.trace!(describeVisit({ ...visit, status }));
  } catch (error) {
    deferError(run, error);
    if (run.unheeded?.length) state.events = run.unheeded.concat(state.events ?? []);
  }
  throwDeferred(run);
  return status;
}

function startRun<Context>(
  context: Context,
  state: BehaviorState,
  dt: number,
  trace: Tracer | undefined,
  events: readonly string[] | null,
): Run<Context> {
  const run: Run<Context> = {
    context,
    state,
    dt,
    trace,
    events,
    unheeded: events,
    target: "",
    yielding: null,
    visit: null,
    deferred: null,
  };
  if (trace) run.trace = deferringErrors(run, trace);
  return run;
}

/** How a decider ticks a child, so that the trace has the child's answer. */
export function tickChild<Context>(child: Behavior<Context>, run: Run<Context>, at: number): Status {
  const parent = run.visit;
  if (parent === null) return child.tick(run, at);
  const visit = (run.visit = startVisit(child));
  parent.visits.push(visit);
  visit.status = child.tick(run, at);
  run.visit = parent;
  return visit.status;
}

/**
 * Aborts whatever is running. Call it between ticks when the agent is stunned or removed, and never from one of that
 * agent's own hooks. Cooldowns and checklists keep their state. To clear those too, create a new state.
 */
export function abortBehavior<Context>(
  behavior: Behavior<Context>,
  state: BehaviorState,
  context: Context,
  trace?: Tracer,
): void {
  checkFit(behavior, state);
  const run = startRun(context, state, 0, trace, null);
  behavior.abort(run, 0);
  throwDeferred(run);
}

/** Returns the structure of a behaviour as indented text. Save it beside a state, for `fitBehaviorState`. */
export function outlineBehavior<Context>({ kind, name, children }: Behavior<Context>): string {
  const below = children.flatMap((child) => outlineBehavior(child).split("\n"));
  return [`${kind} ${name}`.trim(), ...below.map((line) => `  ${line}`)].join("\n");
}

export function randomOf<Context>({ state }: Run<Context>): Random {
  if (typeof state.random === "number") state.random = createRandom(state.random, "behavior");
  return state.random;
}

export function tickAimed<Context>(
  behavior: Behavior<Context>,
  run: Run<Context>,
  at: number,
  target: string,
): Status {
  const outer = run.target;
  run.target = target;
  const status = tickChild(behavior, run, at);
  run.target = outer;
  return status;
}

/** Called before an action starts, so that whatever it replaces has cleaned up by then. */
export function abortYielding<Context>(run: Run<Context>): void {
  for (let next = run.yielding; next; next = next.outer) {
    next.hasYielded = true;
    next.behavior.abort(run, next.at);
  }
}

/** A decider has acted on this event. */
export function heedEvent<Context>(run: Run<Context>, event: string): void {
  run.unheeded = run.unheeded?.filter((other) => other !== event) ?? null;
}

export function checkBehavior<Context>(name: string, behavior: Behavior<Context>): void {
  if (typeof behavior?.tick === "function" && typeof behavior.size === "number") return;
  refuse(name, "a behavior, such as action() or condition() gives", behavior);
}

export function checkFit<Context>(behavior: Behavior<Context>, state: BehaviorState): void {
  if (state?.slots?.length === behavior.size) return;
  throw new InputError(
    "This state was made for another behavior. Make one with createBehaviorState(behavior).",
  );
}

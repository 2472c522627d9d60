import { toFlicks, toSeconds } from "../../core/clock.js";
import { deferringErrors } from "../../core/deferred-error.js";
import { quote, refuse } from "../../core/input-error.js";
import {
  abortYielding,
  type Behavior,
  type BehaviorState,
  heedEvent,
  type Run,
  type Status,
  tickChild,
} from "../behavior.js";
import { layOut, locate } from "../layout.js";
import {
  type Chart,
  describeFiring,
  describeTrigger,
  type MachineSpec,
  readChart,
  type Transition,
} from "./chart.js";

/** A state machine. It is a `Behavior` whose type also knows the names of its states. */
export interface Machine<Context, Name extends string> extends Behavior<Context> {
  readonly chart: Chart<Context, Name>;
}

// Its own slots: the innermost active state's index plus one, the name of a state that it has been
// forced to, and then, for each state, the time when it was entered.
const LEAF = 0;
const FORCED = 1;
const ENTERED = 2;

/** Stands for a state round all the others, which owns the forced transitions. */
const ANY_STATE = -1;

/**
 * Creates a hierarchical state machine. It runs until it enters a state that `ends` it. Give it no type arguments: the
 * compiler infers the context and checks every state's name.
 *
 * 1. On each tick, it takes at most one transition for each event, in the order sent, and then one that needs no event.
 *    It tries `forced` first, and then each active state's transitions from the outside in.
 * 2. It then runs each active state's `does`, from the outside in. If one ends and an `onEnd` transition fires, the
 *    tick is over.
 *
 * Aborting a machine exits every state, and it starts again at `initial`.
 */
export function machine<Context, const Name extends string>(
  spec: MachineSpec<Context, Name>,
): Machine<Context, Name> {
  const chart = readChart(spec);
  const { states, named, leafOf } = chart;
  const doers = states.filter(({ does }) => does !== undefined);
  const label = `${spec.name ?? ""} (${states.map(({ name }) => name).join(", ")})`.trim();
  const { shape, offsets } = layOut(
    "machine",
    label,
    ENTERED + states.length,
    doers.map(({ does }) => does!),
    0,
  );
  const offsetOf = (index: number): number => offsets[doers.indexOf(states[index])];
  const activePath = ({ state }: Run<Context>, at: number): readonly number[] => pathIn(chart, state, at);

  /** Exits, from the inside out, all but the outermost `kept` of the active states. */
  function leave(run: Run<Context>, at: number, kept: number): void {
    const path = activePath(run, at);
    for (let depth = path.length - 1; depth >= kept; depth--) {
      const { does, exit, index } = states[path[depth]];
      does?.abort(run, at + offsetOf(index));
      run.state.slots[at + LEAF] = depth > 0 ? path[depth - 1] + 1 : 0;
      run.state.slots[at + ENTERED + index] = 0;
      if (exit) deferringErrors(run, exit)(run.context);
    }
  }

  /** The target is always entered afresh, even if it was active. The states round it stay as they are. */
  function go(run: Run<Context>, at: number, to: Name, because: string): void {
    const from = activePath(run, at);
    const { path } = leafOf(to);
    let kept = 0;
    while (kept < named(to).path.length - 1 && from[kept] === path[kept]) kept++;
    abortYielding(run);
    leave(run, at, kept);
    const left = states[from.at(-1)!]?.name ?? null;
    run.trace?.({
      stage: "chose",
      part: "machine",
      label: to,
      ...(left && { says: `left the state ${quote(left)} (${because})` }),
      values: { from: left, because },
    });
    for (const index of path.slice(kept)) {
      run.state.slots[at + LEAF] = index + 1;
      run.state.slots[at + ENTERED + index] = run.state.time;
      const { enter } = states[index];
      if (enter) deferringErrors(run, enter)(run.context);
    }
  }

  /** Takes the first of a state's transitions that holds, given an event, an ending or neither. */
  function tryFrom(run: Run<Context>, at: number, owner: number, event?: string, ending?: Status): boolean {
    const path = activePath(run, at);
    const inside = path.slice(path.indexOf(owner) + 1);
    const timed = owner === ANY_STATE ? path.at(-1)! : owner;
    const flicks = run.state.time - (run.state.slots[at + ENTERED + timed] as number);
    for (const transition of (owner === ANY_STATE ? spec.forced : states[owner].transitions) ?? []) {
      const { to, after = 0, when } = transition;
      // Were it taken again, or passed over for a later one, the machine would never settle.
      const stays = isCued(transition) && inside.includes(named(to).index);
      if (!stays && !isCued(transition, event, ending)) continue;
      if (flicks < toFlicks(after) || (when && !when(run.context, toSeconds(flicks)))) continue;
      if (stays) return false;
      if (event !== undefined) heedEvent(run, event);
      go(run, at, to, explained(run, transition, true) || describeFiring(transition, ending));
      return true;
    }
    return false;
  }

  function tryAll(run: Run<Context>, at: number, event?: string): void {
    if (endingOf(run, at)) return;
    for (const owner of [ANY_STATE, ...activePath(run, at)]) if (tryFrom(run, at, owner, event)) return;
  }

  function traceUntaken(run: Run<Context>, at: number): void {
    const path = activePath(run, at);
    for (const transition of [
      ...(spec.forced ?? []),
      ...path.flatMap((index) => states[index].transitions ?? []),
    ]) {
      if (path.includes(named(transition.to).index)) continue;
      const says = explained(run, transition, false) ?? `it waits until ${describeTrigger(transition)}`;
      if (says) run.trace?.({ stage: "weighed", part: "transitions", label: transition.to, says });
    }
  }

  function endingOf(run: Run<Context>, at: number): Status | undefined {
    return states[activePath(run, at).findLast((index) => states[index].ends) ?? -1]?.ends;
  }

  return {
    ...shape,
    chart,
    isCheck: false,
    abort: (run, at) => leave(run, at, 0),
    tick(run, at) {
      const { slots } = run.state;
      const forced = slots[at + FORCED] as Name | 0;
      slots[at + FORCED] = 0;
      if (forced !== 0) go(run, at, forced, "it was forced");
      else if (slots[at + LEAF] === 0) go(run, at, spec.initial, "it starts there");
      for (const event of run.events ?? []) tryAll(run, at, event);
      if (forced === 0) tryAll(run, at);

      for (const index of endingOf(run, at) ? [] : activePath(run, at)) {
        const { does } = states[index];
        const status = does ? tickChild(does, run, at + offsetOf(index)) : "running";
        if (status !== "running" && tryFrom(run, at, index, undefined, status)) break;
      }
      if (run.trace) traceUntaken(run, at);
      const ending = endingOf(run, at);
      if (ending) leave(run, at, 0);
      return ending ?? "running";
    },
  };
}

function explained<Context>(
  run: Run<Context>,
  { explain }: Transition<Context, string>,
  isTaken: boolean,
): string | undefined {
  return run.trace && explain && deferringErrors(run, explain)(run.context, isTaken);
}

/** The indices of the active states, outermost first. */
function pathIn<Context, Name extends string>(
  { states }: Chart<Context, Name>,
  { slots }: BehaviorState,
  at: number,
): readonly number[] {
  return states[(slots[at + LEAF] as number) - 1]?.path ?? [];
}

/** Whether it waits for just this event and this ending. Given neither, whether it waits for neither. */
function isCued<Context>(
  { on, onEnd }: Transition<Context, string>,
  event?: string,
  ending?: Status,
): boolean {
  return on === event && (onEnd === ending || (onEnd === "either" && ending !== undefined));
}

/**
 * Returns the active states, outermost first, with the seconds spent in each. For a nested machine, pass as `root` the
 * behaviour that `state` was created for.
 */
export function activeStates<Context, Name extends string>(
  machine: Machine<Context, Name>,
  state: BehaviorState,
  root: Behavior<Context> = machine,
): { name: Name; seconds: number }[] {
  const at = locateMachine(root, machine, state);
  const { states } = machine.chart;
  return pathIn(machine.chart, state, at).map((index) => ({
    name: states[index].name,
    seconds: toSeconds(state.time - (state.slots[at + ENTERED + index] as number)),
  }));
}

/** Sends a machine to a state on its next tick, whatever its transitions say. */
export function forceState<Context, Name extends string>(
  machine: Machine<Context, Name>,
  state: BehaviorState,
  name: NoInfer<Name>,
  root: Behavior<Context> = machine,
): void {
  state.slots[locateMachine(root, machine, state) + FORCED] = machine.chart.named(name).name;
}

function locateMachine<Context>(
  root: Behavior<Context>,
  machine: Behavior<Context>,
  state: BehaviorState,
): number {
  if (machine?.kind !== "machine")
    refuse("The first argument", "what machine() gives, with any root last", machine);
  return locate(root, machine, state);
}

// A machine's description, checked and turned into linked states.
import {
  checkChoice,
  checkFields,
  checkFunction,
  checkList,
  checkNumber,
  checkObject,
  checkText,
} from "../../core/checks.js";
import { InputError, quote, refuseUnknown } from "../../core/input-error.js";
import { type Behavior, checkBehavior, type Status } from "../behavior.js";

/**
 * A transition of a state machine. It fires when all of its conditions hold.
 *
 * A transition to a state that is already active exits that state and enters it again. The exception is a transition in
 * `forced` or on a parent that has no `on` or `onEnd`. It leaves the state as it is, and blocks the later transitions
 * in its list while it holds. So if "dead" is listed before "fleeing", the dead do not flee.
 *
 * Other lists still apply. If "fleeing" has its own way out, give that the opposite test, or the machine leaves the
 * state and is sent back on the next tick.
 */
export interface Transition<Context, Name extends string> {
  readonly to: Name;
  /** An event, as given to `sendEvent`. */
  readonly on?: string;
  /** How the state's `does` has just ended. */
  readonly onEnd?: "success" | "failure" | "either";
  /** The least seconds in the state. In `forced`, it counts the seconds in the innermost state. */
  readonly after?: number;
  /** A test that must return true. */
  readonly when?: (context: Context, secondsInState: number) => boolean;
  /** The reason, for the trace. */
  readonly because?: string;
  /** The same for this tick, given whether it was taken. "" leaves one that was not taken out of the trace. */
  readonly explain?: (context: Context, isTaken: boolean) => string | undefined;
}

/** One state of a state machine. */
export interface StateSpec<Context, Name extends string> {
  /** The state that this one is inside. It is active, and its transitions apply, whenever this one is. */
  readonly parent?: Name;
  /** Of the states inside this one, where to start. By default, the first. */
  readonly initial?: Name;
  /** Runs when the state is entered. A parent's hook runs before its child's. */
  readonly enter?: (context: Context) => void;
  /** Runs when the state is left, after its `does` is aborted. A child's hook runs before its parent's. */
  readonly exit?: (context: Context) => void;
  /** Runs while the state is active, and starts again if it ends and no transition fires. */
  readonly does?: Behavior<Context>;
  /** The first that holds fires. A parent's come before its children's. */
  readonly transitions?: readonly Transition<Context, Name>[];
  /** Entering this state ends the machine with this status. */
  readonly ends?: "success" | "failure";
}

/** The definition of a state machine, for `machine`. */
export interface MachineSpec<Context, Name extends string> {
  readonly name?: string;
  readonly initial: NoInfer<Name>;
  readonly states: { readonly [State in Name]: StateSpec<Context, NoInfer<Name>> };
  /** Transitions from any state, which come before all others. */
  readonly forced?: readonly Transition<Context, NoInfer<Name>>[];
}

interface ChartState<Context, Name extends string> extends StateSpec<Context, Name> {
  readonly name: Name;
  readonly index: number;
  /** Indices, from the outermost state to this one. */
  readonly path: readonly number[];
}

export interface Chart<Context, Name extends string> {
  readonly states: readonly ChartState<Context, Name>[];
  readonly named: (name: Name) => ChartState<Context, Name>;
  /** The innermost state that entering this one leads to. */
  readonly leafOf: (name: Name) => ChartState<Context, Name>;
}

export function readChart<Context, Name extends string>(
  spec: MachineSpec<Context, Name>,
): Chart<Context, Name> {
  checkObject("A machine", spec);
  checkFields("field of a machine", spec, ["name", "initial", "states", "forced"]);
  checkObject("A machine's states", spec.states);
  const names = Object.keys(spec.states) as Name[];
  const indexOf = (name: Name, role: string): number =>
    names.includes(name) ? names.indexOf(name) : refuseUnknown(role, name, names);
  if (spec.name !== undefined) checkText("A machine's name", spec.name);
  indexOf(spec.initial, "initial state");
  for (const name of names) checkState(name, spec.states[name], indexOf);
  checkTransitions("any state", spec.forced ?? [], false, indexOf);

  const states = names.map((name, index) => {
    const path = [index];
    for (let { parent } = spec.states[name]; parent !== undefined; { parent } = spec.states[parent]) {
      if (path.length > names.length)
        throw new InputError(`The parents of state ${quote(name)} go round in a circle.`);
      path.unshift(indexOf(parent, `parent of ${quote(name)}`));
    }
    return { ...spec.states[name], name, index, path };
  });
  const named = (name: Name): ChartState<Context, Name> => states[indexOf(name, "state")];
  for (const { name, initial } of states) {
    if (initial === undefined || named(initial).parent === name) continue;
    throw new InputError(
      `State ${quote(name)} starts in ${quote(initial)}, which is not inside it. Give that the parent ${quote(name)}.`,
    );
  }
  const leafOf = (name: Name): ChartState<Context, Name> => {
    const inner = named(name).initial ?? states.find(({ parent }) => parent === name)?.name;
    return inner === undefined ? named(name) : leafOf(inner);
  };
  return { states, named, leafOf };
}

type Lookup<Name> = (name: Name, role: string) => number;

function checkState<Context, Name extends string>(
  name: Name,
  state: StateSpec<Context, Name>,
  indexOf: Lookup<Name>,
): void {
  const place = `state ${quote(name)}`;
  checkObject(`The ${place}`, state);
  checkFields(`field of ${place}`, state, [
    "parent",
    "initial",
    "enter",
    "exit",
    "does",
    "transitions",
    "ends",
  ]);
  if (state.parent !== undefined) indexOf(state.parent, `parent of ${place}:`);
  if (state.initial !== undefined) indexOf(state.initial, `initial state of ${place}:`);
  if (state.does !== undefined) checkBehavior(`"does" of ${place}`, state.does);
  if (state.enter !== undefined) checkFunction(`The enter of ${place}`, state.enter);
  if (state.exit !== undefined) checkFunction(`The exit of ${place}`, state.exit);
  if (state.ends !== undefined) checkChoice(`"ends" of ${place}`, state.ends, ["success", "failure"]);
  if (state.ends && (state.does || state.transitions?.length))
    throw new InputError(`The ${place} ends the machine, so it has no time for "does" or "transitions".`);
  checkTransitions(place, state.transitions ?? [], state.does !== undefined, indexOf);
}

function checkTransitions<Context, Name extends string>(
  place: string,
  transitions: readonly Transition<Context, Name>[],
  canEnd: boolean,
  indexOf: Lookup<Name>,
): void {
  checkList(`The transitions of ${place}`, transitions);
  for (const transition of transitions) {
    checkObject(`A transition of ${place}`, transition);
    checkFields(`field of a transition of ${place}`, transition, [
      "to",
      "on",
      "onEnd",
      "after",
      "when",
      "because",
      "explain",
    ]);
    const { to, on, onEnd, after, when, because } = transition;
    const name = `the transition from ${place} to ${quote(to)}`;
    indexOf(to, `state to go to from ${place}:`);
    if (on !== undefined) checkText(`"on" of ${name}`, on);
    if (after !== undefined) checkNumber(`"after" of ${name}`, after, 0);
    if (when !== undefined) checkFunction(`"when" of ${name}`, when);
    if (transition.explain !== undefined) checkFunction(`"explain" of ${name}`, transition.explain);
    if (because !== undefined) checkText(`"because" of ${name}`, because);
    if (onEnd === undefined) continue;
    checkChoice(`"onEnd" of ${name}`, onEnd, ["success", "failure", "either"]);
    if (!canEnd || on !== undefined)
      throw new InputError(`"onEnd" of ${name} could never fire: it needs a "does" and no "on".`);
  }
}

/** For the trace: why a transition fired. */
export function describeFiring<Context>(
  { because, on, after, when }: Transition<Context, string>,
  ending?: Status,
): string {
  const plain = when ? "its condition held" : after === undefined ? "it always does" : "its time was up";
  return because ?? on ?? ending ?? plain;
}

/** For the trace: what a transition is waiting for. */
export function describeTrigger<Context>({
  because,
  on,
  onEnd,
  after,
  when,
}: Transition<Context, string>): string {
  const cues = [
    on && `"${on}" happens`,
    onEnd && "what it is doing ends",
    after && `${after} s have passed`,
    when && "its condition holds",
  ];
  return because ?? (cues.filter(Boolean).join(" and ") || "the next tick");
}

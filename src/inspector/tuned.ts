// The values that a person has tuned. They are put back whenever the game loses them, until they are reset.
import { isSameData } from "../core/plain-data.js";
import type { Traceable } from "../core/trace.js";
import {
  checkTunedValues,
  splitTunedName,
  type TunedValues,
  type Tuning,
  withChanges,
} from "../core/tuning.js";
import type { Session } from "./session.js";
import { type InspectorSpec, npcsOf, tuningIn } from "./spec.js";
import { loadTuned, type StoredTuning, storeTuned } from "./tuned-store.js";

export interface Tuned extends StoredTuning {
  /** What the game must be given once it is in the present. A game that has gone back also needs the options that were reset. */
  due: "new game" | "same game" | null;
  /** The NPCs that last had the values. If the game replaces them, the new ones need them too. */
  holders: readonly Traceable[];
  /** Names that did not fit the game, such as one for an agent who has yet to be added. */
  waiting: readonly string[];
}

export function createTuned(spec: InspectorSpec): Tuned {
  return { ...loadTuned(spec), due: "new game", holders: [], waiting: [] };
}

/** Those that the game in hand can take. */
export function tunedValues({ spec, tuned }: Session): TunedValues {
  return isEmpty(tuned.values) ? {} : fitting(tuningIn(spec), tuned.values);
}

/** Whether what is on show has happened already, and so cannot be tuned. */
export function isFixed({ viewed, rewinder }: Session): boolean {
  return rewinder !== null && (viewed !== null || rewinder.driver?.() === "recording");
}

/** A bad value throws, and changes nothing. */
export function setTuned(session: Session, changes: TunedValues): void {
  const { spec, tuned } = session;
  const { tune } = tuningIn(spec);
  const before = tune({});
  tune(changes as Record<string, never>);
  const untuned = optionsIn(changes).filter((option) => !optionsIn(tuned.values).includes(option));
  tuned.originals = withChanges(tuned.originals, only(before, untuned));
  const values = withChanges(tuned.values, changes);
  // An option that is set back by hand is no longer tuned.
  const isAsItWas = (option: string): boolean =>
    !wouldChange(only(tuned.originals, [option]), only(values, [option]));
  tuned.values = without(values, optionsIn(changes).filter(isAsItWas));
  storeTuned(spec, tuned);
}

/** Gives some options, or all, the values that the game had given them, for the kind and for each agent. */
export function resetTuned(session: Session, options = optionsIn(session.tuned.values)): void {
  const { spec, tuned } = session;
  tuned.values = without(tuned.values, options);
  tuned.due ??= "same game";
  storeTuned(spec, tuned);
  keepTuned(session);
}

/** Call this between steps. It does little unless the game has lost the values. */
export function keepTuned(session: Session): void {
  const { spec, tuned } = session;
  if (!spec.tuning || isFixed(session)) return;
  const [{ due, holders }, npcs] = [tuned, npcsOf(spec)];
  if (!due && npcs.length === holders.length && npcs.every((npc, i) => npc === holders[i])) return;
  Object.assign(tuned, { due: null, holders: [...npcs] });
  if (due === "new game") tuned.originals = only(tuned.originals, optionsIn(tuned.values));
  if (!isEmpty(tuned.values) || !isEmpty(tuned.originals)) putBack(session, due === "same game");
}

/** Notices that a value now fits the game. */
export function retryWaiting({ spec, tuned }: Session): void {
  if (tuned.waiting.length === 0) return;
  const tuning = tuningIn(spec);
  if (tuned.waiting.some((name) => name in tuned.values && fits(tuning, name, tuned.values[name])))
    tuned.holders = [];
}

function putBack({ spec, tuned }: Session, isSameGame: boolean): void {
  const tuning = tuningIn(spec);
  const [now, chosen] = [tuning.tune({}), fitting(tuning, tuned.values)];
  const wanted = isSameGame ? withChanges(fitting(tuning, tuned.originals), chosen) : chosen;
  const lost = optionsIn(wanted).filter((option) => wouldChange(only(now, [option]), only(wanted, [option])));
  // A game that still has a tuned value, as after loading a save, does not show what the original was.
  const untuned = optionsIn(chosen).filter(
    (option) => (!isSameGame && lost.includes(option)) || !(option in tuned.originals),
  );
  tuned.originals = withChanges(tuned.originals, only(now, untuned));
  tuned.waiting = Object.keys(tuned.values).filter((name) => !(name in chosen));
  // Together first, since two options may be valid only as a pair.
  if (lost.length > 0 && !tryTuning(tuning, only(wanted, lost)))
    tuned.values = without(
      tuned.values,
      lost.filter((option) => !tryTuning(tuning, only(wanted, [option]))),
    );
}

/** A value that was stored for an older version of the game must not stop this one. */
function tryTuning({ tune }: Tuning, changes: TunedValues): boolean {
  try {
    tune(changes as Record<string, never>);
    return true;
  } catch {
    return false;
  }
}

function fitting(tuning: Tuning, values: TunedValues): TunedValues {
  return Object.fromEntries(Object.entries(values).filter(([name, value]) => fits(tuning, name, value)));
}

function fits(tuning: Tuning, name: string, value: TunedValues[string]): boolean {
  try {
    checkTunedValues(tuning, { [name]: value });
    return true;
  } catch {
    return false;
  }
}

function wouldChange(values: TunedValues, changes: TunedValues): boolean {
  const after = withChanges(values, changes);
  const names = Object.keys({ ...values, ...after });
  const resolved = (given: TunedValues): unknown[] =>
    names.map((name) => given[name] ?? given[splitTunedName(name).option]);
  return !isSameData(resolved(values), resolved(after));
}

export function optionsIn(values: TunedValues): readonly string[] {
  return [...new Set(Object.keys(values).map((name) => splitTunedName(name).option))];
}

/** The values of some options, for their kinds and for single agents. */
function only(values: TunedValues, options: readonly string[]): TunedValues {
  return Object.fromEntries(
    Object.entries(values).filter(([name]) => options.includes(splitTunedName(name).option)),
  );
}

function without(values: TunedValues, options: readonly string[]): TunedValues {
  return only(
    values,
    optionsIn(values).filter((option) => !options.includes(option)),
  );
}

function isEmpty(values: TunedValues): boolean {
  return Object.keys(values).length === 0;
}

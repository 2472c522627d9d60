// Options that change while a game runs. A name such as "guard.speed" is for a whole kind, and "guard.speed@ada" for one agent.
import { checkFields, checkObject } from "./checks.js";
import { InputError, quote } from "./input-error.js";
import { type Options, resolveOptions, type Settings } from "./options.js";

/**
 * Option values by name. "guard.speed" is the value for a whole kind, and "guard.speed@ada" is the value for one agent.
 */
export type TunedValues = Settings<Options>;

/**
 * The options that can change while a game runs, and the function that changes them. The inspector builds its sliders
 * from this.
 *
 * For a world, call `tuningOf`. For anything else, write your own, as in `{ options: HORDE_TUNING, tune: (changes) =>
 * tuneHorde(horde, changes) }`.
 */
export interface Tuning {
  /**
   * The options' declarations. Names such as "guard.speed" are grouped by the part before the dot. "Copy as code" puts
   * names without a dot under `game`, or in one flat object if no name has a dot.
   */
  readonly options: Options;
  /**
   * Applies the changes, which may be empty, and returns all the current values.
   *
   * A name such as "guard.speed@ada" is one agent's value. It is returned only if it differs from the kind's value. A
   * change to a kind replaces its agents' own values, except for values that are given in the same call.
   */
  readonly tune: (changes: Record<string, never>) => TunedValues;
  /** Lists the options that can be set for this agent alone. It returns an empty list for an unknown id. */
  readonly ownOptionsOf?: (agent: string) => readonly string[];
  /** Values that differ from the defaults but cannot be tuned. "Copy as code" includes them. */
  readonly fixed?: TunedValues;
}

export function nameForAgent(option: string, agent: string): string {
  return `${option}@${agent}`;
}

/** `agent` is null in a name that is for all. */
export function splitTunedName(name: string): { readonly option: string; readonly agent: string | null } {
  const [, option = name, agent = null] = /^(.*?\.\w+)@(.*)$/s.exec(name) ?? [];
  return { option, agent };
}

/** Refuses an unknown option or agent, and a bad value. */
export function checkTunedValues(
  { options, ownOptionsOf }: Omit<Tuning, "tune">,
  changes: Partial<TunedValues>,
): void {
  checkObject("The changes", changes);
  for (const [name, value] of Object.entries(changes)) {
    const { option, agent } = splitTunedName(name);
    if (!Object.hasOwn(options, option)) checkFields("option", { [option]: value }, Object.keys(options));
    resolveOptions({ [option]: options[option] }, { [option]: value });
    if (agent !== null && !ownOptionsOf?.(agent).includes(option))
      throw new InputError(
        `No agent ${quote(agent)} can have its own ${option}. Check the id, or tune ${option} for the whole kind.`,
      );
  }
}

/** What some values would be after some changes. */
export function withChanges<Values extends Partial<TunedValues>>(values: Values, changes: Values): Values {
  const kept = Object.entries(values).filter(([name]) => changes[splitTunedName(name).option] === undefined);
  const given = Object.entries(changes).filter(([, value]) => value !== undefined);
  return Object.fromEntries([...kept, ...given]) as Values;
}

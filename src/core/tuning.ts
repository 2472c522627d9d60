// Options that change while a game runs. A name such as "guard.speed" is for a whole kind, and "guard.speed@ada" for one agent.
import { checkFields, checkObject } from "./checks.js";
import { InputError, quote } from "./input-error.js";
import { type Options, resolveOptions, type Settings } from "./options.js";

/** By name. */
export type TunedValues = Settings<Options>;

export interface Tuning {
  /** Those that are named as in "guard.speed" are grouped by what comes before the dot. */
  readonly options: Options;
  /**
   * Makes some changes, which may be none, and returns the values as they then are. An agent's value is listed where it
   * differs from its kind's. A change to a kind replaces its agents' own values, except those that are given with it.
   */
  readonly tune: (changes: Record<string, never>) => TunedValues;
  /** The options that an agent can have its own value of. There are none for an id that is unknown. */
  readonly ownOptionsOf?: (agent: string) => readonly string[];
  /** Values that are not the defaults and cannot be changed, to make copied code complete. */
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

// Makes a game's `npcTuning` from NPCs that are no world, such as a horde, and from several of them.
import type { Options, Settings } from "earshot";
import type { Tuning } from "earshot/inspector";

/** Names each option as in "horde.groans". */
export function namedTuning<Declared extends Options>(
  group: string,
  declared: Declared,
  tune: (changes: Partial<Settings<Declared>>) => Settings<Options>,
): Tuning {
  const prefixed = <Value>(values: Readonly<Record<string, Value>>): Record<string, Value> =>
    Object.fromEntries(Object.keys(declared).map((name) => [`${group}.${name}`, values[name]]));
  return {
    options: prefixed(declared),
    tune(changes) {
      const own = Object.entries(changes).map(([name, value]) => [name.replace(`${group}.`, ""), value]);
      return prefixed(tune(Object.fromEntries(own)));
    },
  };
}

/** The world is given every change that is for none of the others. */
export function joinTunings(world: Tuning, ...others: readonly Tuning[]): Tuning {
  const all = [world, ...others];
  const ownerOf = (name: string): Tuning => others.find(({ options }) => name in options) ?? world;
  return {
    ...world,
    options: Object.assign({}, ...all.map(({ options }) => options)),
    tune(changes) {
      const values = all.map((tuning) =>
        tuning.tune(Object.fromEntries(Object.entries(changes).filter(([name]) => ownerOf(name) === tuning))),
      );
      return Object.assign({}, ...values);
    },
  };
}

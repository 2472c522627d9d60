// An option is declared once. Its type, its error message, its row in the docs and its
// `--set` on the command line all come from that declaration.
import { checkFields, checkObject } from "./checks.js";
import { refuse, refuseUnknown } from "./input-error.js";

/** Declares an option that is a number from `min` to `max`. Set `whole` for a count. */
export interface NumberOption {
  readonly default: number;
  readonly min: number;
  readonly max: number;
  /** Empty for a share or a factor. */
  readonly unit: string;
  readonly whole?: boolean;
  readonly about: string;
}

/** Declares an option that is true or false. */
export interface FlagOption {
  readonly default: boolean;
  readonly about: string;
}

/** Declares an option that is one of several words. */
export interface ChoiceOption {
  readonly default: string;
  /** In lower case. */
  readonly choices: readonly string[];
  readonly about: string;
}

/**
 * The declaration of one option. It gives the option's type, default, range, error message and slider. `about`
 * describes it in a sentence.
 */
export type Option = NumberOption | FlagOption | ChoiceOption;
/**
 * Declarations of options, by name.
 *
 * ```ts
 * const DOG_OPTIONS = {
 *   speed: { default: 5, min: 0, max: 20, unit: "cells/s", about: "The speed of a chase." },
 *   barks: { default: true, about: "Whether the dog raises the alarm." },
 * } satisfies Options;
 *
 * resolveOptions(DOG_OPTIONS, { speed: 7 }); // { speed: 7, barks: true }
 * ```
 */
export type Options = Readonly<Record<string, Option>>;

/** The values of a set of declared options. */
export type Settings<Declared extends Options> = {
  readonly [Name in keyof Declared]: Declared[Name] extends NumberOption
    ? number
    : Declared[Name] extends FlagOption
      ? boolean
      : Declared[Name] extends ChoiceOption
        ? Declared[Name]["choices"][number]
        : number | boolean | string;
};

/**
 * Checks the given values, and fills in the others from `base` or else from the defaults. A bad value throws an
 * `InputError`. So does an unknown name, with the nearest known name in the message.
 */
export function resolveOptions<Declared extends Options>(
  declared: Declared,
  given: Partial<Settings<Declared>> = {},
  base: Partial<Settings<Declared>> = {},
): Settings<Declared> {
  checkObject("The options", given);
  checkFields("option", given, Object.keys(declared));
  const settings = Object.entries(declared).map(([name, option]) => {
    const value = given[name] === undefined ? (base[name] ?? option.default) : given[name];
    return [name, allows(option, value) ? value : refuse(name, describeOption(option), value)];
  });
  return Object.fromEntries(settings);
}

/** The declared options among the fields of a larger description, resolved. The caller checks its other fields. */
export function pickOptions<Declared extends Options>(declared: Declared, spec: object): Settings<Declared> {
  return resolveOptions(declared, changesTo(declared, spec));
}

/** Picks from an object the fields that are declared options. It does not check them or fill in defaults. */
export function changesTo<Declared extends Options>(
  declared: Declared,
  spec: object,
): Partial<Settings<Declared>> {
  const given = Object.entries(spec).filter(
    ([name, value]) => Object.hasOwn(declared, name) && value !== undefined,
  );
  return Object.fromEntries(given) as Partial<Settings<Declared>>;
}

/** Reads one option's value from text, as typed on a command line or in a level editor. */
export function parseOption(declared: Options, name: string, text: string): number | boolean | string {
  if (!Object.hasOwn(declared, name)) refuseUnknown("option", name, Object.keys(declared));
  const option = declared[name];
  const word = text.trim().toLowerCase();
  const value = "choices" in option ? word : literalOf(word);
  return allows(option, value) ? value : refuse(name, describeOption(option), text);
}

function literalOf(word: string): number | boolean {
  return word === "true" ? true : word === "false" ? false : word === "" ? NaN : Number(word);
}

/** Describes in words the values that an option accepts. */
export function describeOption(option: Option): string {
  if ("choices" in option) return `one of ${option.choices.join(", ")}`;
  if (!("min" in option)) return "true or false";
  const [min, max] = [roundInwards(option.min, 1), roundInwards(option.max, -1)];
  return `a ${option.whole ? "whole " : ""}number from ${min} to ${max} ${option.unit}`.trim();
}

/** To four places, but never out of the range, so that a bound copied from a message is accepted. */
function roundInwards(bound: number, inwards: 1 | -1): number {
  const rounded = Number(bound.toFixed(4));
  return (rounded - bound) * inwards < 0 ? Number((rounded + inwards * 1e-4).toFixed(4)) : rounded;
}

function allows(option: Option, value: unknown): boolean {
  if ("choices" in option) return option.choices.some((choice) => choice === value);
  if (!("min" in option)) return typeof value === "boolean";
  const isInRange = typeof value === "number" && value >= option.min && value <= option.max;
  return isInRange && (!option.whole || Number.isInteger(value));
}
